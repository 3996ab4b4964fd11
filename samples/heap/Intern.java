// flags: -Xms20m -Xmx20m -Xmn10m
// intern() puts the object itself in
// the table, unless its text is there
// already. The table does not keep it
// alive. See Tables.
public class Intern {
    public static void main(String[] args) {
        String first = "glass".concat("ware");
        System.out.println(
            first.intern() == first);
        String second = "glass".concat("ware");
        System.out.println(
            second.intern() == second);
        first = second = null;
        System.gc();
    }
}
