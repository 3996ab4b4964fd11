// flags: -Xms20m -Xmx20m -Xmn10m
// Each thread allocates in a stretch
// of Eden of its own. See Addresses.
public class TwoTlabs {
    static long[] theirs;

    static class Worker extends Thread {
        public void run() {
            theirs = new long[2000];
        }
    }

    public static void main(String[] args)
            throws Exception {
        Thread other = new Worker();
        other.start();
        long[] mine = new long[2000];
        other.join();
        long[] more = new long[2000];
    }
}
