// Press E to run to the exception.
// A class is a name AND a loader.
public class Twins {
    public static void main(String[] args)
            throws Exception {
        Class<?> other =
            new Copier().copy("Twins$Coin");
        Object coin =
            other.getConstructor().newInstance();
        try {
            Coin mine = (Coin) coin;
        } catch (ClassCastException e) {
            System.out.println("not my Coin");
        }
    }

    public static class Coin {}
}

class Copier extends ClassLoader {
    Copier() {
        super("copier", getSystemClassLoader());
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
