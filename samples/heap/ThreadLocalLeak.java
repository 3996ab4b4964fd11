// flags: -Xms20m -Xmx20m -Xmn10m
// A thread's map holds each key
// weakly and each value strongly. The
// key is freed; the value stays unless
// it is removed. See References.
public class ThreadLocalLeak {
    static final int MB = 1 << 20;

    public static void main(String[] args)
            throws Exception {
        var tidy = new ThreadLocal<byte[]>();
        var lost = new ThreadLocal<byte[]>();
        tidy.set(new byte[2 * MB]);
        lost.set(new byte[MB]);
        tidy.remove();
        tidy = lost = null;
        System.gc();
        Thread.sleep(100);
    }
}
