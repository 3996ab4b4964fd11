// flags: -Xms20m -Xmx20m -Xmn10m
// All that is allocated is kept. The
// error comes only after two full
// collections have found no room.
import java.util.ArrayList;

public class OutOfHeap {
    static final int MB = 1 << 20;

    public static void main(String[] args) {
        var kept = new ArrayList<byte[]>();
        try {
            while (true)
                kept.add(new byte[2 * MB]);
        } catch (OutOfMemoryError e) {
            System.out.println(e);
        }
    }
}
