// A hidden class made from another class's bytes is not that class, so its `this` may not pass for one.
import java.io.InputStream;
import java.lang.invoke.MethodHandles;

public class HiddenTwin {
    static class Modest implements Runnable {
        int runs;
        public void run() { System.out.println(getClass().isHidden() + " " + ++runs); }
    }

    static class Pretender implements Runnable {
        Pretender self() { return this; }
        public void run() { System.out.println(self() == this); }
    }

    public static void main(String[] args) throws Exception {
        for (Class<?> original : new Class<?>[] {Modest.class, Pretender.class}) {
            try (InputStream in = original.getResourceAsStream(original.getName() + ".class")) {
                Class<?> twin = MethodHandles.lookup().defineHiddenClass(in.readAllBytes(), true).lookupClass();
                ((Runnable) twin.getDeclaredConstructor().newInstance()).run();
            } catch (VerifyError error) {
                System.out.println(error.getMessage().lines().findFirst().get());
            }
        }
    }
}
