// Declared members, nesting, records, sealed types and generic signatures, as java.lang.Class reports them.
import java.io.IOException;
import java.lang.reflect.*;
import java.util.*;

public class Members {
    sealed interface Shape permits Circle, Square {}
    record Circle(double radius, List<String> tags) implements Shape {
        Circle {}
    }
    static final class Square implements Shape {}
    enum Suit { HEARTS { }, SPADES }

    protected abstract static class Box<T extends Comparable<T>> extends AbstractList<T[]> {
        static final long LIMIT = 5;
        protected transient volatile Map<? super T, int[]> index;
        public String 名字;

        private Box() {}
        public Box(T first, int... more) throws IOException {}
        synchronized native <E extends Exception> T pick(List<? extends T> from) throws E, IOException;
        @Override public T[] get(int at) { return null; }
    }

    class Inner {}

    static final Object ANONYMOUS = new Object() {};

    static void show(String title, Object[] items) {
        System.out.println(title + (items == null ? " none" : Arrays.stream(items).map(Members::text).sorted().toList()));
    }

    static String text(Object item) {
        return item instanceof Executable executable ? executable.toGenericString()
            : item instanceof Field field ? field.toGenericString() : item.toString();
    }

    public static void main(String[] args) throws Exception {
        class Local {}
        for (Class<?> type : List.of(Members.class, Shape.class, Circle.class, Suit.HEARTS.getClass(), Box.class,
                 Inner.class, Local.class, ANONYMOUS.getClass(), Inner[].class, int.class)) {
            System.out.println(type.toGenericString() + " '" + type.getSimpleName() + "' " + type.getCanonicalName());
            System.out.println(" in " + type.getDeclaringClass() + ", " + type.getEnclosingClass() + ", "
                + type.getEnclosingMethod() + ", nest of " + type.getNestHost() + " " + type.getNestMembers().length);
            System.out.println(" extends " + type.getGenericSuperclass() + ", signed " + type.getSigners());
            show(" fields", type.getDeclaredFields());
            show(" public fields", type.getFields());
            show(" constructors", type.getDeclaredConstructors());
            show(" methods", type.getDeclaredMethods());
            show(" classes", type.getDeclaredClasses());
            show(" permits", type.getPermittedSubclasses());
            show(" components", type.getRecordComponents());
        }
        RecordComponent tags = Circle.class.getRecordComponents()[1];
        System.out.println(tags.getGenericType() + " " + tags.getAccessor().invoke(new Circle(1, List.of("round"))));
        show("parameters", Circle.class.getDeclaredConstructors()[0].getParameters());

        Field radius = Circle.class.getDeclaredField("radius");
        radius.setAccessible(true);
        try {
            radius.set(new Circle(1, null), 2.0);
        } catch (IllegalAccessException e) {
            System.out.println(e.getMessage());
        }
        Runnable lambda = () -> {};
        System.out.println(lambda.getClass().getNestHost() + " " + lambda.getClass().getDeclaringClass());
    }
}
