// flags: -Xms20m -Xmx20m -Xmn10m
// The fourth array does not fit in
// Eden. The first three are too large
// for a survivor space, and go to Old.
public class EdenFirst {
    static final int MB = 1 << 20;

    public static void main(String[] args) {
        byte[] a = new byte[2 * MB];
        byte[] b = new byte[2 * MB];
        byte[] c = new byte[2 * MB];
        byte[] d = new byte[4 * MB];
    }
}
