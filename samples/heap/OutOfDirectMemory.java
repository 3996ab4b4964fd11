// flags: -Xms20m -Xmx20m -Xmn10m -XX:MaxDirectMemorySize=10m
// The heap is nearly empty, but direct
// memory has a limit of its own.
import java.nio.ByteBuffer;
import java.util.ArrayList;

public class OutOfDirectMemory {
    static final int MB = 1 << 20;

    public static void main(String[] args) {
        var kept = new ArrayList<ByteBuffer>();
        try {
            while (true)
                kept.add(ByteBuffer
                    .allocateDirect(3 * MB));
        } catch (OutOfMemoryError e) {
            System.out.println(e);
        }
    }
}
