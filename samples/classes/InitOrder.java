// The superclass goes first, then
// interfaces with default methods.
public class InitOrder {
    public static void main(String[] args) {
        new Child();
        new Child(); // only once
    }

    static int say(String name) {
        System.out.println(name);
        return name.length();
    }
}

class Parent {
    static int a = InitOrder.say("Parent");
}

interface Plain {
    int B = InitOrder.say("Plain");
}

interface Polite {
    int C = InitOrder.say("Polite");

    default void greet() {}
}

class Child extends Parent
        implements Plain, Polite {
    static int d = InitOrder.say("Child");
}
