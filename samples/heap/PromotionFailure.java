// flags: -Xms20m -Xmx20m -Xmn10m
// Garbage fills Old, so the young
// collection cannot promote, and a
// full one has to finish its work.
public class PromotionFailure {
    static final int MB = 1 << 20;

    public static void main(String[] args) {
        // Too large for Eden.
        byte[] dead = new byte[8 * MB];
        dead = null;
        byte[][] kept = new byte[4][];
        for (int i = 0; i < 4; i++)
            kept[i] = new byte[2 * MB];
    }
}
