import java.util.*;
import java.util.concurrent.*;

// InspectTest looks at the frame of the caller each time `look` is called.
public class Holdings {
    enum Colour { RED }

    static int depth;

    static void look() {}

    static void slots(long wide, boolean flag) {
        char letter = '\n';
        {
            int inner = 7;
            depth = inner;
        }
        look();
        double later = 1e10;
    }

    // What each says it holds is compared with what is read from its fields.
    static void show(Object collection) {
        String printed = collection.toString();
        look();
    }

    static <C extends Collection<Integer>> C filled(C collection) {
        collection.addAll(List.of(33, 1, 17, 2));
        return collection;
    }

    static <M extends Map<Integer, Colour>> M filled(M map) {
        for (int key : new int[] {33, 1, 17, 2})
            map.put(key, Colour.RED);
        return map;
    }

    static void collections() {
        show(filled(new ArrayList<>()));
        show(filled(new LinkedList<>()));
        show(filled(new Stack<>()));
        show(filled(new PriorityQueue<>()));
        show(filled(new CopyOnWriteArrayList<>()));
        show(filled(new ArrayBlockingQueue<>(4)));
        show(filled(new HashSet<>()));
        show(filled(new LinkedHashSet<>()));
        show(filled(new TreeSet<>()));
        ArrayDeque<Integer> wrapped = filled(new ArrayDeque<>());
        wrapped.addFirst(-1);
        show(wrapped);
        show(List.of(1));
        show(List.of(1, 2));
        show(List.of(1, 2, 3));
        show(Arrays.asList(1, null));
        show(filled(new HashMap<Integer, Colour>()));
        show(filled(new LinkedHashMap<Integer, Colour>()));
        show(filled(new TreeMap<Integer, Colour>()));
        show(filled(new ConcurrentHashMap<Integer, Colour>()));
        show(Map.of(1, 2));
        show(new HashMap<>());
    }

    static void descend(int[] huge, Object[] chain) {
        if (++depth < 5000)
            descend(huge, new Object[] {chain});
        else
            look();
    }

    public static void main(String[] args) {
        switch (args[0]) {
            case "slots" -> slots(-1, true);
            case "collections" -> collections();
            default -> descend(new int[1_000_000], null);
        }
    }
}
