// flags: -Xms20m -Xmx20m -Xmn10m
// pop() leaves its element in the
// array, so no collection frees it.
// Ask Object why one is alive.
public class Leak {
    static final int MB = 1 << 20;

    static Object[] stack = new Object[4];
    static int size;

    static void push(Object item) {
        stack[size++] = item;
    }

    static Object pop() {
        return stack[--size]; // leaks
    }

    public static void main(String[] args) {
        for (int i = 0; i < 4; i++)
            push(new byte[MB]);
        while (size > 0)
            pop();
        System.gc();
    }
}
