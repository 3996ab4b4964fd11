import java.util.concurrent.locks.*;
public class Stuck {
    static class Fork { }
    public static void main(String[] args) throws Exception {
        Fork fork = new Fork();
        Lock knife = new ReentrantLock();
        synchronized (fork) {
            new Thread(() -> { knife.lock(); synchronized (fork) { } }, "guest").start();
            Thread.sleep(10);
            knife.lock();
        }
    }
}
