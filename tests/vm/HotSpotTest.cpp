// Every program under tests/programs must print what it prints on HotSpot, and exit with the same status: on each
// supported JDK, and on the oldest under each kind of stress. GLASSVM_PROGRAMS=gc/ keeps those whose name has that.
#include "Harness.h"

#include <QRegularExpression>
#include <QTest>
#include <QThreadPool>

#include <future>

using namespace glass::test;

class HotSpotTest : public QObject {
    Q_OBJECT

    struct Comparison {
        QString name;
        bool stressed;
        std::shared_future<Ran> expected;
        std::shared_future<Ran> actual;
    };

    // The runs go ahead on every core, and each row waits for its own.
    std::shared_future<Ran> queue(std::function<Ran()> job)
    {
        const auto task = std::make_shared<std::packaged_task<Ran()>>(std::move(job));
        std::shared_future<Ran> result = task->get_future();
        pool_.start([task] { (*task)(); });
        return result;
    }

    QString classesFor(const TestJdk& jdk) const { return classes_.filePath(QString::number(jdk.feature)); }

    void queueComparisons(const JavaProgram& program, const TestJdk& jdk)
    {
        const QString classes = classesFor(jdk);
        const QString name = QString("%1 on %2").arg(program.name).arg(jdk.feature);
        const auto expected = queue([=] { return runOnHotSpot(program, jdk, classes); });
        comparisons_.push_back({name, false, expected, queue([=] { return runOnGlassVm(program, jdk, classes); })});
        if (jdk.feature != supportedJdks().front().feature)
            return;
        if (program.name.startsWith("gc/"))
            for (const QString collector : {"mark-sweep", "mark-compact", "copying"})
                comparisons_.push_back({name + " with " + collector, true, expected, queue([=] {
                                            return runOnGlassVm(program, jdk, classes,
                                                                {"--collector", collector, "--stress", "gc"});
                                        })});
        for (const QString stress : {"gc", "switch", "checkpoint"})
            comparisons_.push_back({name + " under stress " + stress, true, expected,
                                    queue([=] { return runOnGlassVm(program, jdk, classes, {"--stress", stress}); })});
    }

    QTemporaryDir classes_;
    QThreadPool pool_;
    std::vector<Comparison> comparisons_;

private slots:
    void initTestCase()
    {
        std::vector<JavaProgram> programs = programsUnder("tests/programs");
        std::erase_if(programs, [](const JavaProgram& program) {
            return !program.name.contains(qEnvironmentVariable("GLASSVM_PROGRAMS"));
        });
        QVERIFY(!programs.empty());

        std::vector<std::shared_future<Ran>> compilations;
        for (const TestJdk& jdk : supportedJdks())
            compilations.push_back(queue([=, this] { return compileEach(programs, jdk, classesFor(jdk)); }));
        for (const auto& compilation : compilations)
            QVERIFY2(compilation.get().status == 0, qPrintable(compilation.get().err));

        for (const TestJdk& jdk : supportedJdks())
            for (const JavaProgram& program : programs)
                if (program.leastJdk <= jdk.feature)
                    queueComparisons(program, jdk);
    }

    void agrees_data()
    {
        QTest::addColumn<size_t>("index");
        for (size_t index = 0; index < comparisons_.size(); ++index)
            QTest::newRow(qPrintable(comparisons_[index].name)) << index;
    }

    void agrees()
    {
        QFETCH(size_t, index);
        const Comparison& comparison = comparisons_[index];
        const Ran& expected = comparison.expected.get();
        const Ran& actual = comparison.actual.get();
        QVERIFY2(expected.status >= 0 && !expected.out.isEmpty(), qPrintable("on HotSpot: " + expected.err));
        QVERIFY2(
            actual.status == expected.status,
            qPrintable(
                QString("status %1, not %2: %3").arg(actual.status).arg(expected.status).arg(actual.err.left(2000))));
        const QStringList actualLines = actual.out.split('\n');
        const QStringList expectedLines = expected.out.split('\n');
        for (qsizetype line = 0; line < std::max(actualLines.size(), expectedLines.size()); ++line)
            QCOMPARE(actualLines.value(line, "(no line)"), expectedLines.value(line, "(no line)"));
        if (comparison.stressed)
            QVERIFY2(QRegularExpression("stressed at (\\d+) points").match(actual.err).captured(1).toInt() >= 100,
                     qPrintable(actual.err));
    }
};

QTEST_GUILESS_MAIN(HotSpotTest)
#include "HotSpotTest.moc"
