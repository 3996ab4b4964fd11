// Preparation gives statics zero, and
// constants their values. The rest
// wait for <clinit>.
public class Preparation {
    public static void main(String[] args) {
        System.out.println(Settings.early);
    }
}

class Settings {
    static final int MAX = 100;
    static final String NAME = "glass";
    static final Integer BOXED = 7;
    // port is still 0 here.
    static int early = peek();
    static int port = 8080;
    static boolean ready = true;

    static int peek() {
        return MAX + port;
    }
}
