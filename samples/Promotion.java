// flags: -Xms20m -Xmx20m -Xmn10m -XX:MaxTenuringThreshold=2
// Press G for each collection.
// Survivors age, then move to Old.
public class Promotion {
    static final int KB = 1024;

    public static void main(String[] args) {
        byte[][] kept = new byte[5][];
        for (int i = 0; i < 5; i++) {
            kept[i] = new byte[128 * KB];
            makeGarbage();
        }
        System.out.println(kept.length);
    }

    static void makeGarbage() {
        for (int i = 0; i < 3; i++) {
            byte[] b = new byte[2048 * KB];
        }
    }
}
