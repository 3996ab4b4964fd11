// flags: -Xms20m -Xmx20m -Xmn10m
// Out of scope is not unreachable:
// the slot holds the array until
// another variable takes it over.
public class SlotReuse {
    static final int MB = 1 << 20;

    public static void main(String[] args) {
        {
            byte[] big = new byte[4 * MB];
            big[0] = 1;
        }
        System.gc(); // keeps it
        int next = 0;
        System.gc(); // frees it
    }
}
