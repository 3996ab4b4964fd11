// Press G for each collection.
// A class goes with its loader, and
// one instance keeps both alive.
public class Unloading {
    static Object kept;

    public static void main(String[] args)
            throws Exception {
        kept = new Host()
            .copy("Unloading$Plugin")
            .getConstructor().newInstance();
        System.gc(); // pinned

        kept = null;
        System.gc(); // unloaded
        System.out.println("done");
    }

    public static class Plugin {
        static int version = 3;
    }
}

class Host extends ClassLoader {
    Host() {
        super("host", getSystemClassLoader());
    }

    // Defines a class from its file.
    Class<?> copy(String name)
            throws ClassNotFoundException {
        String file = name + ".class";
        try (var in =
                getSystemResourceAsStream(file)) {
            byte[] b = in.readAllBytes();
            return defineClass(
                name, b, 0, b.length);
        } catch (java.io.IOException e) {
            throw new ClassNotFoundException(name);
        }
    }
}
