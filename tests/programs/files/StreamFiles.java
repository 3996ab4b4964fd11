import java.io.*;
import java.util.*;

/** java.io: streams, random access, and File's operations, with their failures. */
public class StreamFiles {
    interface Action { Object run() throws Exception; }

    static void show(String what, Action action) {
        try {
            System.out.println(what + ": " + action.run());
        } catch (Exception e) {
            System.out.println(what + ": " + e);
        }
    }

    static String text(String name) throws IOException {
        try (InputStream in = new FileInputStream(name)) {
            return new String(in.readAllBytes(), "UTF-8");
        }
    }

    static void streams() throws IOException {
        try (Writer out = new OutputStreamWriter(new FileOutputStream("笔记 1.txt"), "UTF-8")) {
            out.write("first 行\n");
        }
        try (FileOutputStream out = new FileOutputStream("笔记 1.txt", true)) {
            out.write('x');
            out.getFD().sync();
            show("bad range", () -> { out.write(new byte[2], 1, 2); return null; });
        }
        show("text", () -> text("笔记 1.txt"));
        FileInputStream in = new FileInputStream("笔记 1.txt");
        show("read", () -> in.read() + " " + in.skip(3) + " " + in.available() + " " + in.skip(50) + " " + in.read());
        show("skip back too far", () -> in.skip(-500));
        in.close();
        show("closed", in::read);
        show("missing", () -> text("missing"));
        show("folder", () -> text("."));
        show("through a file", () -> text("笔记 1.txt/x"));
        show("no parent", () -> new FileOutputStream("no/file"));
        show("left open", () -> {
            List<InputStream> open = new ArrayList<>();
            while (open.size() < 1500)
                open.add(new FileInputStream("笔记 1.txt"));
            return open.size();
        });
        show("null device", () -> text("/dev/null").length());
    }

    static void randomAccess() throws IOException {
        try (RandomAccessFile file = new RandomAccessFile("data", "rw")) {
            file.writeLong(0x0102030405060708L);
            file.seek(40_000);
            file.writeUTF("far");
            file.seek(6);
            show("across a hole", () -> Integer.toHexString(file.readInt()) + " of " + file.length());
            file.setLength(3);
            show("shortened", () -> file.getFilePointer() + " " + file.read());
            file.setLength(8);
            file.seek(0);
            show("lengthened", () -> Long.toHexString(file.readLong()));
            show("deleted while open", () -> new File("data").delete() + " " + file.length());
        }
        try (RandomAccessFile file = new RandomAccessFile("笔记 1.txt", "r")) {
            show("read-only", () -> { file.write(1); return null; });
        }
    }

    static void files() throws IOException {
        File deep = new File("a/b/c"), file = new File(deep, "f");
        show("make", () -> deep.mkdirs() + " " + deep.mkdir() + " " + file.createNewFile() + " " + file.createNewFile());
        show("make in nothing", () -> new File("no/f").createNewFile());
        show("kinds", () -> deep.isDirectory() + " " + deep.isFile() + " " + file.isFile() + " " + file.list());
        show("time", () -> file.setLastModified(1_234_567_890_123L) + " " + file.lastModified());
        show("mode", () -> file.canExecute() + " " + file.setExecutable(true) + " " + file.canExecute());
        String here = new File("").getCanonicalPath();
        show("canonical", () -> new File("a/./b/../x/y/../z").getCanonicalPath().substring(here.length()));
        show("rename", () -> new File("a/b").renameTo(new File("moved")) + " " + new File("moved/c/f").exists());
        show("delete", () -> new File("moved").delete() + " " + new File("a").delete() + " " + new File("a").delete());
        show("list", () -> new TreeSet<>(List.of(new File(".").list())));
        File temporary = File.createTempFile("glass", ".tmp");
        temporary.deleteOnExit();
        show("temporary", () -> temporary.canWrite() + " " + (temporary.getTotalSpace() >= temporary.getUsableSpace()));
    }

    public static void main(String[] args) throws IOException {
        streams();
        randomAccess();
        files();
    }
}
