// Threads that contend and sleep, young and full collections, a call site to link, a class load and an exception.
public class Busy {
    static final Object lock = new Object();
    static Node kept;
    static class Node { Node next; byte[] load = new byte[20_000]; }
    static class Worker extends Thread {
        public void run() {
            for (int i = 0; i < 25; i++) {
                Node node = new Node();
                synchronized (lock) { if (i % 5 == 0) { node.next = kept; kept = node; } Thread.yield(); }
            }
        }
    }
    public static void main(String[] args) throws Exception {
        Thread[] workers = {new Worker(), new Worker(), new Worker()};
        for (Thread worker : workers) worker.start();
        Thread.sleep(1);
        for (Thread worker : workers) worker.join();
        try { throw new IllegalStateException(); } catch (IllegalStateException e) { System.gc(); }
        System.out.println("hash " + kept.hashCode());
    }
}
