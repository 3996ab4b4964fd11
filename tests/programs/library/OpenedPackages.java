// flags: --add-opens java.base/java.lang=ALL-UNNAMED --add-opens=java.base/java.util=ALL-UNNAMED
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

public class OpenedPackages {
    static Object peek(Object object, String name) throws Exception {
        Field field = object.getClass().getDeclaredField(name);
        return field.trySetAccessible() ? field.get(object) : "closed";
    }

    public static void main(String[] args) throws Exception {
        System.out.println(((byte[]) peek("你好", "value")).length);
        List<Integer> list = new ArrayList<>();
        list.add(1);
        System.out.println(((Object[]) peek(list, "elementData")).length);
        System.out.println(peek(new java.io.File("a"), "path"));
    }
}
