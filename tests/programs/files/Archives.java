import java.io.*;
import java.net.*;
import java.nio.ByteBuffer;
import java.nio.file.*;
import java.util.*;
import java.util.jar.*;
import java.util.zip.*;

/** zlib's streams and checksums, jars, and the JDK's own image as a file system. */
public class Archives {
    static final byte[] TEXT = "the quick brown fox jumps over the lazy dog ".repeat(40).getBytes();

    static void streams() throws Exception {
        Deflater deflater = new Deflater(9);
        deflater.setDictionary("quick brown".getBytes());
        deflater.setInput(TEXT, 0, 900);
        ByteBuffer packed = ByteBuffer.allocateDirect(4000);
        deflater.deflate(packed, Deflater.SYNC_FLUSH);
        deflater.setLevel(1);
        deflater.setInput(ByteBuffer.allocateDirect(TEXT.length - 900).put(TEXT, 900, TEXT.length - 900).flip());
        deflater.finish();
        while (!deflater.finished())
            deflater.deflate(packed);

        Inflater inflater = new Inflater();
        inflater.setInput(packed.flip());
        byte[] unpacked = new byte[TEXT.length];
        System.out.println(inflater.inflate(unpacked) + " " + inflater.needsDictionary() + " " + inflater.getAdler());
        inflater.setDictionary("quick brown".getBytes());
        System.out.println(inflater.inflate(unpacked) + " " + inflater.finished() + " " + Arrays.equals(TEXT, unpacked));
        inflater.reset();
        inflater.setInput(TEXT);
        try {
            inflater.inflate(unpacked);
        } catch (DataFormatException e) {
            System.out.println(e);
        }
        for (Checksum sum : List.of(new CRC32(), new Adler32())) {
            sum.update(7);
            sum.update(TEXT, 3, 100);
            sum.update(ByteBuffer.allocateDirect(50).put(TEXT, 0, 50).position(10));
            System.out.println(sum.getValue());
        }
    }

    static void jars() throws Exception {
        try (JarOutputStream out = new JarOutputStream(new FileOutputStream("a.jar"), new Manifest())) {
            out.putNextEntry(new JarEntry("data/text"));
            out.write(TEXT);
        }
        try (var zip = FileSystems.newFileSystem(Path.of("a.jar"))) {
            Files.copy(zip.getPath("data/text"), zip.getPath("copy"));
        }
        try (URLClassLoader loader = new URLClassLoader(new URL[] {new File("a.jar").toURI().toURL()})) {
            System.out.println(Arrays.equals(TEXT, loader.getResourceAsStream("copy").readAllBytes()));
        }
    }

    public static void main(String[] args) throws Exception {
        streams();
        jars();
        System.out.println(Object.class.getResourceAsStream("Object.class").readAllBytes().length);
        System.out.println(Files.size(Path.of(URI.create("jrt:/java.sql/java/sql/Date.class"))));
    }
}
