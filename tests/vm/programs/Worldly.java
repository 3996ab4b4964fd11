// Threads that read standard input, write and read files, and watch weak references die.
import java.io.*;
import java.lang.ref.*;

public class Worldly extends Thread {
    static final ReferenceQueue<byte[]> queue = new ReferenceQueue<>();
    static final Reference<?>[] weak = new Reference<?>[8];
    static int made;

    public void run() {
        try (OutputStream out = new FileOutputStream("shared", true)) {
            for (int i = 0; i < 12; i++) {
                weak[made++ % weak.length] = new WeakReference<>(new byte[60_000], queue);
                out.write(made);
                if (i % 4 == 0) sleep(1); else Thread.yield();
            }
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    public static void main(String[] args) throws Exception {
        Thread[] threads = {new Worldly(), new Worldly()};
        for (Thread thread : threads) thread.start();
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (String name; (name = in.readLine()) != null; ) {
            try (OutputStream out = new FileOutputStream(name, true)) { out.write(1); }
            System.out.println(new File("a").length());
            System.out.println(new File("b").length());
            System.gc();
        }
        for (Thread thread : threads) thread.join();
        int cleared = 0;
        while (queue.poll() != null) cleared++;
        System.out.println(cleared > 0);
        System.out.println(new File("shared").length());
    }
}
