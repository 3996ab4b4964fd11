// Nobody can replace java.lang.String.
public class FakeString {
    public static void main(String[] args)
            throws Exception {
        Forger forger = new Forger();
        String name = "java.lang.String";

        // Delegation finds the real one.
        Class<?> c = forger.loadClass(name);
        System.out.println(c == String.class);

        // Skipping it does not help.
        try {
            forger.findClass(name);
        } catch (SecurityException e) {
            System.out.println(e.getMessage());
        }
    }
}

class Forger extends ClassLoader {
    Forger() {
        super("forger", getSystemClassLoader());
    }

    // Offers a String of its own making.
    @Override
    protected Class<?> findClass(String name) {
        byte[] fake = {};
        return defineClass(name, fake, 0, 0);
    }
}
