// flags: -Xms20m -Xmx20m -Xmn10m
// A small object owns memory outside
// the heap. Its cleaner frees that
// after a collection. See Tables.
import java.nio.ByteBuffer;

public class DirectMemory {
    static final int MB = 1 << 20;

    public static void main(String[] args)
            throws Exception {
        var kept =
            ByteBuffer.allocateDirect(4 * MB);
        var lost =
            ByteBuffer.allocateDirect(8 * MB);
        lost = null;
        System.gc();
        Thread.sleep(100); // for the cleaner
        System.out.println(kept.capacity());
    }
}
