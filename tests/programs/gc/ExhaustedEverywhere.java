// flags: -Xmx8m -Xss256k
// Checks that running out of heap or stack is survived wherever it happens: in small objects, in clone, in a class
// initializer, while a call site is linked, and in a synchronized method.
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

public class ExhaustedEverywhere {
    record Link(Link next) {}

    static class Bottomless {
        static int value = descend(0);
    }

    static int descend(int depth) { return descend(depth + 1) + 1; }

    static synchronized void descendLocked() { descendLocked(); }

    static void fill(String what, Supplier<Object> make) {
        List<Object> kept = new ArrayList<>();
        try {
            while (true) kept.add(make.get());
        } catch (OutOfMemoryError e) {
            kept = null;
            System.out.println(what + ": " + e.getClass().getName());
        }
    }

    public static void main(String[] args) {
        Link chain = null;
        try {
            while (true) chain = new Link(chain);
        } catch (OutOfMemoryError e) {
            chain = null;
            System.out.println("links: " + e);
        }
        int[] original = new int[5000];
        fill("clones", original::clone);
        fill("matrices", () -> new int[40][40]);
        int[] counter = {0};
        String padding = "x".repeat(2000);
        fill("interned", () -> (padding + counter[0]++).intern());
        fill("exceptions", () -> new Exception(padding.substring(1)));
        for (int attempt = 0; attempt < 2; attempt++) {
            try {
                System.out.println(Bottomless.value);
            } catch (StackOverflowError | NoClassDefFoundError e) {
                System.out.println(e);
            }
        }
        try {
            descendLocked();
        } catch (StackOverflowError e) {
            System.out.println("locked afterwards: " + Thread.holdsLock(ExhaustedEverywhere.class));
        }
    }
}
