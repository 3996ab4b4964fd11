import java.nio.file.*;

class Note {
    public static void main(String[] args) throws Exception {
        Files.write(Path.of("note"), System.in.readAllBytes());
        Thread.sleep(Long.parseLong(args[0]));
    }
}
