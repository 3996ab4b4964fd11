#include "Opened.h"
#include "base/Random.h"
#include "engine/Machine.h"
#include "timeline/Checkpoints.h"

#include <QTest>

#include <set>
#include <thread>

using namespace glass;
using namespace glass::test;

namespace {

std::string summaryOf(const std::shared_ptr<const LastStep>& step)
{
    if (!step)
        return "none";
    const StepView& view = step->view;
    std::string text = std::to_string(step->from) + "-" + std::to_string(step->to) + " " +
                       nameOf(view.start.frame.method) + " " + std::to_string(raw(view.outcome)) + " " +
                       std::to_string(view.collections) + view.nextThread;
    for (const ValueView& result : view.results)
        text += " " + textOf(result);
    return text;
}

std::string summaryOf(const Marks& marks)
{
    std::string text;
    for (const MarkKind kind : {MarkKind::Collection, MarkKind::ClassLoad, MarkKind::Exception})
        for (const Mark& mark : marks.of(kind))
            text += std::to_string(mark.step) + mark.name + " ";
    return text;
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { useTestCache(); }

    void everyWayToAStepGivesOneState_data()
    {
        QTest::addColumn<u64>("seed");
        QTest::addColumn<u64>("memoryCap");
        QTest::newRow("by time slice") << u64{0} << 512 * MiB;
        QTest::newRow("seed 1") << u64{1} << 512 * MiB;
        QTest::newRow("seed 2, with little room for checkpoints") << u64{2} << 6 * MiB;
    }

    void everyWayToAStepGivesOneState()
    {
        QFETCH(u64, seed);
        QFETCH(u64, memoryCap);
        const std::vector<std::string> flags{"-Xmn1m", "--seed", std::to_string(seed)};
        Random random(seed);

        // Single steps, noting what each was and the digest at some of them.
        Opened stepped(fixture("Busy.java"), flags);
        std::vector<Step> visible;
        std::map<Step, std::string> happened;
        std::map<Step, u64> digests;
        std::set<ThreadId> threads;
        for (Timeline& timeline = stepped.timeline;; timeline.step()) {
            visible.push_back(timeline.now());
            happened[timeline.now()] = summaryOf(timeline.lastStep());
            if (random.below(40) == 0 || timeline.standing().hasEnded())
                digests[timeline.now()] = timeline.digest();
            if (timeline.standing().hasEnded())
                break;
            threads.insert(timeline.vm().schedule.current);
        }
        QVERIFY2(stepped.timeline.standing().kind == Standing::Kind::Exited,
                 stepped.timeline.standing().message.c_str());
        QCOMPARE(threads.size(), 4U);
        QVERIFY(stepped.timeline.marks().of(MarkKind::Collection).size() >= 2);
        QVERIFY(digests.size() > 20);

        // Another machine runs straight through, then jumps about.
        Opened jumping(fixture("Busy.java"), flags, {.memoryCap = memoryCap});
        Timeline& timeline = jumping.timeline;
        timeline.run();
        QCOMPARE(timeline.now(), visible.back());
        QCOMPARE(timeline.digest(), digests.at(visible.back()));
        QCOMPARE(summaryOf(timeline.marks()), summaryOf(stepped.timeline.marks()));
        for (int round = 0; round < 25; ++round) {
            const auto [step, digest] = *std::next(digests.begin(), static_cast<int>(random.below(digests.size())));
            timeline.seek(step);
            QCOMPARE(timeline.digest(), digest);
            QCOMPARE(summaryOf(timeline.lastStep()), happened.at(step));

            const auto here = std::ranges::find(visible, step);
            const auto back = std::min<std::ptrdiff_t>(here - visible.begin(), static_cast<int>(random.below(6)));
            for (int count = 1; count <= back; ++count) {
                timeline.stepBack();
                QCOMPARE(timeline.now(), here[-count]);
                QCOMPARE(summaryOf(timeline.lastStep()), happened.at(timeline.now()));
            }
            timeline.step(static_cast<u64>(back));
            QCOMPARE(timeline.now(), step);
            QCOMPARE(timeline.digest(), digest);
            QVERIFY(timeline.checkpointBytes() <= memoryCap);
        }
        timeline.seek(endStep);
        QCOMPARE(jumping.console(), stepped.console());
        QCOMPARE(summaryOf(timeline.marks()), summaryOf(stepped.timeline.marks()));
    }

    void steppingThroughTheJdkChangesNothing()
    {
        Opened running(fixture("Recursive.java"));
        running.timeline.run();

        Opened stepped(fixture("Recursive.java"));
        Timeline& timeline = stepped.timeline;
        timeline.setScope(Scope::All);
        timeline.seek(*timeline.start() - 500);
        while (!timeline.standing().hasEnded()) {
            const Step before = timeline.now();
            timeline.step();
            QCOMPARE(timeline.now(), before + 1);
        }
        QCOMPARE(timeline.standing().status, 24);
        QCOMPARE(timeline.digest(), running.timeline.digest());
        QCOMPARE(summaryOf(timeline.marks()), summaryOf(running.timeline.marks()));
        timeline.stepBack();
        QCOMPARE(timeline.now(), *timeline.end() - 1);
    }

    void stepsOverAndOutOfRecursion()
    {
        Opened opened(fixture("Recursive.java"));
        Timeline& timeline = opened.timeline;
        QCOMPARE(opened.frame().method->name, "main");
        QCOMPARE(opened.frame().pc, 0);
        QVERIFY(!timeline.lastStep());
        timeline.stepBack();
        QCOMPARE(timeline.now(), *timeline.start());

        const u32 mainDepth = opened.depth();
        while (opened.depth() < mainDepth + 2)
            timeline.step();
        timeline.stepBack(); // at the call of factorial(3)
        const u16 call = opened.frame().pc;
        timeline.stepOver();
        QCOMPARE(opened.depth(), mainDepth + 1);
        QCOMPARE(opened.frame().pc, call + 3);
        timeline.stepOut();
        QCOMPARE(opened.depth(), mainDepth);
        timeline.stepOut();
        QCOMPARE(timeline.standing().status, 24);

        timeline.seekVisible(timeline.now() - 1); // inside System.exit
        QCOMPARE(opened.depth(), mainDepth);
        timeline.seekVisible(0);
        QCOMPARE(timeline.now(), *timeline.start());
    }

    void runsToTheNextEvent()
    {
        Opened opened(fixture("Busy.java"), {"-Xmn1m"});
        Timeline& timeline = opened.timeline;
        timeline.runTo(MarkKind::ClassLoad);
        QVERIFY(timeline.now() > *timeline.start());
        timeline.runTo(MarkKind::Collection);
        QCOMPARE(timeline.lastStep()->view.collections, 1U);
        const Mark first = timeline.marks().of(MarkKind::Collection).front();
        QVERIFY(first.step >= timeline.lastStep()->from && first.step < timeline.now());
        QVERIFY(first.before.eden > 700 * KiB);
        QCOMPARE(first.after.eden, 0U);
        timeline.runTo(MarkKind::Exception);
        QCOMPARE(timeline.lastStep()->view.outcome, StepView::Outcome::Threw);
        QCOMPARE(timeline.marks().of(MarkKind::Exception).back().name, "java.lang.IllegalStateException");
    }

    void pausesWhatNeverEnds_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<bool>("returnsToOwnCode");
        QTest::newRow("a loop") << QByteArray("for (int i = 0; ; i++) { }") << true;
        QTest::newRow("collections") << QByteArray("for (int i = 0; ; i++) if (i > 2_000_000) System.gc();") << true;
        QTest::newRow("a sleep") << QByteArray("while (true) Thread.sleep(1_000_000_000);") << true;
        QTest::newRow("the JDK") << QByteArray("new java.util.Random(1).ints().sum();") << false;
    }

    void pausesWhatNeverEnds()
    {
        QFETCH(QByteArray, body);
        QFETCH(bool, returnsToOwnCode);
        Opened opened("class Endless { public static void main(String[] a) throws Exception { " + body + " } }");
        Timeline& timeline = opened.timeline;
        std::jthread user([&] {
            QTest::qSleep(300);
            timeline.cancel();
        });
        timeline.run();
        QCOMPARE(timeline.standing().kind, Standing::Kind::Paused);
        QCOMPARE(opened.frame().has(Frame::Own), returnsToOwnCode);

        const Step paused = timeline.now();
        timeline.step();
        QCOMPARE(timeline.now(), paused);
        timeline.resume();
        timeline.stepBack();
        QVERIFY(timeline.now() < paused && opened.frame().has(Frame::Own));
    }

    void showsOutputDuringASleep()
    {
        Opened* current = nullptr;
        const auto pauseAtOutput = [&] {
            if (current && current->console() == "tick")
                current->timeline.cancel();
        };
        Opened opened("class Clock { public static void main(String[] a) throws Exception {"
                      "System.out.print(\"tick\"); Thread.sleep(86_400_000); } }",
                      {}, {.onProgress = pauseAtOutput});
        Timeline& timeline = opened.timeline;
        timeline.seek(endStep); // a seek never waits
        QCOMPARE(timeline.standing().kind, Standing::Kind::Exited);
        timeline.stepBack();
        timeline.restart();
        current = &opened;
        timeline.run();
        QCOMPARE(opened.console(), "tick");
    }

    void stepsOutOfMainIntoAnotherThread()
    {
        Opened opened("class Late extends Thread { public void run() { try { sleep(5); } catch (Exception e) { } }"
                      "public static void main(String[] a) { new Late().start(); } }");
        opened.timeline.stepOut();
        QCOMPARE(opened.timeline.standing().kind, Standing::Kind::Paused);
        QCOMPARE(opened.frame().method->name, "run");
    }

    void asksForInputOnce()
    {
        Opened opened(fixture("Echo.java"));
        Timeline& timeline = opened.timeline;
        timeline.run();
        QCOMPARE(timeline.standing().kind, Standing::Kind::WaitingForInput);
        timeline.stepBack();
        QCOMPARE(timeline.standing().kind, Standing::Kind::Paused);
        timeline.step();
        QCOMPARE(timeline.standing().kind, Standing::Kind::WaitingForInput);
        opened.terminal().supplyInput("a\n");
        timeline.step();
        QVERIFY(opened.frame().has(Frame::Own));
        QCOMPARE(textOf(timeline.lastStep()->view.results.at(0)), "97");
        timeline.run();
        const u64 digest = timeline.digest();

        timeline.restart();
        QCOMPARE(opened.console(), "");
        timeline.run();
        QCOMPARE(opened.console(), "?a\nb");
        QCOMPARE(timeline.digest(), digest);

        timeline.restart();
        timeline.forgetFuture();
        QCOMPARE(timeline.furthest(), timeline.now());
        timeline.run();
        QCOMPARE(timeline.standing().kind, Standing::Kind::WaitingForInput);
        opened.terminal().supplyInput("x\n");
        timeline.run();
        QCOMPARE(opened.console(), "?x\ny");
    }

    void aFailureStopsOnlyTheRun()
    {
        struct Faulty : StepWitness {
            void observe(const Vm&, const Event&) override { failCheck("no method is entered"); }
        };
        Opened opened(fixture("Recursive.java"), {},
                      {.witnessed = EventTypes::of<MethodEntered>(),
                       .makeWitness = [](const Vm&) { return std::make_unique<Faulty>(); }});
        Timeline& timeline = opened.timeline;
        timeline.step();
        timeline.step();
        QCOMPARE(timeline.standing().kind, Standing::Kind::Failed);
        const QString message = QString::fromStdString(timeline.standing().message);
        QVERIFY2(message.contains("no method is entered") && message.contains("step") && message.contains("Recursive"),
                 qPrintable(message));
        timeline.restart();
        QCOMPARE(timeline.standing().kind, Standing::Kind::Paused);
    }

    void stopsAtTheStepLimit()
    {
        Opened opened("class Spin { public static void main(String[] a) { while (true) { } } }",
                      {"--max-steps", "3000000"});
        opened.timeline.run();
        QCOMPARE(opened.timeline.standing().kind, Standing::Kind::StepLimit);
        opened.timeline.stepBack();
        QCOMPARE(opened.timeline.now(), 2'999'999U);
    }

    void checkpointsThinOutWithDistance()
    {
        Opened opened(
            "class Churn { static Object o; public static void main(String[] a) { while (true) o = new int[99]; } }");
        constexpr Step stride = 4000;
        opened.timeline.seek(0);
        Machine& machine = opened.session.machine();
        machine.events().detach();
        Checkpoints checkpoints(machine, 48 * MiB);
        const auto replayTo = [&](Step target) { return target - checkpoints.atOrBefore(target).step(); };
        while (machine.step() < 300 * stride) {
            machine.run(machine.step() + stride);
            checkpoints.add(machine);
            QVERIFY(checkpoints.bytes() <= 48 * MiB);
            QCOMPARE(replayTo(machine.step()), 0U); // the present's is never the one to go
        }
        QVERIFY(checkpoints.count() < 150);
        QCOMPARE(checkpoints.atOrBefore(0).step(), 0U);
        // Far from the present they are spread evenly.
        const Step meanGap = machine.step() / checkpoints.count();
        for (Step target = 0; target < machine.step(); target += stride)
            QVERIFY(replayTo(target) <= 4 * meanGap);
    }

    void marksStayBoundedAndKeepTheirCount()
    {
        Marks marks;
        Random random(7);
        constexpr u64 total = 100'000;
        Step step = 0;
        for (u64 number = 0; number < total; ++number)
            marks.add({.step = step += random.below(1000),
                       .collection = number == 777 ? CollectionKind::Full : CollectionKind::Young});
        const std::vector<Mark>& kept = marks.of(MarkKind::Collection);
        QVERIFY(kept.size() <= Marks::limitPerKind && kept.size() > Marks::limitPerKind / 4);
        QVERIFY(std::ranges::is_sorted(kept, {}, &Mark::step));
        u64 count = 0;
        for (const Mark& mark : kept)
            count += mark.count;
        QCOMPARE(count, total);
        QCOMPARE(std::ranges::count(kept, CollectionKind::Full, &Mark::collection), 1);
    }
};

QTEST_GUILESS_MAIN(TimelineTest)
#include "TimelineTest.moc"
