/* class A */ package p.q;

import static r.S.max;
import t.*;

@Note(value = {B.class})
public final class C {
    char c = '"';
    String s = "} class D {\"", t = """
        } class E {""";
    class F { }
} // class G

record H(int record) { }
