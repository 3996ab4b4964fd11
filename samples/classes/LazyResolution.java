// A reference is resolved when it is
// first used, so a missing method
// goes unnoticed until it is called.
public class LazyResolution {
    public static void main(String[] args)
            throws Exception {
        Upgrade.install();
        Library.stays();
        try {
            Library.leaves();
        } catch (NoSuchMethodError e) {
            System.out.println(e.getMessage());
        }
    }
}

class Library {
    static void stays() {
        System.out.println("still here");
    }

    static void leaves() {}
}

// Defines a "newer" Library, in which
// leaves() has been renamed.
class Upgrade {
    static void install() throws Exception {
        var latin = "ISO-8859-1";
        try (var in = Upgrade.class
                .getResourceAsStream("Library.class")) {
            var text = new String(
                in.readAllBytes(), latin);
            java.lang.invoke.MethodHandles.lookup()
                .defineClass(text
                    .replace("leaves", "hidden")
                    .getBytes(latin));
        }
    }
}
