// flags: -Xss1g
// GlassVM has 256 GB of addresses for
// stacks, so at 1 GB each there is
// room for 256 threads, the JDK's too.
// On HotSpot the limit is the system's.
import java.util.concurrent.locks.LockSupport;

public class OutOfThreads {
    public static void main(String[] args) {
        try {
            for (int i = 0; i < 300; i++) {
                Thread t = new Thread(
                    LockSupport::park);
                t.setDaemon(true);
                t.start();
            }
        } catch (OutOfMemoryError e) {
            System.out.println(Thread
                .getAllStackTraces().size());
            System.out.println(e);
        }
    }
}
