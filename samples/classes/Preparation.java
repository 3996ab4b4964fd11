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
    static int early = peek(); // sees 0
    static int port = 8080;
    static boolean ready = true;

    static int peek() {
        return MAX + port;
    }
}
