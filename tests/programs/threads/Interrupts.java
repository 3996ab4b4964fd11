// Checks interruption of sleep, wait, join and park, permits, and the monitor's count across wait.
import java.util.concurrent.locks.LockSupport;

public class Interrupts {
    interface Blocking { void run() throws InterruptedException; }

    static final Object lock = new Object();

    static void report(String what, Blocking action) {
        try {
            action.run();
            System.out.println(what + ": returned, flag " + Thread.interrupted());
        } catch (InterruptedException | RuntimeException e) {
            System.out.println(what + ": " + e + ", flag " + Thread.interrupted());
        }
    }

    static void interruptWhileIn(String what, Blocking action) throws InterruptedException {
        Thread thread = new Thread(() -> report(what, action));
        thread.start();
        while (thread.getState() != Thread.State.WAITING && thread.getState() != Thread.State.TIMED_WAITING)
            Thread.yield();
        thread.interrupt();
        thread.join();
        Thread.currentThread().interrupt();
        report(what + " when interrupted before", action);
    }

    public static void main(String[] args) throws Exception {
        interruptWhileIn("sleep", () -> Thread.sleep(Long.MAX_VALUE));
        interruptWhileIn("wait", () -> { synchronized (lock) { lock.wait(); } });
        interruptWhileIn("long wait", () -> { synchronized (lock) { lock.wait(Long.MAX_VALUE); } });
        interruptWhileIn("join", () -> Thread.currentThread().join());
        interruptWhileIn("park", () -> { while (!Thread.currentThread().isInterrupted()) LockSupport.park(); });
        report("wait without the lock", () -> lock.wait());
        report("notify without the lock", () -> lock.notify());
        report("negative sleep", () -> Thread.sleep(-1));
        report("permit", () -> { LockSupport.unpark(Thread.currentThread()); LockSupport.park(); });
        report("deadline passed", () -> LockSupport.parkUntil(1));
        int hash = lock.hashCode();
        synchronized (lock) {
            synchronized (lock) {
                lock.wait(1);
                System.gc();
            }
            System.out.println("still held " + Thread.holdsLock(lock) + ", same hash " + (hash == lock.hashCode()));
        }
        System.out.println("held " + Thread.holdsLock(lock));
    }
}
