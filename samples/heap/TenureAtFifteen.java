// flags: -Xms20m -Xmx20m -Xmn10m -XX:MaxTenuringThreshold=15
// With a threshold of 15, a is still
// young after two collections.
public class TenureAtFifteen {
    static final int MB = 1 << 20;

    public static void main(String[] args) {
        byte[] a = new byte[MB / 4];
        byte[] big = new byte[4 * MB];
        byte[] c = new byte[4 * MB]; // GC
        c = null;
        c = new byte[4 * MB]; // GC
    }
}
