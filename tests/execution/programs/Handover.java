// A thread that blocks on a monitor.
public class Handover {
    public static void main(String[] args) throws InterruptedException {
        Object lock = new Object();
        Thread worker = new Thread(() -> {
            synchronized (lock) {
                return;
            }
        }, "worker");
        synchronized (lock) {
            worker.start();
            Thread.sleep(5);
        }
        worker.join();
    }
}
