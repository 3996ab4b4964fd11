// Press L for each class load.
// A loader asks its parent first.
public class Delegation {
    public static void main(String[] args)
            throws Exception {
        // Loaded on first use, by app.
        int port = Config.port;

        // Its ancestors have these two.
        Plugins plugins = new Plugins();
        plugins.loadClass("java.sql.Ref");
        plugins.loadClass("Extra");

        // Nobody has this one.
        try {
            plugins.loadClass("Missing");
        } catch (ClassNotFoundException e) {
            System.out.println("missing");
        }
    }
}

class Config {
    static int port = 8080;
}

class Extra {}

class Plugins extends ClassLoader {
    Plugins() {
        super("plugins", getSystemClassLoader());
    }
}
