// A default serialVersionUID hashes all that reflection says of a class, and deserialization skips constructors.
import java.io.*;
import java.util.*;

public class SerialForms {
    static class Plain {
        int made = 1;
    }

    static class Initialized extends Plain implements Serializable {
        static final Object LOCK = new Object();
        transient int cache = 2;
        long[] kept = {3};
    }

    static class Heir extends Initialized implements Comparable<Heir> {
        protected final String name = "heir" + kept[0];
        public int compareTo(Heir other) { return 0; }
    }

    record Pair(Heir first, Thread.State second) implements Serializable {}

    interface Task extends Runnable, Serializable {}

    public static void main(String[] args) throws Exception {
        for (Class<?> type : List.of(Initialized.class, Heir.class, Heir[].class, int[][].class, Task.class, Pair.class))
            System.out.println(ObjectStreamClass.lookup(type));

        Heir heir = new Heir();
        heir.made = 10;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(new Pair(heir, Thread.State.WAITING));
            out.writeObject((Task) () -> System.out.println("ran with " + heir.name));
        }
        System.out.println(bytes.size() + " " + Arrays.hashCode(bytes.toByteArray()));
        ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()));
        Pair pair = (Pair) in.readObject();
        System.out.println(List.of(pair.first.made, pair.first.cache, pair.first.kept[0], pair.first.name, pair.second));
        ((Task) in.readObject()).run();
    }
}
