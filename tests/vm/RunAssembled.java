import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;

// Links each class that is named, runs its test methods, and prints what became of each.
public class RunAssembled {
    public static void main(String[] names) throws Exception {
        for (String name : names) {
            try {
                Method[] methods = Class.forName(name.replace('/', '.')).getDeclaredMethods();
                System.out.println(name + ": linked");
                Arrays.sort(methods, Comparator.comparing(Method::getName));
                for (Method method : methods) {
                    if (!method.getName().startsWith("test"))
                        continue;
                    System.out.println(name + "." + method.getName() + ": " + outcomeOf(method));
                    // The second run meets what the first has resolved, or has failed to. JDKs differ on its cause.
                    System.out.println("  again: " + outcomeOf(method).split(" <- ")[0]);
                }
            } catch (LinkageError error) {
                System.out.println(name + ": " + describe(error));
            }
        }
    }

    static String outcomeOf(Method method) throws IllegalAccessException {
        try {
            return String.valueOf(method.invoke(null));
        } catch (InvocationTargetException thrown) {
            return describe(thrown.getCause());
        }
    }

    // The first line, without identity hashes.
    static String describe(Throwable thrown) {
        String text = thrown.toString().split("\n")[0].replaceAll("@(0x)?[0-9a-f]{4,}", "@");
        return thrown.getCause() == null ? text : text + " <- " + thrown.getCause().getClass().getName();
    }
}
