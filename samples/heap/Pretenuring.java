// flags: -Xms20m -Xmx20m -Xmn10m -XX:PretenureSizeThreshold=3145728
// An array over the threshold of 3 MB
// is born in Old, with no collection.
public class Pretenuring {
    static final int MB = 1 << 20;

    public static void main(String[] args) {
        byte[] small = new byte[1024];
        byte[] large = new byte[4 * MB];
    }
}
