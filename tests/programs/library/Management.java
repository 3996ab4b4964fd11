// flags: -Xms20M -Xmx20M -Xmn10M
import java.lang.management.*;
import java.util.*;
import java.util.concurrent.locks.*;

/** The beans through which a program watches its own heap and finds its own deadlocks. */
public class Management {
    static Thread start(String name, Runnable body) {
        Thread thread = new Thread(body, name);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    static void memory() {
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans())
            if (pool.getType() == MemoryType.HEAP)
                System.out.println(pool.getName() + " " + pool.getUsage().getInit() + " " + pool.getUsage().getMax() + " "
                        + new TreeSet<>(List.of(pool.getMemoryManagerNames())));
        for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans())
            System.out.println(collector.getName() + " " + List.of(collector.getMemoryPoolNames()));
        GarbageCollectorMXBean full = ManagementFactory.getGarbageCollectorMXBeans().get(1);
        long before = full.getCollectionCount();
        byte[] kept = new byte[3 << 20];
        System.gc();
        MemoryUsage heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage();
        System.out.println((full.getCollectionCount() > before) + " " + (heap.getUsed() > kept.length) + " " + heap.getMax());
    }

    static void deadlock() throws InterruptedException {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        System.out.println(threads.findDeadlockedThreads());
        Object monitor = new Object();
        ReentrantLock lock = new ReentrantLock();
        start("one", () -> {
            synchronized (monitor) {
                start("two", () -> {
                    lock.lock();
                    synchronized (monitor) { }
                });
                while (!lock.isLocked())
                    Thread.yield();
                lock.lock();
            }
        });
        while (threads.findDeadlockedThreads() == null)
            Thread.sleep(5);
        long[] ids = threads.findDeadlockedThreads();
        Arrays.sort(ids);
        for (ThreadInfo info : threads.getThreadInfo(ids, true, true, 1))
            System.out.println(info.getThreadName() + " " + info.getThreadState() + " " + info.getLockInfo().getClassName()
                    + " " + info.getLockOwnerName() + " " + info.getStackTrace()[0].getClassName()
                    + " " + info.getLockedSynchronizers().length);
        System.out.println(threads.getThreadInfo(ids, true, false)[0].getLockedMonitors()[0].getClassName());
        System.out.println(threads.findMonitorDeadlockedThreads() + " " + (threads.dumpAllThreads(false, false).length > 3));
    }

    public static void main(String[] args) throws InterruptedException {
        memory();
        deadlock();
        System.out.println(ManagementFactory.getRuntimeMXBean().getInputArguments().contains("-Xmn10M"));
        System.out.println(ManagementFactory.getRuntimeMXBean().getPid() == ProcessHandle.current().pid());
        System.out.println(ManagementFactory.getClassLoadingMXBean().getLoadedClassCount() > 400);
        System.out.println(ManagementFactory.getOperatingSystemMXBean().getAvailableProcessors() > 0);
    }
}
