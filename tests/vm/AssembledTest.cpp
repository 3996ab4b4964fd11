// Classes that no compiler would write must load, link, run and fail as they do on HotSpot.
#include "Harness.h"
#include "classfile/ClassAssembler.h"
#include "classfile/RandomCode.h"

#include <QTest>

using namespace glass::test;

class AssembledTest : public QObject {
    Q_OBJECT

private slots:
    void agrees_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QStringList>("options");
        for (const char* file : {"format", "verifier", "opcodes", "linking", "random"})
            QTest::newRow(file) << file << QStringList();
        QTest::newRow("opcodes under stress") << "opcodes" << QStringList{"--stress", "gc"};
        QTest::newRow("random under stress") << "random" << QStringList{"--stress", "gc"};
    }

    void agrees()
    {
        QFETCH(QString, file);
        QFETCH(QStringList, options);
        const Workspace workspace;
        workspace.jdkTool("javac", {"-d", ".", GLASSVM_SOURCE_DIR "/tests/vm/RunAssembled.java"});
        QStringList arguments{"-cp", workspace.path(), "RunAssembled"};
        const std::vector<AssembledClass> classes =
            file == "random" ? assemble(randomClass(1, 400)) : assembleFile(file.toStdString());
        for (const auto& [name, bytes, expectation] : classes) {
            arguments << name.c_str();
            workspace.write(arguments.last() + ".class",
                            {reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)});
        }

        const Ran expected = run({QStringList{supportedJdks().front().tool("java")} + arguments});
        QVERIFY2(expected.status == 0 && expected.out.count('\n') >= std::ssize(classes), qPrintable(expected.err));
        const Ran actual = workspace.glassvm(QStringList{"run"} + options + arguments);
        QVERIFY2(actual.status == 0, qPrintable(actual.out.right(500) + actual.err));

        const QStringList actualLines = actual.out.split('\n');
        const QStringList expectedLines = expected.out.split('\n');
        for (qsizetype line = 0; line < expectedLines.size(); ++line)
            if (actualLines.value(line) != expectedLines[line])
                qWarning("\nHotSpot: %s\nGlassVM: %s", qPrintable(expectedLines[line]),
                         qPrintable(actualLines.value(line)));
        QVERIFY(actualLines == expectedLines);
    }
};

QTEST_GUILESS_MAIN(AssembledTest)
#include "AssembledTest.moc"
