// flags: -Xms20m -Xmx20m -Xmn10m -XX:MaxMetaspaceSize=8m
// Each loader defines a class of its
// own, which cannot be unloaded while
// the loader is kept.
import java.util.ArrayList;

public class OutOfMetaspace {
    static class Loader extends ClassLoader {
        Loader(byte[] b) {
            defineClass(null, b, 0, b.length);
        }
    }

    public static void main(String[] args)
            throws Exception {
        byte[] bytes = OutOfMetaspace.class
            .getResourceAsStream("OutOfMetaspace.class")
            .readAllBytes();
        var kept = new ArrayList<Loader>();
        try {
            while (true)
                kept.add(new Loader(bytes));
        } catch (OutOfMemoryError e) {
            kept.clear();
            System.out.println(e);
        }
    }
}
