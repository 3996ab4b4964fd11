// Four uses of Sub that do not
// initialize it, and one that does.
public class PassiveUse {
    public static void main(String[] args) {
        int a = Sub.LIMIT; // copied by javac
        Sub[] array = new Sub[3];
        Class<?> type = Sub.class;
        int b = Sub.inherited;

        int c = Sub.own;
    }
}

class Base {
    static int inherited = 1;

    static {
        System.out.println("Base");
    }
}

class Sub extends Base {
    static final int LIMIT = 100;
    static int own = 2;

    static {
        System.out.println("Sub");
    }
}
