// StackWalker over several batches, nested walks, reflection and hidden frames, and getCallerClass.
import java.lang.StackWalker.Option;
import java.lang.StackWalker.StackFrame;
import java.util.*;
import java.util.stream.Stream;

public class Walks {
    static final StackWalker WALKER = StackWalker.getInstance(Option.RETAIN_CLASS_REFERENCE);

    static class Callee {
        Callee() { WALKER.forEach(Walks::print); }
        static Class<?> caller() { return WALKER.getCallerClass(); }
    }

    static void print(StackFrame frame) {
        System.out.println(frame + " " + frame.getDeclaringClass() + " " + frame.getMethodName() + frame.getDescriptor()
            + " " + frame.getMethodType() + " @" + frame.getByteCodeIndex() + " " + frame.isNativeMethod());
    }

    static long depthAt(int levels) {
        return levels > 0 ? depthAt(levels - 1) : WALKER.walk(Stream::count);
    }

    static void reflected() {
        System.out.println(WALKER.walk(frames -> frames.map(StackFrame::getMethodName).toList()).toString());
        System.out.println(StackWalker.getInstance(Option.SHOW_REFLECT_FRAMES)
            .walk(frames -> frames.map(StackFrame::getMethodName).toList()).toString());
    }

    public static void main(String[] args) throws Exception {
        new Callee();
        for (int levels : new int[] {0, 3, 4, 5, 6, 7, 30, 300})
            System.out.println(depthAt(levels));
        System.out.println(Callee.caller() + " " + Callee.class.getDeclaredMethod("caller").invoke(null));
        Walks.class.getDeclaredMethod("reflected").invoke(null);

        Runnable lambda = () -> System.out.println(depthAt(0) + " " + StackWalker.getInstance(Option.SHOW_HIDDEN_FRAMES).walk(Stream::count));
        lambda.run();
        System.out.println(WALKER.walk(outer -> outer.map(frame -> frame.getMethodName() + (depthAt(20) > 20)).toList()).toString());

        Stream<StackFrame> escaped = WALKER.walk(frames -> frames);
        try {
            escaped.count();
        } catch (IllegalStateException e) {
            System.out.println(e.getMessage());
        }
        try {
            WALKER.getCallerClass();
        } catch (IllegalCallerException e) {
            System.out.println("main has no caller");
        }
    }
}
