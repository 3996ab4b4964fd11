// Writes random numbers all over objects of several kinds, uses them, and collects. Prints what was refused.
import java.lang.ref.WeakReference;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import sun.misc.Unsafe;

public class StrayUnsafe {
    static class Box {
        int number;
        Object next = "next";
    }

    static String outcome(Runnable access) {
        try {
            access.run();
            return "done";
        } catch (InternalError e) {
            return "refused";
        }
    }

    public static void main(String[] args) throws Exception {
        Field field = Unsafe.class.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        Unsafe unsafe = (Unsafe) field.get(null);
        Box box = new Box();
        System.out.println("mark word " + unsafe.getLong(box, 0L));
        System.out.println("number " + outcome(() -> unsafe.putInt(box, 12L, 7)) + " " + box.number);
        System.out.println("class " + outcome(() -> unsafe.putInt(box, 8L, 7)));
        System.out.println("over a reference " + outcome(() -> unsafe.putLong(box, 12L, 7)));
        System.out.println("number as a reference " + outcome(() -> unsafe.getObject(box, 12L)));
        System.out.println("length " + outcome(() -> unsafe.putInt(new int[1], 12L, 1 << 30)));
        System.out.println("past the end " + outcome(() -> unsafe.getInt(box, 24L)));
        System.out.println("host memory " + outcome(() -> unsafe.getInt(0x400000L)));

        Random random = new Random(1);
        List<Object> all = new ArrayList<>();
        for (int round = 0; round < 3000; round++) {
            Object[] kinds = {new Box(), new int[4], new Object[] {"a"}, Box.class, new WeakReference<>(box)};
            Object victim = kinds[random.nextInt(kinds.length)];
            all.add(victim);
            outcome(() -> unsafe.putInt(victim, (long) random.nextInt(140) - 8, random.nextInt()));
            synchronized (victim) {
                victim.hashCode();
            }
            if (round % 300 == 0) System.gc();
        }
        System.out.println("survived " + all.size());
    }
}
