// Two loaders each have a class named Token. Code of one may not pass its Token off as the other's (JVMS 5.3.4).
import java.io.IOException;
import java.io.InputStream;
import java.util.Set;

public class LoaderConstraints {
    public static class Token {}

    public static class Shared {
        public static Token stored;
        public static void take(Token token) {}
        public void handle(Token token) {}
    }

    public interface Handler {
        void handle(Token token);
    }

    public static class Calls implements Runnable {
        public void run() { Shared.take(new Token()); }
    }

    public static class Stores implements Runnable {
        public void run() { Shared.stored = new Token(); }
    }

    public static class LoadsLater implements Runnable {
        public void run() {
            Shared.take(null);
            System.out.println("the constraint is only recorded");
            new Token();
        }
    }

    public static class Overrides extends Shared {
        @Override public void handle(Token token) {}
    }

    public static class Implements implements Handler {
        public void handle(Token token) {}
    }

    static class Rival extends ClassLoader {
        final Set<String> own;

        Rival(String user) {
            super("rival", LoaderConstraints.class.getClassLoader());
            own = Set.of(user, Token.class.getName());
        }

        @Override protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!own.contains(name))
                return super.loadClass(name, resolve);
            try (InputStream in = getResourceAsStream(name + ".class")) {
                byte[] bytes = in.readAllBytes();
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }

    public static void main(String[] args) throws Exception {
        for (Class<?> user : new Class<?>[] {Calls.class, Stores.class, LoadsLater.class, Overrides.class, Implements.class}) {
            try {
                Rival rival = new Rival(user.getName());
                if (!Runnable.class.isAssignableFrom(user))
                    rival.loadClass(Token.class.getName());
                ((Runnable) rival.loadClass(user.getName()).getConstructor().newInstance()).run();
            } catch (LinkageError error) {
                System.out.println(error.toString().replaceAll("@[0-9a-f]+", "@"));
            }
        }
    }
}
