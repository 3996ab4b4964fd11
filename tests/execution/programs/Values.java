// Each line is there for a sentence that SentenceTest expects.
public class Values {
    static class Animal {
        int legs = 4;
        String sound() { return "..."; }
        int legs() { return legs; }
    }

    static class Dog extends Animal {
        String sound() { return "<b>%1</b>"; }
    }

    static class Config {
        static long limit = Long.parseLong("9");
    }

    static class Broken {
        static int value = divide(0);
    }

    static int half(int n) {
        return n / 2;
    }

    static void arithmetic() {
        int x = 500, y = 100, big = Integer.MAX_VALUE;
        int a = x / y;
        big = big + 1;
        x = y << big + 33;
        long wide = a;
        double ratio = wide / 2.0;
        byte low = (byte) (y * 3);
        a = (int) ratio;
        a += 1000;
        float nan = Float.NaN;
        boolean less = nan < 1;
        char letter = 'a';
        a = half(letter);
    }

    static void branches() {
        for (int i = 0; i < 1; i++)
            switch (i + 7) {
                case 7: break;
                case 1000: return;
            }
    }

    static void objects() {
        Animal pet = new Dog();
        String sound = pet.sound();
        pet.legs = pet.legs() - 1;
        boolean isDog = pet instanceof Dog;
        char[] letters = new char[2];
        letters[1] = 'z';
        long[] counts = {Config.limit};
        long old = counts[0]++;
        synchronized (pet) {
            isDog = sound.isEmpty();
        }
        sound = "legs: " + pet.legs;
    }

    static int divide(int by) {
        return 1 / by;
    }

    static void exceptions() {
        try {
            Broken.value++;
        } catch (ExceptionInInitializerError expected) {
        }
        try {
            divide(0);
        } catch (ArithmeticException expected) {
            try {
                Integer.parseInt("x");
            } catch (NumberFormatException alsoExpected) {
                throw new IllegalStateException("no handler");
            }
        }
    }

    public static void main(String[] args) {
        arithmetic();
        branches();
        objects();
        exceptions();
    }
}
