// flags: -Xms20m -Xmx20m -Xmn10m
// finalize() makes the object
// reachable again, but it runs only
// once. See References.
public class SelfRescue {
    static SelfRescue saved;

    @SuppressWarnings({"deprecation", "removal"})
    protected void finalize() {
        saved = this;
    }

    public static void main(String[] args)
            throws Exception {
        saved = new SelfRescue();
        for (int i = 0; i < 2; i++) {
            saved = null;
            System.gc();
            Thread.sleep(100); // finalizer
            System.out.println(saved != null
                ? "alive" : "dead");
        }
    }
}
