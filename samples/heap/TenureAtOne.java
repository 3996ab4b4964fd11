// flags: -Xms20m -Xmx20m -Xmn10m -XX:MaxTenuringThreshold=1
// With a threshold of 1, a survives
// one collection, and the second
// promotes it.
public class TenureAtOne {
    static final int MB = 1 << 20;

    public static void main(String[] args) {
        byte[] a = new byte[MB / 4];
        byte[] big = new byte[4 * MB];
        byte[] c = new byte[4 * MB]; // GC
        c = null;
        c = new byte[4 * MB]; // GC
    }
}
