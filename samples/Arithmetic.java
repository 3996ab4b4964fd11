// An operator pops its operands
// and pushes its result.
public class Arithmetic {
    public static void main(String[] args) {
        int minutes = 500;
        int hours = minutes / 60;
        int rest = minutes % 60;

        // A long takes two slots.
        long millis = minutes * 60_000L;

        // Widened, then divided.
        double exact = minutes / 60.0;

        // An int overflows silently.
        int wrapped = Integer.MAX_VALUE;
        wrapped++;

        System.out.println(hours);
        System.out.println(exact);
        System.out.println(wrapped);
    }
}
