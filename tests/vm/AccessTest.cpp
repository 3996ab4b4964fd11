// What a Java program may touch, and what it is told otherwise (docs/access.md).
#include "Harness.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

using namespace glass::test;

namespace {

const char* const probe = R"(
import java.io.*;
import java.nio.channels.*;
import java.nio.file.*;
import java.util.concurrent.Callable;

public class Probe {
    static void show(String what, Callable<?> action) {
        try {
            System.out.println(what + ": " + action.call());
        } catch (Throwable e) {
            System.out.println(what + ": " + e);
        }
    }

    public static void main(String[] args) {
        Path secret = Path.of("../secret/key");
        show("stream", () -> new FileInputStream(secret.toString()).read());
        show("path", () -> Files.readString(secret));
        show("size", () -> Files.size(secret));
        show("exists", () -> Files.exists(secret) + " " + secret.toFile().exists());
        show("link", () -> Files.readString(Files.createSymbolicLink(Path.of("link"), secret)));
        show("write", () -> Files.readString(Files.writeString(Path.of("made"), "mine")));
        show("socket", () -> new java.net.Socket().getReceiveBufferSize());
        show("channel", SocketChannel::open);
        show("datagram", DatagramChannel::open);
        show("selector", Selector::open);
        show("watch", FileSystems.getDefault()::newWatchService);
        show("process", new ProcessBuilder("true")::start);
        show("window", javax.swing.JFrame::new);
        show("library", () -> { System.load(new File("made").getAbsolutePath()); return null; });
        show("image", () -> {
            var image = new java.awt.image.BufferedImage(2, 2, java.awt.image.BufferedImage.TYPE_INT_RGB);
            image.setRGB(1, 1, java.awt.Color.RED.getRGB());
            javax.imageio.ImageIO.write(image, "png", new File("red.png"));
            return Integer.toHexString(javax.imageio.ImageIO.read(new File("red.png")).getRGB(1, 1));
        });
    }
})";

Ran runProbe(const Workspace& workspace, const QStringList& arguments)
{
    workspace.write("secret/key", "key");
    workspace.write("work/Probe.java", probe);
    return run({.command = QStringList{glassvmPath()} + arguments + QStringList{"Probe.java"},
                .folder = workspace.path("work")});
}

#define VERIFY_LINE(ran, pattern)                                                                                      \
    QVERIFY2((ran).out.contains(QRegularExpression("(?m)^" pattern)), qPrintable((ran).out + (ran).err))

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

private slots:
    void refusalsSayWhy_data()
    {
        QTest::addColumn<QString>("jdk");
        for (const TestJdk& jdk : supportedJdks())
            QTest::addRow("%d", jdk.feature) << jdk.home;
    }
    void refusalsSayWhy()
    {
        QFETCH(QString, jdk);
        const Workspace workspace;
        const Ran ran = runProbe(workspace, {"run", "--jdk", jdk});
        VERIFY_LINE(ran, "stream: java.io.FileNotFoundException: ../secret/key .Permission denied.*--allow-path");
        VERIFY_LINE(ran, "path: java.nio.file.AccessDeniedException: ../secret/key.*--allow-path");
        VERIFY_LINE(ran, "size: java.nio.file.FileSystemException: ../secret/key.*--allow-path");
        VERIFY_LINE(ran, "exists: false false");
        VERIFY_LINE(ran, "link: java.nio.file.AccessDeniedException");
        VERIFY_LINE(ran, "socket: java.net.SocketException: sockets are unsupported");
        VERIFY_LINE(ran, "channel: java.net.SocketException: sockets are unsupported");
        VERIFY_LINE(ran, "datagram: java.net.SocketException: sockets are unsupported");
        VERIFY_LINE(ran, "selector: java.io.IOException: selectors .* unsupported");
        VERIFY_LINE(ran, "watch: java.io.IOException: watching folders is unsupported");
        VERIFY_LINE(ran, "process: java.io.IOException: .*subprocesses are unsupported");
        VERIFY_LINE(ran, "window: java.awt.HeadlessException: AWT and Swing windows are unsupported");
        VERIFY_LINE(ran, "library: java.lang.UnsatisfiedLinkError: .*native libraries are unsupported");
        VERIFY_LINE(ran, "image: ffff0000");
        QCOMPARE(workspace.read("work/made"), "mine");
    }

    void allowPathOpensAFolderAndTheOverlayLeavesTheDiskAlone()
    {
        const Workspace workspace;
        const Ran ran = runProbe(workspace, {"trace", "-o", workspace.path("trace"), "--allow-path", "../secret"});
        VERIFY_LINE(ran, "path: key");
        VERIFY_LINE(ran, "link: key");
        VERIFY_LINE(ran, "write: mine");
        QCOMPARE(QDir(workspace.path("work")).entryList(QDir::Files | QDir::System), QStringList{"Probe.java"});
    }

    void unsafeCannotForgeAPointer()
    {
        const Workspace workspace;
        const Ran ran = workspace.glassvm({"run", workspace.write("StrayUnsafe.java", fixture("StrayUnsafe.java"))});
        QCOMPARE(ran.out, "mark word 1\nnumber done 7\nclass refused\nover a reference refused\n"
                          "number as a reference refused\nlength refused\npast the end refused\nhost memory refused\n"
                          "survived 3000\n");
    }

    void theTemporaryFolderGoesWithTheProgram()
    {
        const Workspace workspace, temporary;
        workspace.write("Litter.java", "class Litter { public static void main(String[] args) throws Exception {"
                                       "System.out.print(java.io.File.createTempFile(\"left\", null).exists()); } }");
        QCOMPARE(workspace.glassvm({"run", "Litter.java"}, {}, {"TMPDIR=" + temporary.path()}).out, "true");
        QVERIFY(QDir(temporary.path()).isEmpty());
    }

    void programsCannotTellTheOverlayFromTheDisk()
    {
        const Workspace workspace;
        const auto programs = programsUnder("tests/programs/files");
        QVERIFY(!programs.empty());
        for (const JavaProgram& program : programs) {
            const Ran through = run({{glassvmPath(), "run", program.path}, program.input});
            const Ran overlay =
                run({{glassvmPath(), "trace", "-o", workspace.path("trace"), program.path}, program.input});
            QVERIFY2(through.status == 0 && overlay.status == 0, qPrintable(through.err + overlay.err));
            QCOMPARE(overlay.out, through.out);
        }
    }
};

QTEST_GUILESS_MAIN(AccessTest)
#include "AccessTest.moc"
