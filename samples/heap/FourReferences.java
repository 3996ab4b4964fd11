// flags: -Xms20m -Xmx20m -Xmn10m
// A collection clears the weak and
// the phantom reference. The soft one
// lasts until memory runs out.
// See References.
import java.lang.ref.*;

public class FourReferences {
    static class Item {}

    static void show(String kind,
                     Reference<Item> r) {
        System.out.print(kind);
        System.out.println(r.refersTo(null)
            ? " cleared" : " kept");
    }

    public static void main(String[] args)
            throws Exception {
        var queue = new ReferenceQueue<Item>();
        Item strong = new Item();
        var soft = new SoftReference<>(
            new Item(), queue);
        var weak = new WeakReference<>(
            new Item(), queue);
        var phantom = new PhantomReference<>(
            new Item(), queue);
        System.gc();
        Thread.sleep(100); // to be queued
        show("soft", soft);
        show("weak", weak);
        show("phantom", phantom);
        try {
            byte[] huge = new byte[30 << 20];
        } catch (OutOfMemoryError e) {
            show("soft", soft);
        }
    }
}
