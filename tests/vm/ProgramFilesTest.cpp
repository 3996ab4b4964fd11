// Files as people bring them, and what they are told when one will not do.
#include "Harness.h"
#include "base/Random.h"
#include "session/Session.h"
#include "session/SourceOutline.h"

#include <QDir>
#include <QStringEncoder>
#include <QTest>

using namespace glass;
using namespace glass::test;

using Folder = QMap<QString, QByteArray>;

namespace {

QByteArray mainPrinting(const QByteArray& declaration, const QByteArray& expression)
{
    return declaration +
           " {\n    public static void main(String[] args) throws Exception {\n"
           "        System.out.write(String.valueOf(" +
           expression +
           ").getBytes(\"UTF-8\"));\n"
           "        System.out.flush();\n    }\n}\n";
}

QByteArray greeter()
{
    return mainPrinting("public class Main", "\"你好\"");
}

QByteArray greeterIn(QStringEncoder::Encoding encoding)
{
    return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(greeter()));
}

QByteArray greeterInGbk()
{
    return greeter().replace("你好", "\xC4\xE3\xBA\xC3");
}

void fill(const Workspace& workspace, const Folder& files)
{
    for (auto file = files.begin(); file != files.end(); ++file)
        workspace.write(file.key(), file.value());
}

QString sourceLine(const QString& program, const std::string& file, size_t line)
{
    const Session session({.program = program.toStdString(), .jdk = supportedJdks().front().home.toStdString()},
                          Audience::Silent);
    const auto text = session.sources()->find(file);
    return text ? QString::fromStdString(text->lines.at(line - 1)) : "none";
}

} // namespace

class ProgramFilesTest : public QObject {
    Q_OBJECT

    Workspace built_; // a project with src, bin and jars

private slots:
    void initTestCase()
    {
        useTestCache();
        fill(built_,
             {{"src/com/app/Main.java", "package com.app;\r\n" + mainPrinting("public class Main", "Word.get()")},
              {"src/com/app/Word.java", "package com.app; class Word { static String get() { return \"你好\"; } }"},
              {"manifest", "Main-Class: com.app.Main\nClass-Path: lib/word.jar\n"}});
        built_.jdkTool("javac", {"-g:source", "-encoding", "UTF-8", "-d", "bin", "src/com/app/Main.java",
                                 "src/com/app/Word.java"});
        built_.jdkTool("jar", {"cfm", "app.jar", "manifest", "-C", "bin", "com/app/Main.class"});
        QDir(built_.path()).mkdir("lib");
        built_.jdkTool("jar", {"cf", "lib/word.jar", "-C", "bin", "com/app/Word.class"});

        const QByteArray main = built_.read("bin/com/app/Main.class");
        fill(built_, {{"下载 1/Main (1).class", main},
                      {"下载 1/Word.class", built_.read("bin/com/app/Word.class")},
                      {"cut/com/app/Main.class", main.left(main.size() / 2)},
                      {"new/com/app/Main.class", QByteArray(main).replace(6, 2, QByteArray("\0\x63", 2))},
                      {"bad/Empty.class", ""},
                      {"bad/text.jar", "not a zip file"},
                      {"bad/Main.txt", greeter()},
                      {"bad/Gbk.java", greeterInGbk()},
                      {"bad/Wide.java", greeterIn(QStringEncoder::Utf16LE).mid(2).replace("\x60\x4F\x7D\x59", "")},
                      {"bad/Typo 1.java", mainPrinting("public class Typo", "missing")},
                      {"bad/Idle.java", "class Idle { }"},
                      {"bad/Blank.java", ""},
                      {"bad/Shy.java", "class Shy { static void main(int n) { } }"}});
    }

    void runsSources_data()
    {
        QTest::addColumn<Folder>("files");
        QTest::addColumn<QStringList>("arguments");
        const auto row = [](const char* name, const Folder& files, const QStringList& arguments = {"Main.java"}) {
            QTest::newRow(name) << files << arguments;
        };
        const QByteArray word = " { public static String get() { return \"你好\"; } }";
        row("a byte-order mark", {{"Main.java", greeterIn(QStringEncoder::Utf8)}});
        row("UTF-16LE", {{"Main.java", greeterIn(QStringEncoder::Utf16LE)}});
        row("UTF-16BE", {{"Main.java", greeterIn(QStringEncoder::Utf16BE)}});
        row("CRLF", {{"Main.java", greeter().replace("\n", "\r\n")}});
        row("GBK", {{"Main.java", greeterInGbk()}}, {"--encoding", "GBK", "Main.java"});
        row("another name", {{"作业 1: $(x)/第一题 (2).JAVA", greeter()}}, {"作业 1: $(x)/第一题 (2).JAVA"});
        row("a Chinese class", {{"问候.java", mainPrinting("public class 问候", "\"你好\"")}}, {"问候.java"});
        row("main in a later class", {{"Main.java", "class Word" + word + mainPrinting("class Test", "Word.get()")}});
        row("main in a nested class",
            {{"Main.java", "class Main { " + mainPrinting("static class Test", "\"你好\"") + "}"}});
        row("an inherited main",
            {{"Main.java", "class Main extends Base { }"}, {"Base.java", mainPrinting("class Base", "\"你好\"")}});
        row("packages in one folder",
            {{"Main.java", "package a.b; import c.*;" + mainPrinting("class Main", "Word.get()")},
             {"copy of Word.java", "\xEF\xBB\xBFpackage c; public class Word" + word}});
        row("packages in their folders",
            {{"src/a/b/Main.java", "package a.b;" + mainPrinting("class Main", "c.Word.get()")},
             {"src/c/Word.java", "package c; public class Word" + word}},
            {"src/a/b/Main.java"});
        row("among other exercises",
            {{"Main.java", "class Student { }" + mainPrinting("class Main", "Word.get() /* Broken */")},
             {"Helpers.java", "class Word" + word},
             {"LastWeek.java", "public class LastWeek { } class Student { }"},
             {"Broken.java", "class Broken { \xC4 "}});
        row("a class loaded by name",
            {{"Main.java", mainPrinting("class Main", "Class.forName(\"Word\").getMethod(\"get\").invoke(null)")},
             {"Word.java", "public class Word" + word}});
        row("a resource beside it",
            {{"Main.java",
              mainPrinting("class Main",
                           "new String(Main.class.getResourceAsStream(\"word\").readAllBytes(), \"UTF-8\")")},
             {"word", "你好"}});
    }

    void runsSources()
    {
        QFETCH(Folder, files);
        QFETCH(QStringList, arguments);
        const Workspace folder;
        fill(folder, files);
        const QStringList before = QDir(folder.path()).entryList();
        const Ran ran = folder.glassvm(QStringList("run") + arguments, {}, {"LC_ALL=C"});
        QCOMPARE(ran.err, "");
        QCOMPARE(ran.out, "你好");
        QCOMPARE(QDir(folder.path()).entryList(), before);
    }

    void runsCompactSourceFiles()
    {
        if (supportedJdks().back().feature < 25)
            QSKIP("they need JDK 25");
        const Workspace folder;
        folder.write("lesson 1.java", "record Pair(int a) { }\nvoid main() { IO.print(new Pair(1)); }");
        QCOMPARE(folder.glassvm({"run", "--jdk", supportedJdks().back().home, "lesson 1.java"}).out, "Pair[a=1]");
    }

    void compilesAgainOnlyAfterAChange()
    {
        const Workspace folder;
        const auto runAndCount = [&] {
            const Ran ran = folder.glassvm({"run", "Main.java"}, {}, {"XDG_CACHE_HOME=" + folder.path("cache")});
            return ran.out + " " +
                   QString::number(
                       QDir(folder.path("cache/glassvm/programs")).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size());
        };
        fill(folder, {{"Main.java", mainPrinting("class Main", "Limits.MAX")},
                      {"Limits.java", "interface Limits { int MAX = 5; }"}});
        QCOMPARE(runAndCount(), "5 1");
        folder.write("Other.java", "class Other { }");
        QCOMPARE(runAndCount(), "5 1");
        folder.write("Limits.java", "interface Limits { int MAX = 6; }");
        QCOMPARE(runAndCount(), "6 2");
    }

    void compilesAgainAfterALibraryChanges()
    {
        const Workspace folder;
        folder.write("app/Main.java", mainPrinting("class Main", "lib.Limits.MAX"));
        for (const QByteArray limit : {"5", "6"}) {
            folder.write("Limits.java", "package lib; public interface Limits { int MAX = " + limit + "; }");
            folder.jdkTool("javac", {"-d", "classes", "Limits.java"});
            QCOMPARE(folder.glassvm({"run", "-cp", "classes", "app/Main.java"}).out, limit);
        }
    }

    void runsClasses_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("in its package") << QStringList{"bin/com/app/Main.class"};
        QTest::newRow("renamed, out of its package") << QStringList{"下载 1/Main (1).class"};
        QTest::newRow("by name") << QStringList{"-cp", "bin", "com.app.Main"};
        QTest::newRow("with a wildcard") << QStringList{"-cp", "app.jar:lib/*", "com/app/Main"};
        QTest::newRow("a jar with Class-Path") << QStringList{"app.jar"};
        QTest::newRow("-jar") << QStringList{"-jar", "app.jar"};
    }

    void runsClasses()
    {
        QFETCH(QStringList, arguments);
        const Ran ran = built_.glassvm(QStringList("run") + arguments, {}, {"LC_ALL=C"});
        QCOMPARE(ran.err, "");
        QCOMPARE(ran.out, "你好");
    }

    void aPackageDoesNotOpenTheHomeFolder()
    {
        const Workspace home;
        fill(home, {{"secret", "x"},
                    {"inbox/Main.java",
                     "package inbox;" + mainPrinting("class Main", "Main.class.getResource(\"/secret\")")}});
        home.jdkTool("javac", {"inbox/Main.java"});
        for (const char* program : {"Main.java", "Main.class"}) {
            const Invocation opening{{glassvmPath(), "run", "--jdk", supportedJdks().front().home, program},
                                     {},
                                     home.path("inbox"),
                                     {"HOME=" + home.path()}};
            QCOMPARE(run(opening).out, "null");
        }
    }

    void namesTheCause_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("message");
        const auto row = [](const QStringList& arguments, const char* message) {
            QTest::newRow(qPrintable(arguments.join(' '))) << arguments << message;
        };
        row({"Nowhere.java"}, "cannot read Nowhere.java: No such file or directory");
        row({"bad/Main.txt"}, "bad/Main.txt is not a .java, .class or .jar file");
        row({"bad/Idle"}, "there is no bad/Idle.class. To compile and run its source, name bad/Idle.java");
        row({"bad/Gbk.java"}, "Gbk.java:3: this file's encoding is not UTF-8. Save it as UTF-8, or name its encoding, "
                              "as in --encoding GBK");
        row({"bad/Wide.java"}, "--encoding UTF-16LE");
        row({"bad/Typo 1.java"}, "/bad/Typo 1.java:3: error: cannot find symbol");
        row({"bad/Idle.java"}, "Idle.java has no main method");
        row({"bad/Blank.java"}, "Blank.java has no main method");
        row({"bad/Shy.java"}, "Main method not found in class Shy");
        row({"bin/com/app/Word.class"}, "Word.class has no main method");
        row({"bad/Empty.class"}, "Empty.class: Truncated class file");
        row({"cut/com/app/Main.class"}, "Main.class: Truncated class file");
        row({"-cp", "cut", "com.app.Main"}, "Truncated class file");
        row({"new/com/app/Main.class"}, "compiled for Java 55 (class file version 99), but the JDK in ");
        row({"-cp", "new", "com.app.Main"}, "class file version 99.0");
        row({"-cp", "bin", "Nobody"}, "Could not find or load main class Nobody");
        row({"bad/text.jar"}, "text.jar");
        row({"lib/word.jar"}, "word.jar has no Main-Class in its manifest");
        row({"--jdk", "nowhere", "app.jar"}, "there is no JDK in nowhere");
        row({"--allow-path", "nowhere", "app.jar"}, "nowhere");
    }

    void namesTheCause()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, message);
        for (const QStringList& command : {QStringList{"run"}, {"state", "--at", "end"}}) {
            const Ran ran = built_.glassvm(command + arguments);
            QVERIFY2(ran.err.contains(message), qPrintable(ran.err));
            QCOMPARE(ran.status, 1);
            QCOMPARE(ran.out, "");
        }
    }

    void findsSources()
    {
        QCOMPARE(sourceLine(built_.path("bin/com/app/Main.class"), "com/app/Main.java", 1), "package com.app;");
        QCOMPARE(sourceLine(built_.path("app.jar"), "com/app/Main.java", 2), "public class Main {");
        QCOMPARE(sourceLine(built_.path("app.jar"), "../manifest", 1), "none");

        const Workspace folder;
        QVERIFY(sourceLine(folder.write("x.java", greeterIn(QStringEncoder::Utf16BE)), "Main.java", 3)
                    .contains("\"你好\""));
        if (QFile::exists(supportedJdks().front().home + "/lib/src.zip"))
            QCOMPARE(sourceLine(folder.path("x.java"), "java/util/HashMap.java", 1), "/*");
    }

    void outlinesIgnoreCommentsAndLiterals()
    {
        const SourceOutline outline(fixture("C.java").toStdString());
        QCOMPARE(outline.package, "p.q");
        QVERIFY((outline.types == std::vector<std::string>{"C", "H"}));
        QCOMPARE(outline.publicType, "C");
        QVERIFY(!outline.isCompact && outline.names.contains("r.S.max") && outline.names.contains("B.class"));
    }

    // Their names become paths in the cache.
    void outlinesOfNonsenseNameNoOtherFolder()
    {
        const char* pieces[] = {"package ", "public ", "class ", "import ", "a", ".", "..", "/",
                                "/*",       "*/",      "\"",     "\\",      "{", "}", ";",  " "};
        Random random(3);
        for (int round = 0; round < 5000; ++round) {
            std::string text;
            for (u64 count = random.below(10); count > 0; --count)
                text += pieces[random.below(std::size(pieces))];
            const SourceOutline outline(text);
            const std::string name = outline.qualified(outline.publicType.empty() ? "X" : outline.publicType);
            QVERIFY2(!name.starts_with('.') && name.find('/') == name.npos && name.find("..") == name.npos,
                     text.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(ProgramFilesTest)
#include "ProgramFilesTest.moc"
