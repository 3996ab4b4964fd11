// flags: -Xms20m -Xmx20m -Xmn10m
// a and b fill just over half of a
// survivor space, so the threshold
// drops from 15 to 1.
public class DynamicAge {
    static final int MB = 1 << 20;

    public static void main(String[] args) {
        byte[] a = new byte[MB / 4];
        byte[] b = new byte[MB / 4];
        byte[] big = new byte[4 * MB];
        byte[] c = new byte[4 * MB]; // GC
        c = null;
        c = new byte[4 * MB]; // GC
    }
}
