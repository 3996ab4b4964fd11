// Annotations in every place and with every kind of value, and the proxies that stand for them.
import java.lang.annotation.*;
import java.lang.reflect.*;
import java.util.*;

public class Annotations {
    @Retention(RetentionPolicy.RUNTIME)
    @Inherited
    @interface Values {
        int i() default 1;
        long l() default 1L << 40;
        float f() default 0.5f;
        double d() default -0.25;
        char c() default '字';
        String[] words() default {"a", "\0𝄞"};
        Class<?> type() default int[].class;
        Thread.State state() default Thread.State.NEW;
        Tag tag() default @Tag("inner");
    }

    @Retention(RetentionPolicy.RUNTIME)
    @Repeatable(Tags.class)
    @interface Tag { String value(); }

    @Retention(RetentionPolicy.RUNTIME)
    @interface Tags { Tag[] value(); }

    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE_USE)
    @interface Use { int value(); }

    @interface Unseen {}

    @Values(i = 7, state = Thread.State.BLOCKED) @Tag("x") @Tag("y") @Unseen
    static class Parent extends @Use(1) Object {
        @Tag("field") List<@Use(2) String> names;
        @Tag("constructor") Parent() {}
        @Use(3) int @Use(4) [] method(int plain, @Tag("parameter") long marked) { return null; }
    }

    static class Child extends Parent {}
    record Point(@Tag("component") @Use(5) int x) {}

    interface Greeter {
        long count(int times, double weight) throws Exception;
        default String greet() { return "hello"; }
    }

    public static void main(String[] args) throws Exception {
        Values values = Child.class.getAnnotation(Values.class);
        System.out.println(List.of(values.i(), values.l(), values.f(), values.d(), (int) values.c(), values.words()[1].length(),
            values.type(), values.state(), values.tag()));
        System.out.println(Parent.class.getAnnotations().length + Arrays.toString(Parent.class.getAnnotationsByType(Tag.class)));
        System.out.println(Parent.class.getAnnotatedSuperclass() + " " + Values.class.getMethod("l").getDefaultValue());

        Field field = Parent.class.getDeclaredField("names");
        Method method = Parent.class.getDeclaredMethod("method", int.class, long.class);
        RecordComponent component = Point.class.getRecordComponents()[0];
        System.out.println(field.getAnnotation(Tag.class) + " " + field.getAnnotatedType());
        System.out.println(Parent.class.getDeclaredConstructor().getAnnotation(Tag.class));
        System.out.println(Arrays.deepToString(method.getParameterAnnotations()) + " " + method.getAnnotatedReturnType());
        System.out.println(component.getAnnotation(Tag.class) + " " + component.getAnnotatedType());

        Greeter greeter = (Greeter) Proxy.newProxyInstance(Annotations.class.getClassLoader(), new Class<?>[] {Greeter.class},
            (proxy, called, arguments) -> called.isDefault() ? InvocationHandler.invokeDefault(proxy, called) + "!"
                                                             : (Object) (long) ((int) arguments[0] * (double) arguments[1]));
        System.out.println(greeter.greet() + greeter.count(4, 2.5));
    }
}
