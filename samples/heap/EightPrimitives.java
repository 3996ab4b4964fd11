// 12 bytes of header, 30 of fields
// and 6 of padding. See Bytes: the
// fields are not in this order.
public class EightPrimitives {
    boolean z = true;
    byte b = 1;
    short s = 2;
    char c = 'c';
    int i = 4;
    float f = 5;
    long l = 6;
    double d = 7;

    public static void main(String[] args) {
        var all = new EightPrimitives();
        all.hashCode(); // fills the hash
    }
}
