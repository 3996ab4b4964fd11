// jdk: 21
// Checks that ten thousand short virtual threads cause a few collections, not one for every fifty.
import java.lang.management.ManagementFactory;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

public class ManyVirtualThreads {
    public static void main(String[] args) {
        AtomicInteger finished = new AtomicInteger(1000);
        try (var executor = Executors.newVirtualThreadPerTaskExecutor()) {
            for (int i = 0; i < 10_000; i++) executor.submit(() -> finished.incrementAndGet());
        }
        long collections = ManagementFactory.getGarbageCollectorMXBeans().stream().mapToLong(bean -> bean.getCollectionCount()).sum();
        System.out.println(finished + " " + (collections < 40));
    }
}
