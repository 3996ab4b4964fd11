// The guest's file system: the overlay, replay, mappings and the sandbox.
#include "Folder.h"
#include "Guest.h"
#include "base/Check.h"
#include "base/Random.h"

#include <QTest>
#include <algorithm>
#include <fcntl.h>
#include <filesystem>
#include <fmt/core.h>

using namespace glass;

namespace {

constexpr int refused = FileError::outsideSandbox;

std::string randomText(Random& random, u64 length)
{
    std::string text(length, '\0');
    std::ranges::generate(text, [&] { return static_cast<char>('a' + random.below(26)); });
    return text;
}

void furnish(const Folder& folder)
{
    Random random;
    folder.write("a", randomText(random, 40'000));
    folder.write("b/a", "short");
    folder.write("b/b/c", randomText(random, 17'000));
    folder.link("b/c", "b/c");
}

// Does one random thing and describes what came of it.
std::string randomOperation(Guest& guest, Random& random)
{
    const auto path = [&] {
        std::string text(1, static_cast<char>('a' + random.below(3)));
        while (random.below(5) < 2)
            text += std::array{"/a", "/b", "/c", "/b", "/../b"}[random.below(5)];
        return text;
    };
    const std::string first = path(), second = path();
    const int descriptor = 3 + static_cast<int>(random.below(3));
    const u64 number = random.below(random.below(2) ? 100 : 50'000), choice = random.below(17);
    constexpr int flags[] = {
        O_RDONLY, O_RDWR, O_RDWR | O_CREAT, O_WRONLY | O_CREAT | O_TRUNC, O_RDWR | O_APPEND, O_RDWR | O_CREAT | O_EXCL};
    const auto describe = [](const FileStatus& status) {
        return status.isFolder() ? "folder"
                                 : fmt::format("{:o} {} {}", status.mode & S_IFMT, status.size, status.links);
    };
    Files& files = guest.files;
    std::string result;
    const int error = errorOf([&] {
        switch (choice) {
        case 0:
        case 1: result = std::to_string(files.open(first, flags[number % std::size(flags)])); break;
        case 2: files.close(descriptor); break;
        case 3: result = std::to_string(qHash(QByteArray::fromStdString(guest.read(descriptor, number)), 0)); break;
        case 4: guest.write(descriptor, randomText(random, number)); break;
        case 5: files.seek(descriptor, static_cast<i64>(number)); break;
        case 6: files.resize(descriptor, static_cast<i64>(number)); break;
        case 7: result = describe(files.status(descriptor)); break;
        case 8: result = describe(files.status(first, number % 2 ? Links::Follow : Links::DontFollow)); break;
        case 9: files.makeFolder(first, 0777); break;
        case 10: files.removeFolder(first); break;
        case 11: files.unlink(first); break;
        case 12: files.rename(first, second); break;
        case 13: files.makeLink(first, second); break;
        case 14: files.makeHardLink(first, second); break;
        case 15:
            if (files.status(first).isRegular())
                files.setMode(first, number % 8 * 0100);
            files.checkAccess(first, static_cast<int>(number / 8 % 8));
            break;
        default:
            for (const auto names = files.list(first); const std::string& name : std::set(names.begin(), names.end()))
                result += name + " ";
        }
    });
    return fmt::format("{}({}, {}, {}, {}) = {} error {}", choice, first, second, descriptor, number, result, error);
}

std::vector<std::string> randomRun(Guest& guest, u64 seed, int length = 150)
{
    Random random(seed);
    std::vector<std::string> results(length);
    std::ranges::generate(results, [&] { return randomOperation(guest, random); });
    return results;
}

void addBothModes()
{
    QTest::addColumn<bool>("writesThrough");
    QTest::newRow("overlay") << false;
    QTest::newRow("through") << true;
}

Writes currentMode()
{
    QFETCH(bool, writesThrough);
    return writesThrough ? Writes::Through : Writes::Overlay;
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void overlayBehavesLikeTheDiskAndLeavesItAlone()
    {
        const Folder untouched;
        furnish(untouched);
        const std::string before = untouched.read("a") + untouched.read("b/c");
        size_t successes = 0;
        for (u64 seed = 0; seed < 150; ++seed) {
            const Folder real;
            furnish(real);
            Guest through({.workingFolder = real.path(), .writes = Writes::Through, .history = false});
            Guest overlay({.workingFolder = untouched.path()});
            const auto expected = randomRun(through, seed), actual = randomRun(overlay, seed);
            for (size_t index = 0; index < expected.size(); ++index) {
                QCOMPARE(actual[index].c_str(), expected[index].c_str());
                successes += expected[index].ends_with("error 0");
            }
        }
        QVERIFY(successes > 3000);
        QCOMPARE(untouched.read("a") + untouched.read("b/c"), before);
        QVERIFY(!untouched.has("c"));
    }

    void replaysAfterTheDiskHasChanged_data() { addBothModes(); }
    void replaysAfterTheDiskHasChanged()
    {
        for (u64 seed = 0; seed < 20; ++seed) {
            const Folder folder;
            furnish(folder);
            Guest guest({.workingFolder = folder.path(), .writes = currentMode()});
            randomRun(guest, seed, 20);
            const Host::State start = guest.host.capture(nullptr);
            const auto entropy = [&] { return guest.read(guest.files.open("/dev/urandom", O_RDONLY), 16); };
            const auto results = randomRun(guest, seed + 100);
            const std::string bytes = entropy();
            const u64 digest = guest.digest();

            for (const char* name : {"a", "b", "c"})
                std::filesystem::remove_all(folder.path(name));
            guest.host.restore(start);
            QCOMPARE(randomRun(guest, seed + 100), results);
            QCOMPARE(entropy(), bytes);
            QCOMPARE(guest.digest(), digest);
            QVERIFY(std::filesystem::is_empty(folder.path()));
            QVERIFY(entropy() != bytes);
        }
    }

    void anAbandonedFutureLeavesNothing()
    {
        const Folder folder;
        folder.write("input", "old");
        Guest guest({.workingFolder = folder.path()});
        const Host::State start = guest.host.capture(nullptr);
        const u64 digest = guest.digest();
        guest.writeFile("output", guest.readFile("input"));
        QVERIFY(guest.digest() != digest);

        folder.write("input", "newer");
        guest.host.restore(start);
        guest.host.forgetFuture();
        QCOMPARE(guest.digest(), digest);
        QVERIFY(!guest.files.find("output"));
        QCOMPARE(guest.readFile("input"), "newer");
    }

    void checkpointsShareUnchangedPages()
    {
        const Folder folder;
        Guest guest({.workingFolder = folder.path()});
        const int file = guest.files.open("big", O_WRONLY | O_CREAT);
        guest.write(file, std::string(4 * MiB, 'x'));
        const Host::State first = guest.host.capture(nullptr);
        guest.write(file, "more");
        QVERIFY(first.bytesNotIn(nullptr) > 4 * MiB);
        QVERIFY(guest.host.capture(&first).bytesNotIn(&first) < 64 * KiB);
    }

    void savesWhatWasWritten()
    {
        const Folder folder, saved;
        furnish(folder);
        Guest guest({.workingFolder = folder.path()});
        guest.write(guest.files.open("a", O_WRONLY | O_APPEND), "!");
        guest.writeFile("b/new", guest.readFile("b/a"));
        guest.writeFile(std::string(Surroundings::temporaryFolder) + "/scratch", "x");
        QCOMPARE(guest.host.saveOverlay(saved.path()), (std::vector{saved.path("a"), saved.path("b/new")}));
        QCOMPARE(saved.read("a"), folder.read("a") + "!");
        QCOMPARE(saved.read("b/new"), "short");
        guest.host.saveOverlay(folder.path());
        QCOMPARE(folder.read("a"), saved.read("a"));
        QVERIFY_THROWS_EXCEPTION(InputError, guest.host.saveOverlay(saved.path("a")));
    }

    void mappingsAndTheFileStayInStep_data() { addBothModes(); }
    void mappingsAndTheFileStayInStep()
    {
        const Folder folder;
        folder.write("file", "0123456789");
        Guest guest({.workingFolder = folder.path(), .writes = currentMode()});
        const int file = guest.files.open("file", O_RDWR);
        const auto map = [&](MapMode mode, u64 position, u64 length) {
            return guest.host.memory().writable(guest.files.map(file, mode, position, length), length);
        };
        u8* const left = map(MapMode::ReadWrite, 0, 6);
        u8* const right = map(MapMode::ReadWrite, 4, 6);
        u8* const inner = map(MapMode::ReadOnly, 1, 2);
        u8* const copy = map(MapMode::Private, 0, 10);
        left[1] = 'L', left[4] = 'l', right[1] = 'r', copy[2] = 'P';
        QCOMPARE(inner[0], 'L');
        QCOMPARE(guest.readFile("file"), "0L23lr6789");
        guest.write(file, "W");
        QCOMPARE(left[0], 'W');
        right[5] = 'E';
        guest.host.finish(0, 0);
        QCOMPARE(folder.read("file"), currentMode() == Writes::Through ? "WL23lr678E" : "0123456789");
    }

    void linksAndDotsDoNotLeadOut_data() { addBothModes(); }
    void linksAndDotsDoNotLeadOut()
    {
        const Folder folder;
        folder.write("work/inside", "in");
        folder.write("secret/key", "key");
        folder.write("work2/key", "key");
        folder.link("work/out", "../secret");
        folder.link("work/dangling", "../secret/new");
        folder.link("work/loop", "loop");
        Guest guest({.workingFolder = folder.path("work"), .writes = currentMode()});
        Files& files = guest.files;
        files.makeLink(folder.path("secret/key"), "made");
        for (const std::string& path :
             std::vector<std::string>{"../secret/key", "../work2/key", "out/key", "made", "dangling", "out/none/x",
                                      "out/key/x", "out/../secret/key", folder.path("secret/key")}) {
            QCOMPARE(errorOf([&] { guest.readFile(path); }), refused);
            QCOMPARE(errorOf([&] { guest.writeFile(path, "x"); }), refused);
            QCOMPARE(errorOf([&] { files.status(path); }), refused);
            QCOMPARE(errorOf([&] { files.setMode(path, 0); }), refused);
        }
        QCOMPARE(errorOf([&] { files.list(".."); }), refused);
        QCOMPARE(errorOf([&] { files.unlink("out/key"); }), refused);
        QCOMPARE(errorOf([&] { files.makeFolder("../new", 0777); }), refused);
        QCOMPARE(errorOf([&] { files.rename("inside", "out/moved"); }), refused);
        QCOMPARE(errorOf([&] { files.rename("../work", "self"); }), refused);
        QCOMPARE(errorOf([&] { files.makeHardLink("out/key", "alias"); }), refused);
        QCOMPARE(errorOf([&] { files.status("loop"); }), ELOOP);
        QCOMPARE(errorOf([&] { files.makeFolder(folder.path(), 0777); }), EEXIST);
        QCOMPARE(guest.readFile("../work/inside"), "in");
        QVERIFY(folder.read("secret/key") == "key" && !folder.has("secret/new"));
        QVERIFY(QString(FileError{refused}.message().c_str()).contains("--allow-path"));

        Guest allowed(
            {.workingFolder = folder.path("work"), .allowedPaths = {folder.path("secret")}, .writes = currentMode()});
        allowed.writeFile("dangling", allowed.readFile("out/key"));
        QCOMPARE(allowed.readFile("../secret/new"), "key");
        QVERIFY_THROWS_EXCEPTION(InputError, Guest({.allowedPaths = {folder.path("none")}}));
    }

    void theClassPathAndTheJdkAreReadOnly()
    {
        const Folder folder;
        folder.write("work/x", "");
        folder.write("secret/key", "key");
        folder.write("app/classes/resource", "resource");
        folder.writeJar("app/app-1.jar",
                        {{"META-INF/MANIFEST.MF", "Class-Path: ../lib/lib.jar classes/ ../secret/ ../secret/key\n"}});
        folder.writeJar("store/lib-2.jar", {{"META-INF/MANIFEST.MF", "Class-Path: ../app/app-1.jar\n"}});
        folder.link("links/app.jar", "../app/app-1.jar");
        folder.link("lib/lib.jar", "../store/lib-2.jar");
        folder.write("jdk/release", "JAVA_VERSION=\"17\"");
        folder.link("jdk/lib/modules", Jdk::find()->image().path());
        folder.write("etc/java/security", "policy");
        folder.link("jdk/conf", "../etc/java");
        Guest guest({.workingFolder = folder.path("work"), .classPath = "../links/app.jar"},
                    Jdk::find(folder.path("jdk")));

        for (const char* path : {"../links/app.jar", "../lib/lib.jar", "../app/classes/resource",
                                 "../jdk/conf/security", "../etc/java/security"}) {
            QCOMPARE(guest.readFile(path), folder.read(std::string("work/") + path));
            QCOMPARE(errorOf([&] { guest.writeFile(path, ""); }), refused);
            QCOMPARE(errorOf([&] { guest.files.makeHardLink(path, "alias"); }), refused);
        }
        QCOMPARE(errorOf([&] { guest.readFile("../secret/key"); }), refused);
        QCOMPARE(errorOf([&] { guest.readFile("../jdk/conf/../../secret/key"); }), refused);
    }

    void theTemporaryFolderIsPrivate_data() { addBothModes(); }
    void theTemporaryFolderIsPrivate()
    {
        const Folder parent, work;
        const QByteArray before = qgetenv("TMPDIR");
        qputenv("TMPDIR", parent.path().c_str());
        const auto putBack = qScopeGuard([&] { qputenv("TMPDIR", before); });
        {
            const std::string path = std::string(Surroundings::temporaryFolder) + "/file";
            const HostSettings settings{.workingFolder = work.path(), .writes = currentMode()};
            Guest one(settings), other(settings);
            one.writeFile(path, "mine");
            QCOMPARE(one.readFile(path), "mine");
            QCOMPARE(errorOf([&] { other.readFile(path); }), ENOENT);
            QCOMPARE(std::filesystem::is_empty(parent.path()), currentMode() == Writes::Overlay);
        }
        QVERIFY(std::filesystem::is_empty(parent.path()));
    }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "FilesTest.moc"
