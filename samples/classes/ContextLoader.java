import java.net.URL;
import java.nio.file.*;
import java.util.*;

// ServiceLoader belongs to bootstrap,
// which cannot see a driver. It asks
// the thread's context loader.
public class ContextLoader {
    public static void main(String[] args)
            throws Exception {
        Path list = Path.of("drivers.txt");
        Files.writeString(
            list, "ContextLoader$Driver");
        Thread.currentThread()
            .setContextClassLoader(
                new Drivers(list));

        Runnable driver = ServiceLoader
            .load(Runnable.class)
            .iterator().next();
        driver.run();
        Files.delete(list);
    }

    public static class Driver
            implements Runnable {
        public void run() {
            System.out.println(getClass()
                .getClassLoader().getName());
        }
    }
}

// Stands for a driver's jar.
class Drivers extends ClassLoader {
    private final URL list;

    Drivers(Path list) throws Exception {
        super("drivers", getPlatformClassLoader());
        this.list = list.toUri().toURL();
    }

    // Asked for META-INF/services/...
    @Override
    protected Enumeration<URL> findResources(
            String name) {
        return Collections.enumeration(
            List.of(list));
    }

    @Override
    protected Class<?> findClass(String name)
            throws ClassNotFoundException {
        return copy(name);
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
