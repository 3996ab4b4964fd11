import javax.tools.ToolProvider;

/** Compiles SOURCE into FOLDER for each such pair of arguments, so that one warm JVM serves them all. */
public class CompileEach {
    public static void main(String[] args) {
        int failures = 0;
        for (int i = 0; i < args.length; i += 2) {
            failures += ToolProvider.getSystemJavaCompiler().run(null, null, null,
                    "-g", "-proc:none", "-nowarn", "-encoding", "UTF-8", "-d", args[i + 1], args[i]);
        }
        System.exit(failures == 0 ? 0 : 1);
    }
}
