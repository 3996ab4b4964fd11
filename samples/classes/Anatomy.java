// A little of everything that a
// class file can hold.
public class Anatomy implements Runnable {
    static final long BIG = 1L << 40;
    static final double HALF = 0.5;
    private int count;

    record Point(int x, int y) {}

    @Deprecated
    public void run() {
        try {
            count = 100_000 / count;
        } catch (ArithmeticException e) {
            count = new Point(3, 4).x();
        }
    }

    public static void main(String[] args) {
        Anatomy anatomy = new Anatomy();
        Runnable task = anatomy::run;
        task.run();
        System.out.println(anatomy.count);
    }
}
