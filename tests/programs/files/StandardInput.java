// stdin: 3 4\nsecond 行\nrest
import java.io.*;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.*;

/** What a program learns from its surroundings. */
public class StandardInput {
    public static void main(String[] args) throws Exception {
        FileInputStream raw = new FileInputStream(FileDescriptor.in);
        ByteBuffer buffer = ByteBuffer.allocate(2);
        System.out.println(raw.read() + " " + raw.getChannel().read(buffer) + " " + buffer.get(1));
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        System.out.println(in.lines().toList() + " " + System.in.read() + " " + System.in.available());

        for (String name : List.of("os.name", "os.arch", "os.version", "user.name", "user.home", "user.language",
                "user.country", "file.encoding", "native.encoding", "java.home", "java.vm.specification.version"))
            System.out.println(name + "=" + System.getProperty(name));
        System.out.println(System.getenv("PATH") + " " + System.getenv("NO SUCH NAME"));
        System.out.println(TimeZone.getDefault().getOffset(0) + " " + ProcessHandle.current().isAlive());
        System.out.println(System.inheritedChannel());
        System.out.println(new SecureRandom().nextLong() != new SecureRandom().nextLong());
    }
}
