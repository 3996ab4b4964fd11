// flags: -Xms20m -Xmx20m -Xmn10m
// At the second collection Old has no
// room for all that is young, but has
// for the average promoted. So a young
// collection is risked, and succeeds.
public class GuaranteeHolds {
    static final int MB = 1 << 20;

    public static void main(String[] args) {
        byte[] a = new byte[2 * MB];
        byte[] b = new byte[2 * MB];
        byte[] c = new byte[2 * MB];
        a = null;
        byte[] d = new byte[2 * MB]; // GC
        byte[] e = new byte[2 * MB];
        byte[] f = new byte[2 * MB];
        d = e = f = null;
        byte[] g = new byte[2 * MB]; // GC
    }
}
