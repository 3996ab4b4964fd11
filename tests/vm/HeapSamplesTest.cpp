// The samples of samples/heap do what they say, and the views of objects read them rightly.
#include "Harness.h"
#include "inspect/HeapTables.h"
#include "inspect/ObjectBytes.h"
#include "inspect/Retention.h"
#include "inspect/RootGraph.h"
#include "runtime/Vm.h"
#include "session/Session.h"

#include <QTest>

#include <set>

using namespace glass;
using namespace glass::test;

namespace {

QString pathOf(const QString& sample)
{
    return GLASSVM_SOURCE_DIR "/samples/heap/" + sample + ".java";
}

SessionOptions optionsFor(const QString& path, const QStringList& more)
{
    useTestCache();
    std::vector<std::string> words;
    for (const QString& word :
         JavaProgram(path).flags + more + QStringList{"--jdk", supportedJdks().front().home, path})
        words.push_back(word.toStdString());
    return parseCommandLine(words).session;
}

struct Run {
    explicit Run(const QString& path, const QStringList& more = {})
        : session(optionsFor(path, more), Audience::Silent), timeline(session.startTimeline()), vm(timeline.vm())
    {
        timeline.restart();
    }

    // To the `return` of main, where its variables still hold their objects.
    void finish()
    {
        timeline.run();
        timeline.stepBack();
    }

    QString output()
    {
        QString text;
        for (const ConsolePiece& piece :
             session.host().outside().terminal().transcript(0, session.host().consoleLength()))
            text += QString::fromStdString(piece.text);
        return text;
    }

    // Y is a young collection, y one that was declined, y! one whose promotion failed, and F a full one.
    QString collections() const
    {
        QStringList words;
        for (const CollectionRecord& record : *vm.heap.state().history)
            words << (record.end.kind == CollectionKind::Full ? "F"
                                                              : std::array{"Y", "y", "y!"}[raw(record.end.outcome)]);
        return words.join(' ');
    }

    // Those of the program, in the order of their births.
    std::vector<Ref> objects(std::string_view type = {}) const
    {
        std::vector<Ref> found;
        forEachObject(vm.heap, [&](Ref object, u32) {
            if (ownerOf(vm.objects.idOf(object)) == Owner::Program &&
                (type.empty() || labelOf(vm, object).type == type))
                found.push_back(object);
        });
        std::ranges::sort(found, {}, [&](Ref object) { return vm.objects.idOf(object); });
        return found;
    }

    // Each byte array of a quarter of a megabyte or more: its kilobytes, the initial of its space, and its age.
    QString arrays() const
    {
        QStringList words;
        for (const Ref array : objects("byte[]"))
            if (const u64 size = vm.heap.sizeOf(array) / KiB; size >= 256)
                words << QString::number(size) + "ESOR"[raw(vm.heap.spaceOf(array))] +
                             (vm.heap.spaceOf(array) == SpaceKind::Survivor
                                  ? QString::number(vm.objects.mark(array).age())
                                  : "");
        return words.join(' ');
    }

    Session session;
    Timeline& timeline;
    const Vm& vm;
};

QString textOf(const ByteLayout& layout)
{
    QString text;
    for (const ByteLayout::Part& part : layout.parts)
        if (part.kind == ByteLayout::Part::Kind::Field)
            text += QString::fromStdString(part.name) + QString::number(part.offset) + ' ';
    return text + "= " + QString::number(layout.size);
}

QString textOf(const std::optional<LifeStory>& story)
{
    if (!story)
        return "unborn";
    QString text = story->birth ? QString("%1@%2").arg(story->birth->place.c_str()).arg(story->birth->step) : "";
    for (const LifeStory::Chapter& chapter : story->chapters)
        text += QString(" %1@%2").arg("MCQF"[raw(chapter.kind)]).arg(chapter.step);
    return text;
}

QString withoutSteps(const QString& text)
{
    QStringList words;
    for (const QString& word : text.split(' '))
        words << word.section('@', 0, 0);
    return words.join(' ');
}

constexpr const char* shapes = R"(
public class Shapes {
    static class Eight { boolean z; byte b; short s; char c; int i; float f; long l; double d; }
    static class Mixed { byte b; Object r; long l; int i; }
    static class Gap { long l; Object r; }
    static class A { long l; }
    static class B extends A { int i; }
    static class P { int i; Object p; }
    static class Q extends P { int j; Object q; }
    public static void main(String[] args) {
        Object[] all = {new Eight(), new Mixed(), new Gap(), new B(), new Q(), new int[3], new Gap[3]};
    }
})";

constexpr const char* tangle = R"(
public class Tangle {
    Tangle left, right;
    static Tangle first;
    public static void main(String[] args) {
        var random = new java.util.Random(7);
        Tangle[] all = new Tangle[120];
        for (int i = 0; i < all.length; i++) all[i] = new Tangle();
        for (Tangle each : all) {
            if (random.nextInt(4) > 0) each.left = all[random.nextInt(all.length)];
            if (random.nextInt(4) > 0) each.right = all[random.nextInt(all.length)];
        }
        first = new Tangle();
        first.left = all[0];
        first.right = new Tangle();
        first.right.left = all[1];
        first.right.right = all[2];
        java.util.Arrays.fill(all, null);
    }
})";

} // namespace

class HeapSamplesTest : public QObject {
    Q_OBJECT

private slots:
    void samplesKeepTheirWord_data()
    {
        QTest::addColumn<QString>("collections");
        QTest::addColumn<QString>("arrays");
        QTest::addColumn<QString>("output");
        const QString error = "java.lang.OutOfMemoryError: ";
        const auto row = [](const char* name, const QString& collections, const QString& arrays,
                            const QString& output = {}) { QTest::newRow(name) << collections << arrays << output; };
        row("EdenFirst", "Y", "2048O 2048O 2048O 4096E");
        row("Pretenuring", "", "4096O");
        row("TenureAtOne", "Y Y", "256O 4096O 4096E");
        row("TenureAtFifteen", "Y Y", "256S2 4096O 4096E");
        row("DynamicAge", "Y Y", "256O 256O 4096O 4096E");
        row("GuaranteeHolds", "Y Y", "2048O 2048O 2048E");
        row("GuaranteeFails", "Y y F", "2048O 2048O 2048O 2048O 2048E 2048E 2048E");
        row("PromotionFailure", "y! F", "2048O 2048O 2048O 2048E");
        row("Fragmentation", "F F F", "1024O 1024O 1024O 1024O", error + "Java heap space\n");
        row("SlotReuse", "F F", "");
        row("Leak", "F", "1024O 1024O 1024O 1024O");
        row("ThreadLocalLeak", "F", "1024O");
        row("FourReferences", "F Y F F", "", "soft kept\nweak cleared\nphantom cleared\nsoft cleared\n");
        row("SelfRescue", "F F", "", "alive\ndead\n");
        row("Intern", "F", "", "true\nfalse\n");
        row("DirectMemory", "F", "", "4194304\n");
        row("OutOfHeap", "Y y F F F", "2048O 2048O 2048O 2048O 2048E 2048E 2048E", error + "Java heap space\n");
        row("OutOfMetaspace", "F", "", error + "Metaspace\n");
        row("OutOfDirectMemory", "F", "",
            error + "Cannot reserve 3145728 bytes of direct buffer memory (allocated: 9437184, limit: 10485760)\n");
        row("OutOfThreads", "", "",
            "256\n" + error +
                "unable to create native thread: possibly out of memory or process/resource limits reached\n");
    }

    void samplesKeepTheirWord()
    {
        Run run(pathOf(QTest::currentDataTag()));
        run.finish();
        QTEST(run.output(), "output");
        QTEST(run.collections(), "collections");
        QTEST(run.arrays(), "arrays");
    }

    void compactionCuresFragmentation()
    {
        Run run(pathOf("Fragmentation"), {"--collector=mark-compact"});
        run.finish();
        QCOMPARE(run.output(), "it fits\n");
    }

    void eachThreadHasItsOwnTlab()
    {
        Run run(pathOf("TwoTlabs"));
        run.finish();
        const Tlab& mains = run.vm.thread(ThreadId::Main).tlab;
        const std::vector<Ref> arrays = run.objects("long[]");
        QCOMPARE(arrays.size(), 3);
        QCOMPARE(std::ranges::count_if(arrays,
                                       [&](Ref array) { return raw(array) >= mains.start && raw(array) < mains.top; }),
                 2);
    }

    void aSlotHoldsItsObjectUntilItIsReused()
    {
        Run run(pathOf("SlotReuse"));
        run.timeline.runTo(MarkKind::Collection);
        QCOMPARE(run.arrays(), "4096O");
    }

    // As measured on HotSpot 17: by default, with -XX:-UseCompressedOops, and with no compressed class pointers too.
    void laysOutWithAndWithoutCompressedPointers()
    {
        const Workspace workspace;
        Run run(workspace.write("Shapes.java", shapes));
        run.finish();
        const auto layoutsOf = [](const Run& in, const char* type) {
            const ObjectBytes bytes = bytesOf(in.vm, in.objects(type).at(0));
            return QStringList{textOf(bytes.actual), textOf(bytes.wideReferences), textOf(bytes.wide)}.join(" | ");
        };
        const QString eight = "i12 l16 d24 f32 s36 c38 z40 b41 = 48 | i12 l16 d24 f32 s36 c38 z40 b41 = 48 | l16 d24 "
                              "i32 f36 s40 c42 z44 b45 = 48";
        QCOMPARE(layoutsOf(run, "Eight"), eight);
        QCOMPARE(layoutsOf(run, "Mixed"), "i12 l16 b24 r28 = 32 | i12 l16 b24 r32 = 40 | l16 i24 b28 r32 = 40");
        QCOMPARE(layoutsOf(run, "Gap"), "r12 l16 = 24 | l16 r24 = 32 | l16 r24 = 32");
        QCOMPARE(layoutsOf(run, "B"), "i12 l16 = 24 | i12 l16 = 24 | l16 i24 = 32");
        QCOMPARE(layoutsOf(run, "Q"), "i12 p16 j20 q24 = 32 | i12 p16 j24 q32 = 40 | i16 j20 p24 q32 = 40");
        QCOMPARE(layoutsOf(run, "int[]"), "[0]16 [1]20 [2]24 = 32 | [0]16 [1]20 [2]24 = 32 | [0]24 [1]28 [2]32 = 40");
        QCOMPARE(layoutsOf(run, "Gap[]"), "[0]16 [1]20 [2]24 = 32 | [0]16 [1]24 [2]32 = 40 | [0]24 [1]32 [2]40 = 48");

        Run sample(pathOf("EightPrimitives"));
        sample.finish();
        QCOMPARE(layoutsOf(sample, "EightPrimitives"), eight);
        QVERIFY(bytesOf(sample.vm, sample.objects("EightPrimitives").at(0)).mark.hash() != 0);
    }

    void retainedSizeIsWhatWouldBeLost()
    {
        const Workspace workspace;
        Run run(workspace.write("Tangle.java", tangle));
        run.finish();
        const std::vector<Ref> all = run.objects("Tangle");
        const auto reachedWithout = [&](Ref removed) {
            std::set<Ref> reached{Ref::Null, removed};
            for (std::vector<Ref> pending{all.at(120)}; !pending.empty();) {
                const Ref next = pending.back();
                pending.pop_back();
                if (reached.insert(next).second)
                    pending.insert(pending.end(),
                                   {run.vm.objects.get<Ref>(next, 12), run.vm.objects.get<Ref>(next, 16)});
            }
            reached.erase(Ref::Null);
            reached.erase(removed);
            return reached;
        };
        const std::set<Ref> alive = reachedWithout(Ref::Null);
        QVERIFY(alive.size() > 40);
        for (const Ref object : alive)
            QCOMPARE(retainedBy(run.vm.heap, object).bytes, 24 * (alive.size() - reachedWithout(object).size()));
    }

    void countingWouldKeepADeadCycle()
    {
        Run run(pathOf("DeadCycle"));
        run.timeline.runTo(MarkKind::Collection);
        QCOMPARE(run.objects("Node").size(), 2);
        run.timeline.stepBack();
        const RootGraph graph = viewRootGraph(run.vm);
        QList<u32> counts;
        for (const Ref node : run.objects("Node"))
            counts << graph.standings.at(run.vm.objects.idOf(node)).count;
        QCOMPARE(counts, (QList<u32>{1, 1, 1, 1, 0}));
        QCOMPARE(graph.garbage.count, 3);
        QCOMPARE(graph.keptByCounting.count, 2);
    }

    void followsReferencesToTheirQueue()
    {
        using enum ReferenceView::State;
        Run run(pathOf("FourReferences"));
        const auto states = [&] {
            std::vector<ReferenceView::State> found;
            for (const ReferenceView& reference : viewReferences(run.vm).references.items)
                found.push_back(reference.state);
            return found;
        };
        run.timeline.runTo(MarkKind::Collection);
        QCOMPARE(states(), (std::vector{Active, Pending, Pending}));
        run.timeline.stepBack();
        QCOMPARE(states(), (std::vector{Active, Active, Active}));
        const Lifeline path = lifelineOf(run.vm, Reachability(run.vm.heap), run.objects("Item").at(2));
        QCOMPARE(path.links.front().strength, Reachable::Strongly);
        QCOMPARE(path.links.back().strength, Reachable::Weakly);
        run.timeline.step(4);
        QCOMPARE(states(), (std::vector{Active, Enqueued, Enqueued}));
        QCOMPARE(viewReferences(run.vm).queues.at(0).references.count, 2);
    }

    void showsAThreadLocalsStaleEntry()
    {
        Run run(pathOf("ThreadLocalLeak"));
        run.finish();
        const std::vector<ReferenceView> references = viewReferences(run.vm).references.items;
        QCOMPARE(references.size(), 1);
        QCOMPARE(references[0].referent.id, ObjectId::None);
        QCOMPARE(references[0].held.length, MiB);
    }

    void followsAnObjectThroughFinalization()
    {
        Run run(pathOf("SelfRescue"));
        QString stages;
        ObjectId object = ObjectId::None;
        for (; !run.timeline.standing().hasEnded(); run.timeline.step()) {
            const ReferencesView view = viewReferences(run.vm);
            for (size_t stage = 0; stage < view.finalization.size(); ++stage) {
                if (view.finalization[stage].count != 0 && !stages.endsWith("RQFA"[stage])) {
                    stages += "RQFA"[stage];
                    object = view.finalization[stage].items[0].id;
                }
            }
        }
        QCOMPARE(stages, "RQAF");
        QCOMPARE(withoutSteps(textOf(run.timeline.lifeStoryOf(object))), "SelfRescue.java:15 Q M F");
    }

    void listsClassesStringsAndBuffers()
    {
        Run strings(pathOf("Intern"));
        const auto interned = [&] {
            return std::ranges::count(viewHeapTables(strings.vm).strings.items, "\"glassware\"",
                                      [](const auto& each) { return each.label.literal; });
        };
        strings.timeline.runTo(MarkKind::Collection);
        QCOMPARE(interned(), 0);
        strings.timeline.stepBack();
        QCOMPARE(interned(), 1);

        Run buffers(pathOf("DirectMemory"));
        buffers.timeline.runTo(MarkKind::Collection);
        QCOMPARE(viewHeapTables(buffers.vm).directUsed, 12 * MiB);
        buffers.finish();
        QCOMPARE(viewHeapTables(buffers.vm).directUsed, 4 * MiB);

        Run leak(pathOf("Leak"));
        leak.finish();
        const ClassTally largest = viewHeapTables(leak.vm).histogram.at(0);
        QCOMPARE(largest.name, "byte[]");
        QCOMPARE(largest.all.bytes, 4 * (MiB + 16));
    }

    void aLifeStoryIsTheSameFromEitherSide()
    {
        Run forwards(pathOf("TenureAtOne"));
        Run backwards(pathOf("TenureAtOne"));
        backwards.finish();
        const ObjectId id = backwards.vm.objects.idOf(backwards.objects("byte[]").at(0));
        const std::optional<LifeStory> whole = backwards.timeline.lifeStoryOf(id);
        QCOMPARE(withoutSteps(textOf(whole)), "TenureAtOne.java:9 M M");
        QCOMPARE(whole->chapters[1].move.reason, MoveReason::Age);
        QCOMPARE(whole->chapters[1].step, backwards.timeline.marks().of(MarkKind::Collection).at(1).step);

        std::map<Step, QString> told;
        for (; !forwards.timeline.standing().hasEnded(); forwards.timeline.step())
            told[forwards.timeline.now()] = textOf(forwards.timeline.lifeStoryOf(id));
        QCOMPARE(told.at(whole->birth->step), "unborn");
        QVERIFY(told.at(whole->birth->step + 1) != "unborn");
        for (auto step = told.rbegin(); step != told.rend(); ++step) {
            backwards.timeline.seek(step->first);
            QCOMPARE(textOf(backwards.timeline.lifeStoryOf(id)), step->second);
            QCOMPARE(backwards.timeline.now(), step->first);
        }
    }

    void aRequestedCollectionIsALoggedInput()
    {
        Run run(pathOf("TenureAtFifteen"));
        Timeline& timeline = run.timeline;
        timeline.run();
        const Step plainEnd = timeline.now();
        timeline.restart();
        timeline.step(3);
        const Step asked = timeline.now();
        const u64 before = timeline.digest();
        timeline.collect(CollectionKind::Young);
        timeline.collect(CollectionKind::Young);
        QCOMPARE(timeline.now(), asked + 2);
        QCOMPARE(run.arrays(), "256S2");
        QVERIFY(timeline.lastStep()->isRequestedCollection && !timeline.end());
        const u64 after = timeline.digest();
        timeline.run();
        const u64 atEnd = timeline.digest();
        QCOMPARE(timeline.now(), plainEnd + 2);

        timeline.seek(asked + 2);
        QCOMPARE(timeline.digest(), after);
        timeline.stepBack();
        timeline.stepBack();
        QCOMPARE(timeline.digest(), before);
        timeline.restart();
        timeline.step(5);
        QCOMPARE(timeline.digest(), after);
        timeline.run();
        QCOMPARE(timeline.digest(), atEnd);
        QCOMPARE(run.collections(), "Y Y Y Y");

        timeline.seek(asked);
        timeline.collect(CollectionKind::Full);
        timeline.run();
        QCOMPARE(run.collections(), "F Y Y");
        QCOMPARE(timeline.marks().of(MarkKind::Collection).size(), 3);
        QCOMPARE(timeline.marks().of(MarkKind::Collection)[0].step, asked);
    }
};

QTEST_GUILESS_MAIN(HeapSamplesTest)
#include "HeapSamplesTest.moc"
