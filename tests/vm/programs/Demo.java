public class Demo {
    static class Box { long value; }
    static int half(int n) { return 10 / n; }
    public static void main(String[] args) {
        int x = 500;
        Box kept = new Box();
        new Box();
        System.gc();
        try { half(0); } catch (ArithmeticException e) { x += 100; }
        Thread.currentThread().setName("say \"你好\"");
        System.out.println(x + kept.value);
    }
}
