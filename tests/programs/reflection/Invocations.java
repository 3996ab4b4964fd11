// Method.invoke, Constructor.newInstance and java.lang.reflect.Array: conversions, dispatch and every way to fail.
import java.lang.reflect.*;
import java.util.Arrays;
import java.util.concurrent.Callable;

public class Invocations {
    interface Named {
        default String name() { return "named"; }
    }

    abstract static class Animal implements Named {
        private String secret() { return "animal"; }
        abstract char initial();
    }

    static class Cat extends Animal {
        Cat(long lives) {
            if (lives < 0)
                throw new IllegalStateException("no lives");
        }
        String secret() { return "cat"; }
        char initial() { return 'c'; }
    }

    static class Broken {
        static int value = 1 / Integer.parseInt("0");
        static void touch() {}
    }

    static String all(byte b, short s, int i, long l, float f, double d, boolean z, CharSequence text) {
        return b + " " + s + " " + i + " " + l + " " + f + " " + d + " " + z + " " + text;
    }

    static void attempt(Callable<Object> action) {
        try {
            System.out.println(Arrays.deepToString(new Object[] {action.call()}));
        } catch (Throwable thrown) {
            // A helpful message would quote the JDK's own code.
            boolean isPlain = thrown instanceof NullPointerException || thrown.getCause() != null;
            System.out.println(isPlain ? thrown.getClass() + " " + (thrown.getCause() != null) : thrown);
        }
    }

    static Object changed(Object array, int index, Object value) {
        Array.set(array, index, value);
        return array;
    }

    public static void main(String[] args) throws Exception {
        Method all = Arrays.stream(Invocations.class.getDeclaredMethods()).filter(m -> m.getName().equals("all")).findAny().get();
        attempt(() -> all.invoke(null, (byte) -1, (byte) -2, 'a', -4, 1L << 40, 0.1f, true, null));
        attempt(() -> all.invoke(null, (byte) 1, 'a', 3, 4, 5, 6, true, ""));
        attempt(() -> all.invoke(null, (byte) 1, (short) 2, null, 4, 5, 6, true, ""));
        attempt(() -> all.invoke(null, (byte) 1, (short) 2, 3, 4, 5, 6, true, 8));
        attempt(() -> all.invoke(null));

        Constructor<Cat> constructor = Cat.class.getDeclaredConstructor(long.class);
        Cat cat = constructor.newInstance(9);
        Method initial = Animal.class.getDeclaredMethod("initial");
        attempt(() -> constructor.newInstance(-1));
        attempt(() -> constructor.newInstance(1.0));
        attempt(() -> Animal.class.getDeclaredConstructor().newInstance());
        attempt(() -> Animal.class.getDeclaredMethod("secret").invoke(cat));
        attempt(() -> Named.class.getMethod("name").invoke(cat));
        attempt(() -> initial.invoke(null));
        attempt(() -> initial.invoke("dog"));
        attempt(() -> Broken.class.getDeclaredMethod("touch").invoke(null));
        // Past the point at which JDK 17 generates an accessor class.
        StringBuilder initials = new StringBuilder();
        for (int round = 0; round < 20; round++)
            initials.append(initial.invoke(constructor.newInstance(round)));
        System.out.println(initials);

        attempt(() -> Array.newInstance(String[].class, 2, 1));
        attempt(() -> Array.newInstance(void.class, 1));
        attempt(() -> Array.newInstance(int.class, -3));
        attempt(() -> Array.newInstance(int.class, 0, -3));
        attempt(() -> Array.newInstance(int.class));
        attempt(() -> Array.newInstance(int[].class, new int[255]));
        attempt(() -> Array.getLength("text"));
        attempt(() -> Array.getLength(null));
        attempt(() -> Array.get(new short[] {-7}, 0));
        attempt(() -> Array.get(new short[1], 1));
        attempt(() -> Array.getDouble(new char[] {'a'}, 0));
        attempt(() -> Array.getShort(new char[] {'a'}, 0));
        attempt(() -> Array.getInt(new boolean[1], 0));
        attempt(() -> Array.getInt(new Integer[] {1}, 0));
        attempt(() -> changed(new float[2], 1, Long.MAX_VALUE));
        attempt(() -> changed(new int[1], 0, 1L));
        attempt(() -> changed(new int[1], 0, null));
        attempt(() -> changed(new int[1], -1, "text"));
        attempt(() -> changed(new Number[1], 0, 2.5));
        attempt(() -> changed(new Number[1], 0, "text"));
        long[] longs = new long[1];
        Array.setByte(longs, 0, (byte) -128);
        System.out.println(longs[0]);
    }
}
