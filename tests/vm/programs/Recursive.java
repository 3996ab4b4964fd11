public class Recursive {
    static int factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }
    public static void main(String[] args) { System.exit(factorial(4)); }
}
