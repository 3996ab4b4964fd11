// flags: -Xms20m -Xmx20m -Xmn10m
// a and b refer to each other, so
// counting would never free them.
// Tracing does. See Graph.
public class DeadCycle {
    static class Node {
        Node other;
    }

    public static void main(String[] args) {
        Node kept = new Node();
        kept.other = new Node();
        Node a = new Node();
        Node b = new Node();
        a.other = b;
        b.other = a;
        new Node(); // no cycle
        a = b = null;
        System.gc();
    }
}
