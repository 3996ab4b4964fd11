// Checks that a class is initialized once while other threads wait for it, and that a failure reaches them all.
import java.util.concurrent.CountDownLatch;

public class InitializationRace {
    static final CountDownLatch started = new CountDownLatch(2);
    static int runs;

    static int slowly(int value) {
        started.countDown();
        try {
            Thread.sleep(50);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
        return value;
    }

    static class Table {
        static int first = 1;
        static { for (int i = 0; i < 100; i++) first += read(); runs++; }
        static int second = slowly(2);
        static int read() { return second; }
    }

    static class Broken {
        static int value = 1 / slowly(0);
    }

    static String attempt(java.util.function.IntSupplier use) {
        try {
            return "got " + use.getAsInt();
        } catch (Throwable t) {
            return t.getClass().getSimpleName();
        }
    }

    public static void main(String[] args) throws Exception {
        String[] seen = new String[2];
        Thread table = new Thread(() -> seen[0] = attempt(() -> Table.first));
        Thread broken = new Thread(() -> seen[1] = attempt(() -> Broken.value));
        table.start();
        broken.start();
        started.await();
        // read() has been linked by the initializing thread, and must still make this one wait.
        System.out.println(attempt(() -> Table.read()) + ", " + attempt(() -> Broken.value));
        table.join();
        broken.join();
        System.out.println(seen[0] + ", " + seen[1] + ", runs " + runs);
    }
}
