// Something for every kind of search to find. The tests find lines by the words in their comments.
import java.util.ArrayList;
import java.util.List;

public class Searched {
    static class Box { long weight; Box next; byte[] load = new byte[30_000]; }
    static class Late { static int level = 1; static int other = 77; }
    static class Later { static int level = 55; }
    static class Worker extends Thread {
        public void run() { for (int i = 0; i < 4; i++) { bump(i); Thread.yield(); } }
    }
    static Box kept;
    static int counter;

    static void bump(int by) {
        counter += by; // bump
    }
    static int depth(int n) {
        return n == 0 ? 0 : 1 + depth(n - 1);
    }
    static long twice(long x) { return x + x; } // sum

    public static void main(String[] args) throws Exception {
        Worker worker = new Worker();
        worker.start();
        for (int i = 0; i < 70; i++) {
            Box box = new Box(); // box
            box.weight = twice(i);
            if (i % 20 == 0) {
                box.next = kept;
                kept = box;
                bump(depth(3));
                Thread.yield();
            }
        }
        worker.join();
        try {
            Integer.parseInt("x");
        } catch (NumberFormatException e) {
            System.out.println("first"); // first
        }
        Late.level = 9; // late
        int level = Later.level;
        int[] from = {3, 4, 5}; // constants
        int[] to = new int[4]; // zeros
        System.arraycopy(from, 0, to, 1, 3); // copy
        to[2] = to[2]; // same
        List<Object> list = new ArrayList<>();
        list.add(new Box()); // listed
        System.gc();
        Box got = (Box) list.get(0);
        long weight = kept.weight;
        try {
            throw new IllegalStateException(); // thrown
        } catch (RuntimeException e) {
            System.out.println("second"); // second
        }
    }
}
