import static java.nio.file.StandardCopyOption.*;
import static java.nio.file.StandardOpenOption.*;

import java.io.IOException;
import java.nio.*;
import java.nio.channels.*;
import java.nio.file.*;
import java.nio.file.attribute.*;
import java.time.Instant;
import java.util.*;

/** NIO: folders, links, attributes, channels, locks and mappings, with their failures. */
public class PathsAndChannels {
    interface Action { Object run() throws Exception; }

    static void show(String what, Action action) {
        try {
            System.out.println(what + ": " + action.run());
        } catch (Exception e) {
            System.out.println(what + ": " + e);
        }
    }

    static ByteBuffer bytes(String text) {
        return ByteBuffer.wrap(text.getBytes());
    }

    static void paths() throws IOException {
        Path folder = Files.createDirectories(Path.of("top/目录").toAbsolutePath()), file = Path.of("top/目录/file");
        Files.write(file, List.of("one", "two"));
        Files.writeString(file, "three", APPEND);
        Path link = Files.createSymbolicLink(Path.of("link"), file), alias = Files.createLink(Path.of("alias"), file);
        show("through links", () -> Files.readAllLines(link) + " " + Files.isSameFile(link, alias));
        show("link", () -> Files.readSymbolicLink(link) + " " + link.toRealPath().getParent().equals(folder));
        show("no following", () -> Files.newInputStream(link, LinkOption.NOFOLLOW_LINKS));
        Files.setLastModifiedTime(file, FileTime.from(Instant.parse("2001-02-03T04:05:06.123456Z")));
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-----"));
        Path copy = Files.copy(file, Path.of("copy"), COPY_ATTRIBUTES);
        show("copy", () -> new TreeMap<>(Files.readAttributes(copy, "unix:size,lastModifiedTime,mode,nlink,owner,group")));
        show("compare", () -> Files.mismatch(file, copy) + " " + Files.isExecutable(copy) + " " + Files.isHidden(copy));
        show("copy over", () -> Files.copy(file, copy));
        show("copy a link", () -> Files.isSymbolicLink(Files.copy(link, copy, REPLACE_EXISTING, LinkOption.NOFOLLOW_LINKS)));
        show("delete a full folder", () -> Files.deleteIfExists(Path.of("top")));
        show("list a file", () -> Files.list(file));
        show("read a folder", () -> Files.readString(Path.of("top")));
        show("missing", () -> Files.size(Path.of("missing")));
        show("move", () -> Files.move(Path.of("top"), Path.of("moved"), ATOMIC_MOVE) + " " + Files.exists(link));
        show("walk", () -> Files.walk(Path.of("")).map(Path::toString).sorted().toList());
        show("store", () -> Files.getFileStore(alias).getTotalSpace() > 0);
        Path temporary = Files.createTempDirectory("glass");
        show("temporary", () -> Files.readString(Files.move(alias, temporary.resolve("x"))).length());
        Files.delete(temporary.resolve("x"));
        Files.delete(temporary);
    }

    static void channels() throws Exception {
        Path path = Path.of("channel"), other = Path.of("other");
        try (FileChannel file = FileChannel.open(path, CREATE_NEW, READ, WRITE);
             FileChannel second = FileChannel.open(other, CREATE, READ, WRITE, DELETE_ON_CLOSE)) {
            show("gather", () -> file.write(new ByteBuffer[] {bytes("hello "), bytes("world")}) + " " + file.write(bytes("W"), 6));
            ByteBuffer[] parts = {ByteBuffer.allocate(4), ByteBuffer.allocateDirect(20)};
            show("scatter", () -> file.position(1).read(parts) + " " + (char) parts[1].get(1) + " " + file.read(parts));
            show("transfer", () -> file.transferTo(6, 99, second) + " " + second.transferFrom(file.position(0), 5, 5));
            show("truncate", () -> second.truncate(7).size() + " " + second.position());
            try (FileLock lock = file.lock(0, 4, false)) {
                show("locked", () -> file.tryLock(2, 4, true));
            }
            MappedByteBuffer mapped = file.map(FileChannel.MapMode.READ_WRITE, 6, 5000);
            mapped.put(0, (byte) 'M').put(4999, (byte) 'E');
            file.map(FileChannel.MapMode.PRIVATE, 0, 5).put(0, (byte) 'P');
            file.write(bytes("!"), 10);
            show("mapped", () -> (char) mapped.get(4) + " " + Files.readString(path).replace("\0", ""));
            mapped.force();
        }
        show("deleted on close", () -> Files.exists(other));
        try (var file = AsynchronousFileChannel.open(path)) {
            show("asynchronous", () -> file.read(ByteBuffer.allocate(10), 5000).get());
        }
    }

    public static void main(String[] args) throws Exception {
        paths();
        channels();
    }
}
