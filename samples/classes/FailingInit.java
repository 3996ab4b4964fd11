// An initializer gets one chance.
public class FailingInit {
    public static void main(String[] args) {
        for (int i = 0; i < 2; i++) {
            try {
                int n = Broken.ratio;
            } catch (LinkageError e) {
                System.out.println(
                    e.getClass().getName());
            }
        }
    }
}

class Broken {
    static int total = 10;
    static int count = 0;
    static int ratio = total / count;
    static int never = 1;
}
