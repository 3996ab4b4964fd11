// What GlassVM itself reads: JDKs, their images, and jars.
#include "host/Jdk.h"
#include "Folder.h"
#include "base/Check.h"
#include "base/Random.h"
#include "base/Region.h"
#include "host/Jar.h"

#include <QTest>
#include <QtEndian>

using namespace glass;

namespace {

template <typename Action>
QString refusalOf(Action action)
{
    try {
        action();
        return "accepted";
    } catch (const InputError& error) {
        return error.what();
    }
}

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))

// The image up to the end of java.lang.Object would be tens of megabytes, so these keep only the index.
std::string indexOfImage()
{
    const auto jdk = Jdk::find();
    const u8* const bytes = jdk->image().bytes().data();
    const auto word = [&](int index) { return loadAt<u32>(bytes + 4 * index); };
    return {reinterpret_cast<const char*>(bytes), 28 + 8 * word(4) + word(5) + word(6)};
}

} // namespace

class JdkTest : public QObject {
    Q_OBJECT

private slots:
    void findsEveryClassOfEveryJdk()
    {
        int usable = 0;
        for (const JdkInstallation& installation : Jdk::installations()) {
            if (!installation.problem.empty())
                continue;
            ++usable;
            const auto jdk = Jdk::find(installation.home);
            QCOMPARE(qFromBigEndian<u16>(&jdk->findClass("java/lang/Object")->bytes[6]), jdk->highestClassVersion());
            QVERIFY(!jdk->findClass("java/lang/Objekt") && !jdk->findClass("Object") && !jdk->findClass("no/Such"));
            for (const std::string_view module : {"java.base", "java.sql"}) {
                const auto names = jdk->image().classesOf(module);
                QVERIFY(names.size() > 50);
                for (const std::string& name : names) {
                    const auto found = jdk->findClass(name);
                    QVERIFY2(found && found->module == module, name.c_str());
                    QCOMPARE(qFromBigEndian<u32>(found->bytes.data()), 0xCAFEBABE);
                }
            }
        }
        QVERIFY(usable > 0);
    }

    void refusesByNameAndOffersAnother_data()
    {
        QTest::addColumn<QString>("release");
        QTest::addColumn<QString>("reason");
        QTest::newRow("8") << "JAVA_VERSION=\"1.8.0_392\"" << "it is JDK 8 (1.8.0_392)";
        QTest::newRow("11") << "JAVA_VERSION=\"11.0.2\"" << "it is JDK 11 (11.0.2)";
        QTest::newRow("99") << "JAVA_VERSION=\"99\"" << "it is JDK 99";
        QTest::newRow("OpenJ9") << "JAVA_VERSION=\"17.0.1\"\nJVM_VARIANT=\"Openj9\"" << "OpenJ9";
        QTest::newRow("Windows") << "JAVA_VERSION=\"21\"\r\nOS_NAME=\"Windows\"\r\n" << "a JDK for Windows";
        QTest::newRow("no image") << "JAVA_VERSION=\"21\"" << "no lib/modules";
        QTest::newRow("no JDK") << "" << "there is no JDK in";
    }
    void refusesByNameAndOffersAnother()
    {
        QFETCH(QString, release);
        QFETCH(QString, reason);
        const Folder folder;
        folder.write("release", release.toStdString());
        const QString message = refusalOf([&] { Jdk::find(folder.path()); });
        VERIFY_CONTAINS(message, reason);
        VERIFY_CONTAINS(message, folder.path().c_str());
        VERIFY_CONTAINS(message, "choose it with --jdk /");
    }

    void findsAJdkInACondaEnvironment()
    {
        const Folder folder;
        folder.link("lib/jvm", Jdk::find()->home());
        QCOMPARE(Jdk::find(folder.path())->home(), Jdk::find()->home());
    }

    void refusesDamagedImages()
    {
        const Folder folder;
        const auto refusal = [&](const std::string& bytes) {
            return refusalOf([&] { JdkImage(folder.write("modules", bytes)); });
        };
        const std::string index = indexOfImage();
        VERIFY_CONTAINS(refusal(""), "empty");
        VERIFY_CONTAINS(refusal(std::string(100, 'x')), "not a module image");
        VERIFY_CONTAINS(refusal(index.substr(0, 1000)), "truncated");
        VERIFY_CONTAINS(refusal(index), "truncated");
        Random random(1);
        for (int round = 0; round < 20; ++round) {
            std::string damaged = index;
            for (size_t at = 12; at < damaged.size(); at += 1 + random.below(64))
                damaged[at] = static_cast<char>(random.next());
            VERIFY_CONTAINS(refusal(damaged), "cannot use");
        }
    }

    void readsAJarAndItsManifest()
    {
        const Folder folder;
        const Jar jar(folder.writeJar(
            "app/a.jar",
            {{"META-INF/MANIFEST.MF", "Manifest-Version: 1.0\r\nmain-class: org.exa\r\n mple.Main \r\n"
                                      "Class-Path: lib/b%20c.jar  /d.jar\r\n\r\nName: x\r\nSealed: true\r\n"},
             {"org/", ""},
             {"org/empty", ""},
             {"org/文.txt", "text"}}));
        QCOMPARE(jar.entries(), (std::vector<std::string>{"META-INF/MANIFEST.MF", "org/empty", "org/文.txt"}));
        QCOMPARE(jar.read("org/文.txt"), (std::vector<u8>{'t', 'e', 'x', 't'}));
        QVERIFY(jar.read("org/empty")->empty() && !jar.read("missing") && !jar.attribute("Sealed"));
        QCOMPARE(jar.mainClass(), "org.example.Main");
        QCOMPARE(jar.classPath(), (std::vector<std::string>{folder.path("app/lib/b c.jar"), "/d.jar"}));
    }

    void neverMisreadsADamagedJar()
    {
        const Folder folder;
        VERIFY_CONTAINS(refusalOf([&] { Jar(folder.path("none.jar")); }), "no such file");
        VERIFY_CONTAINS(refusalOf([&] { Jar(folder.write("text.jar", "hello")); }), "not a jar");
        const std::string contents = "the contents of the only entry";
        folder.writeJar("good.jar", {{"entry", contents}});
        const std::string good = folder.read("good.jar");
        int refused = 0;
        for (size_t at = 0; at < good.size(); ++at) {
            std::string damaged = good;
            damaged[at] ^= 0x55;
            try {
                if (const auto bytes = Jar(folder.write("bad.jar", damaged)).read("entry"))
                    QCOMPARE(std::string(bytes->begin(), bytes->end()), contents);
            } catch (const InputError&) {
                ++refused;
            }
        }
        QVERIFY(refused > 30);
    }
};

QTEST_GUILESS_MAIN(JdkTest)
#include "JdkTest.moc"
