// The commands as a script sees them: options, statuses, and the JSON of trace and state.
#include "Harness.h"
#include "session/CommandLine.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

#include <csignal>

using namespace glass;
using namespace glass::test;

namespace {

std::vector<QJsonObject> jsonLines(const QByteArray& text)
{
    std::vector<QJsonObject> objects;
    for (const QByteArray& line : text.trimmed().split('\n'))
        objects.push_back(QJsonDocument::fromJson(line).object());
    return objects;
}

// The named fields of the events that have `key` equal to `value`, one event after another.
QString fieldsOf(const std::vector<QJsonObject>& events, const QString& type, const QStringList& fields,
                 const QString& key = {}, const QJsonValue& value = {})
{
    QStringList found;
    for (const QJsonObject& event : events) {
        if (event["type"] != type || (!key.isEmpty() && event[key] != value))
            continue;
        QStringList words;
        for (const QString& field : fields)
            words << event[field].toVariant().toString();
        found << words.join(' ');
    }
    return found.join(", ");
}

CommandLine parse(const QString& text)
{
    std::vector<std::string> words;
    for (const QString& word : text.split(' '))
        words.push_back(word.toStdString());
    return parseCommandLine(words);
}

} // namespace

class CommandTest : public QObject {
    Q_OBJECT

    std::vector<QJsonObject> traceOfDemo(const QStringList& options = {})
    {
        demo_.glassvm(QStringList{"trace", "-o", "trace.jsonl"} + options + QStringList{"Demo.java"});
        return jsonLines(demo_.read("trace.jsonl"));
    }

    Workspace demo_;

private slots:
    void initTestCase() { demo_.write("Demo.java", fixture("Demo.java")); }

    void inspectsWithoutRunning()
    {
        const Workspace files;
        files.write("A.java", "class A { long f() { return 1L << 40; } }");
        files.jdkTool("javac", {"A.java"});
        files.write("Cut.class", files.read("A.class").left(20));
        files.jdkTool("jar", {"cf", "a.jar", "A.class", "Cut.class"});
        const Ran outline = files.glassvm({"inspect", "A.class"});
        QCOMPARE(outline.status, 0);
        QVERIFY(outline.out.contains("0: ldc2_w #7  // 1099511627776l"));

        const Ran json = files.glassvm({"inspect", "--json", "a.jar"});
        QCOMPARE(json.status, 1);
        QVERIFY(json.err.contains("Cut.class: ClassFormatError at offset"));
        const std::vector<QJsonObject> classes = jsonLines(json.out.toUtf8());
        QCOMPARE(classes.size(), 2U);
        QCOMPARE(classes[0]["structure"]["length"].toInt(), files.read("A.class").size());
        QCOMPARE(classes[0]["structure"]["items"][0]["value"], "0xCAFEBABE");
        QCOMPARE(classes[1]["refusal"]["message"], "Truncated class file");
        QCOMPARE(files.glassvm({"inspect", "A.java"}).status, 2);
    }

    void readsOptionsAsJavaDoes()
    {
        const CommandLine line = parse("run -Da=b=c -Dflag -ea -da:x... -Xss256k -Xmx20m -XX:SurvivorRatio=4 --seed=7 "
                                       "--start-time 2025-09-01T08:30:00.5+08:00 -cp lib Main -Xmx1 --help");
        const VmOptions& vm = line.session.vm;
        QVERIFY((vm.properties == decltype(vm.properties){{"a", "b=c"}, {"flag", ""}}));
        QVERIFY((vm.assertions == decltype(vm.assertions){{"", true}, {"x...", false}}));
        QVERIFY((vm.arguments == std::vector<std::string>{"-Xmx1", "--help"}));
        QCOMPARE(vm.stackSize, 256 * KiB);
        QCOMPARE(*vm.heap.maxSize, 20 * MiB);
        QCOMPARE(vm.heap.survivorRatio, 4U);
        QCOMPARE(vm.seed, 7U);
        QCOMPARE(*line.session.startTime, 1'756'686'600'500'000'000);
        QCOMPARE(line.session.program, "Main");
        QVERIFY((parse("state --at 5,end,0 A.java").at == std::vector<Step>{5, endStep, 0}));
        QCOMPARE(parse("A.java run").command, Command::Window);
    }

    void refusesByName_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* arguments, const char* message) {
            QTest::newRow(arguments) << arguments << message;
        };
        row("run", "no program was given");
        row("run -XX:+UseG1GC A.java", "-XX:+UseG1GC");
        row("run -XX:+PrintCompilation A.java", "-XX:+PrintCompilation is not supported");
        row("run --fast A.java", "unknown option --fast");
        row("run --collector g1 A.java", "copying, not 'g1'");
        row("run --memory-model weak A.java", "--memory-model takes sequential, not 'weak'");
        row("run --schedule cooperative A.java", "--schedule takes preemptive, not 'cooperative'");
        row("run --allow-native A.java", "--allow-native is not supported");
        row("explore A.java", "the command explore is not supported");
        row("run -Xmxlots A.java", "-Xmxlots");
        row("run -Xms64m -Xmx8m A.java", "-Xms");
        row("run -Xss1k A.java", "between 64k and 1g");
        row("run --seed -1 A.java", "--seed takes a whole number");
        row("run --max-steps 99999999999999999999 A.java", "--max-steps takes a whole number");
        row("run --start-time 2025-02-30 A.java", "--start-time takes a time");
        row("run --encoding klingon A.java", "the name of an encoding");
        row("run --add-opens java.lang A.java", "--add-opens takes MODULE/PACKAGE=TARGET");
        row("run --jdk", "--jdk needs a value");
        row("run --at 5 A.java", "--at is an option of state and render only");
        row("trace A.java", "trace needs -o FILE");
        row("trace -o t --events call,compile A.java", "not 'compile'");
        row("state --at 1,,2 A.java", "--at takes a step's number or end");
        row("state --at 1 --stress gc A.java", "--stress is an option of run and trace only");
        row("render --at 1 --page engine -o a.png A.java",
            "--page takes execution, heap, classes or classfile, not 'engine'");
        row("render --at 1 --page heap --size 1x1 -o a.png A.java", "--size takes a size");
    }

    void refusesByName()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        const Ran ran = demo_.glassvm(arguments.split(' '));
        QVERIFY2(ran.err.contains(message), qPrintable(ran.err));
        QCOMPARE(ran.status, 2);
        QCOMPARE(ran.out, "");
    }

    void helps()
    {
        const Ran ran = demo_.glassvm({"run", "--help"});
        QVERIFY(ran.out.contains("glassvm state"));
        QCOMPARE(ran.status, 0);
    }

    void tracesTheProgramsOwnEvents()
    {
        const auto events = traceOfDemo();
        double step = 0;
        for (const QJsonObject& event : events) {
            QVERIFY(event["type"].isString() && event["thread"].isString() && event["step"].toDouble(-1) >= step);
            step = event["step"].toDouble();
        }
        QCOMPARE(fieldsOf(events, "instruction", {"class", "pc", "op", "line"}, "method", "half"),
                 "Demo 0 bipush 3, Demo 2 iload_0 3, Demo 3 idiv 3");
        QCOMPARE(fieldsOf(events, "call", {"method"}, "class", "Demo"), "main, half");
        QCOMPARE(fieldsOf(events, "return", {"thread", "method", "abrupt"}, "class", "Demo"),
                 "main half true, say \"你好\" main false");
        QCOMPARE(fieldsOf(events, "throw", {"class", "method", "exception"}),
                 "Demo half java.lang.ArithmeticException");
        QCOMPARE(fieldsOf(events, "catch", {"method"}), "main");
        QCOMPARE(fieldsOf(events, "allocate", {"size", "space", "path"}, "class", "Demo$Box"),
                 "24 eden tlab, 24 eden tlab");
        QCOMPARE(fieldsOf(events, "gc", {"phase", "kind", "cause"}), "begin full System.gc(), end full System.gc()");
        const QStringList boxes = fieldsOf(events, "allocate", {"object"}, "class", "Demo$Box").split(", ");
        QCOMPARE(fieldsOf(events, "move", {"from", "to", "reason"}, "object", boxes[0].toInt()), "eden old compacted");
        QCOMPARE(fieldsOf(events, "free", {"object"}, "object", boxes[1].toInt()), boxes[1]);
        QCOMPARE(fieldsOf(events, "delegate", {"loader", "result"}, "class", "Demo$Box"),
                 "app asked, platform asked, bootstrap asked, bootstrap missed, platform missed, app found");
        QVERIFY(fieldsOf(events, "class", {"loader", "phase"}, "class", "Demo$Box")
                    .startsWith("app load, app verify, app prepare"));
        QCOMPARE(fieldsOf(events, "instruction", {"pc"}, "class", "java.io.PrintStream"), "");
    }

    void tracesEveryStepOfTheJdkOnce()
    {
        const auto events = traceOfDemo({"--scope", "all", "--events", "instruction", "--max-steps", "5000"});
        QCOMPARE(events.size(), 5000U);
        for (size_t step = 0; step < events.size(); ++step)
            QCOMPARE(events[step]["step"].toInteger(), static_cast<qint64>(step));
    }

    void reportsATraceThatCannotBeWritten()
    {
        for (const char* path : {"no/such/folder", "/dev/full"}) {
            const Ran ran = demo_.glassvm({"trace", "-o", path, "Demo.java"});
            QVERIFY2(ran.err.contains(QString("cannot write ") + path), qPrintable(ran.err));
            QCOMPARE(ran.status, 1);
        }
    }

    void showsTheStateBeforeATracedStep()
    {
        const QString divide = fieldsOf(traceOfDemo(), "instruction", {"step"}, "op", "idiv");
        const Ran ran = demo_.glassvm({"state", "--at", divide + ",end,0," + divide, "Demo.java"});
        QCOMPARE(ran.status, 0);
        const auto states = jsonLines(ran.out.toUtf8());
        QCOMPARE(states.size(), 4U);
        const QJsonObject& state = states[0];
        QCOMPARE(state["step"].toInt(), divide.toInt());
        QVERIFY(state["seekMillis"].isDouble() && state["heap"]["eden"].isObject() && state["loaders"].isArray());
        const QJsonValue frames = state["threads"][0]["frames"];
        QCOMPARE(frames[0]["method"].toString(), "half");
        QCOMPARE(frames[0]["stack"][0]["value"].toInt(), 10);
        QCOMPARE(frames[1]["locals"][1],
                 QJsonValue(QJsonObject{{"slot", 1}, {"name", "x"}, {"type", "int"}, {"value", 500}}));
        QCOMPARE(states[1]["outcome"].toString(), "exit");
        QCOMPARE(states[2]["step"].toInt(-1), 0);
        QCOMPARE(states[3]["digest"], state["digest"]);
        QVERIFY(states[1]["digest"] != state["digest"]);
    }

    void logsClassesAndCollections()
    {
        const Ran ran = demo_.glassvm({"run", "-verbose:class", "-verbose:gc", "Demo.java"});
        qsizetype position = 0;
        for (const char* text : {"[class,load] java.lang.Object source: ", "[class,load] Demo source: file:",
                                 "[class,load] Demo$Box ", "GC(0) Pause Full (System.gc())", "\n600\n"}) {
            position = ran.out.indexOf(text, position);
            QVERIFY2(position >= 0, text);
        }
    }

    void stopsAtTheStepLimit()
    {
        const Ran ran = demo_.glassvm({"run", "--max-steps", "100", "Demo.java"});
        QCOMPARE(ran.err, "glassvm: stopped after 100 steps, the limit set by --max-steps\n");
        QCOMPARE(ran.status, 4);
    }

    void goesOnWhenItsOutputIsClosed()
    {
        const Workspace folder;
        folder.write("Chatty.java",
                     "class Chatty { public static void main(String[] a) {"
                     "for (int i = 0; i < 50_000; i++) System.out.println(i); System.err.print(\"done\"); } }");
        const Ran ran = run({.command = {"/bin/sh", "-c", "\"$0\" run --jdk \"$1\" Chatty.java | head -n 1",
                                         glassvmPath(), supportedJdks().front().home},
                             .folder = folder.path()});
        QCOMPARE(ran.out, "0\n");
        QCOMPARE(ran.err, "done");
    }

    void reportsADeadlock()
    {
        const Workspace folder;
        folder.write("Stuck.java", fixture("Stuck.java"));
        const Ran ran = folder.glassvm({"run", "Stuck.java"});
        for (const char* text :
             {"glassvm: deadlock at step ", "\"main\" is parked on ", ", which \"guest\" holds\n",
              "\tat Stuck.main(Stuck.java:10)", "\"guest\" waits to lock Fork#", ", which \"main\" holds\n"})
            QVERIFY2(ran.err.contains(text), qPrintable(ran.err));
        QCOMPARE(ran.status, 3);
    }

    void anInterruptedRunLeavesNoTemporaryFolder()
    {
        useTestCache();
        const Workspace folder;
        const Workspace temporary;
        const QString program = folder.write(
            "Litter.java", "class Litter { public static void main(String[] a) throws Exception {"
                           "java.io.File.createTempFile(\"left\", null); System.out.print(1); System.in.read(); } }");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", temporary.path());
        const auto guestFolders = [&] { return QDir(temporary.path()).entryList({"glassvm-guest-*"}).size(); };
        // A test that is run in the background ignores SIGINT, and its children would too.
        const auto inherited = std::signal(SIGINT, SIG_DFL);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(glassvmPath(), {"run", "--jdk", supportedJdks().front().home, program});
        std::signal(SIGINT, inherited);
        QVERIFY(process.waitForReadyRead(120'000));
        QCOMPARE(guestFolders(), 1);
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitStatus(), QProcess::CrashExit);
        QCOMPARE(guestFolders(), 0);
    }

    void onlyRunWritesToTheDiskAndWaits()
    {
        const Workspace folder;
        folder.write("Note.java", fixture("Note.java"));
        QCOMPARE(folder.glassvm({"trace", "-o", "trace", "Note.java", "86400000"}, "first").status, 0);
        QCOMPARE(folder.glassvm({"state", "--at", "end", "Note.java", "86400000"}, "second").status, 0);
        QCOMPARE(folder.read("note"), "");
        QCOMPARE(folder.glassvm({"run", "Note.java", "1"}, "third").status, 0);
        QCOMPARE(folder.read("note"), "third");
    }
};

QTEST_GUILESS_MAIN(CommandTest)
#include "CommandTest.moc"
