// flags: -Xms8m -Xmx8m --collector=mark-sweep
// Half the heap is free, but in holes
// too small for the last array. Try
// mark-compact in the heap settings.
public class Fragmentation {
    static final int MB = 1 << 20;

    public static void main(String[] args) {
        byte[][] kept = new byte[7][];
        for (int i = 0; i < 7; i++)
            kept[i] = new byte[MB];
        for (int i = 1; i < 7; i += 2)
            kept[i] = null;
        System.gc();
        try {
            kept[1] = new byte[2 * MB];
            System.out.println("it fits");
        } catch (OutOfMemoryError e) {
            System.out.println(e);
        }
    }
}
