// Checks System.arraycopy's overlaps, partial copies and messages, and clone.
import java.util.Arrays;

public class ArrayCopies implements Cloneable {
    static void copy(Object from, int start, Object to, int at, int count) {
        try {
            System.arraycopy(from, start, to, at, count);
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Exception {
        int[] ints = {1, 2, 3, 4, 5};
        copy(ints, 0, ints, 1, 4);
        copy(ints, 3, ints, 0, 2);
        copy(ints, 5, ints, 5, 0);
        System.out.println(Arrays.toString(ints));
        for (Object array : new Object[] {ints, new String[3]}) {
            copy(array, -1, array, 0, 1);
            copy(array, 0, array, -2, 1);
            copy(array, 0, array, 0, -3);
            copy(array, 2, array, 0, 4);
            copy(array, 0, array, 4, 2);
            copy(array, Integer.MAX_VALUE, array, 0, Integer.MAX_VALUE);
        }
        copy(null, 0, ints, 0, 0);
        copy("text", 0, ints, 0, 0);
        copy(ints, 0, "text", 0, 0);
        copy(ints, 0, new long[5], 0, 0);
        copy(ints, 0, new Object[5], 0, 0);
        copy(new Object[5], 0, ints, 0, 0);
        copy(new String[] {"a"}, 0, new Integer[1], 0, 1);
        String[] strings = new String[4];
        copy(new Object[] {"a", null, 3, "d"}, 0, strings, 0, 4);
        System.out.println(Arrays.toString(strings));
        System.out.println(new ArrayCopies().clone().getClass().getName());
        try {
            new Object() { Object twin() throws Exception { return clone(); } }.twin();
        } catch (CloneNotSupportedException e) {
            System.out.println(e);
        }
    }
}
