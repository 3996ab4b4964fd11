import java.util.function.*;

// An invokedynamic is linked the
// first time that it runs.
public class Closure {
    public static void main(String[] args) {
        for (int i = 1; i <= 2; i++) {
            int n = i;
            IntUnaryOperator times =
                x -> x * n;
            int result = times.applyAsInt(21);
            System.out.println("= " + result);
        }
    }
}
