// flags: -Xms20m -Xmx20m -Xmn10m
// The first collection promotes 6 MB.
// Old has no room for as much again,
// so the next is a full collection.
public class GuaranteeFails {
    static final int MB = 1 << 20;

    public static void main(String[] args) {
        byte[][] kept = new byte[7][];
        for (int i = 0; i < 7; i++)
            kept[i] = new byte[2 * MB];
    }
}
