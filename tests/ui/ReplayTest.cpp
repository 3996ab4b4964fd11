// Any order of seeks gives the digests and the pictures of a straight run.
#include "ui/Desk.h"

#include "base/Random.h"
#include "ui/worker/Driver.h"

#include <QDir>

using namespace glass;

namespace {

// What there is to see at one step.
struct Sight {
    Step step;
    ViewQuery query;
    u64 digest;
    QString words;
    QImage picture;
};

// A window of its own, since one that has shown other steps keeps objects where they were.
Sight look(Driver& driver, const ViewQuery& query)
{
    const auto snapshot = std::make_shared<Snapshot>(driver.capture(query, false));
    Sight sight{snapshot->at, query, driver.timeline().digest()};
    // The marks and curves of the steps ahead are known only to a machine that has been there.
    snapshot->run = {.title = snapshot->run.title, .start = snapshot->run.start, .furthest = snapshot->at};
    snapshot->hasInputAhead = snapshot->takesInput = false;

    Window window({.language = "en"});
    window.resize(1280, 720);
    window.present(snapshot);
    sight.picture = window.grab().toImage();
    sight.words = window.sentence().text;
    for (const ConsoleSpan& span : snapshot->console)
        sight.words += span.text;
    return sight;
}

void begin(Driver& driver)
{
    for (const char* line : {"a", "b", "a"})
        driver.type(line);
    driver.type(std::nullopt);
    driver.launch();
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyOrderOfSeeksShowsTheStraightRun_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<int>("seed");
        QTest::addColumn<QString>("ending");
        QTest::newRow("files, input and weak references") << "Worldly.java" << 0 << "2\n1\ntrue\n24\n";
        QTest::newRow("the same, with another schedule") << "Worldly.java" << 1 << "2\n1\ntrue\n24\n";
        QTest::newRow("monitors") << "Busy.java" << 2 << "\n";
    }

    void anyOrderOfSeeksShowsTheStraightRun()
    {
        QFETCH(QString, program);
        QFETCH(int, seed);
        QFETCH(QString, ending);
        test::useTestCache();
        const test::Workspace files;
        const std::vector<std::string> words{
            "--jdk",        test::supportedJdks().front().home.toStdString(),
            "--start-time", "2025-01-01",
            "--seed",       std::to_string(seed),
            "-Xmn1m",       files.write(program, test::fixture(program)).toStdString()};
        const Launch launch = Launch::fromArguments(words);
        Random random(seed);

        Driver straight(launch, true);
        begin(straight);
        std::vector<Sight> sights;
        while (!straight.timeline().standing().hasEnded()) {
            straight.timeline().step(1 + random.below(200));
            sights.push_back(look(straight, {.page = PageId(sights.size() % 3)}));
        }
        QCOMPARE(straight.timeline().standing().kind, Standing::Kind::Exited);
        QVERIFY2(sights.back().words.endsWith(ending), qPrintable(sights.back().words));
        QVERIFY(sights.size() > 8 && sights[0].picture != sights[3].picture);

        // Some of these seeks go into the future, and some into the past.
        Driver jumping(launch, true);
        begin(jumping);
        for (size_t round = 0; round < 2 * sights.size(); ++round) {
            const Sight& expected = sights[random.below(sights.size())];
            jumping.timeline().seek(random.below(sights.back().step));
            jumping.timeline().seek(expected.step);
            const Sight seen = look(jumping, expected.query);
            QCOMPARE(seen.digest, expected.digest);
            QCOMPARE(seen.words, expected.words);
            QVERIFY2(seen.picture == expected.picture,
                     qPrintable(QString("at step %1 of page %2").arg(seen.step).arg(raw(seen.query.page))));
        }
        QCOMPARE(QDir(files.path()).entryList(QDir::Files), QStringList{program});
    }
};

QTEST_MAIN(ReplayTest)
#include "ReplayTest.moc"
