// A web server's loader looks in
// its own application first.
public class ChildFirst {
    public static void main(String[] args)
            throws Exception {
        WebApp web = new WebApp();

        // app has it too, but is not asked.
        Class<?> c = web.loadClass("Servlet");
        System.out.println(
            c.getClassLoader().getName());

        // Everything else goes up as usual.
        web.loadClass("Shared");
    }
}

class Servlet {}

class Shared {}

class WebApp extends ClassLoader {
    WebApp() {
        super("webapp", getSystemClassLoader());
    }

    @Override
    public Class<?> loadClass(String name)
            throws ClassNotFoundException {
        if (!name.equals("Servlet"))
            return super.loadClass(name);
        Class<?> c = findLoadedClass(name);
        return c != null ? c : copy(name);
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
