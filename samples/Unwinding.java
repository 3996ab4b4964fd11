// An exception pops frames until
// one has a handler for it.
public class Unwinding {
    static int divide(int a, int b) {
        return a / b;
    }

    static int average(int sum, int n) {
        try {
            return divide(sum, n);
        } finally {
            System.out.println("finally");
        }
    }

    public static void main(String[] args) {
        try {
            average(90, 0);
        } catch (ArithmeticException e) {
            String why = e.getMessage();
            System.out.println(why);
        }
    }
}
