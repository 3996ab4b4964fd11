// The heap under real programs: its layouts against HotSpot's, and what the views read from it.
#include "Harness.h"
#include "base/Random.h"
#include "inspect/HeapScript.h"
#include "session/Session.h"

#include <QRegularExpression>
#include <QTest>

using namespace glass;
using namespace glass::test;

namespace {

// Each System.gc() is a place to stop and look.
constexpr const char* shop = R"(
import java.lang.ref.*;
public class Shop {
    static class Item { Item next; }
    static Item[] shelf = new Item[3];
    public static void main(String[] args) {
        byte[] small = new byte[256 << 10];
        byte[] large = new byte[4 << 20];
        shelf[2] = new Item();
        byte[] dead = new byte[1 << 20];
        dead = null;
        dead = new byte[4 << 20];

        Item list = null;
        for (int i = 0; i < 50_000; i++) { Item item = new Item(); item.next = list; list = item; }
        SoftReference<long[]> cache = new SoftReference<>(new long[100]);
        System.gc();
    }
})";

struct Witness : StepWitness {
    HeapScript script;
    void observe(const Vm& vm, const Event& event) override { script.observe(vm, event); }
};

QString nameOf(const HeapObject& object)
{
    return QString::fromStdString(object.label.type) + ':' + QString::number(object.size);
}

ObjectId firstOfType(const HeapView& heap, std::string_view type)
{
    for (const SpaceView& space : heap.spaces)
        for (const HeapObject& object : space.objects)
            if (object.label.type == type)
                return object.label.id;
    return ObjectId::None;
}

// Chains of classes with random fields, and a main that prints where each field lies.
QByteArray programWithRandomClasses()
{
    const char* types[] = {"boolean", "byte", "char", "short", "int", "float", "long", "double", "Object", "Object"};
    Random random(1);
    QString classes;
    QString names;
    for (u64 index = 0; index < 300; ++index) {
        classes +=
            QString("class C%1 extends %2 {").arg(index).arg(index % 4 == 0 ? "Object" : QString("C%1").arg(index - 1));
        for (u64 field = random.below(6); field > 0; --field)
            classes += QString(" %1 f%2;").arg(types[random.below(std::size(types))]).arg(field);
        classes += " }\n";
        names += QString("C%1.class, ").arg(index);
    }
    return (classes + R"(
public class Offsets {
    public static void main(String[] args) throws Exception {
        var door = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
        door.setAccessible(true);
        var unsafe = (sun.misc.Unsafe) door.get(null);
        for (Class<?> type : new Class<?>[] {%1})
            for (var field : type.getDeclaredFields())
                System.out.println(field + " " + unsafe.objectFieldOffset(field));
    }
})")
        .arg(names)
        .toUtf8();
}

} // namespace

class HeapViewTest : public QObject {
    Q_OBJECT

private slots:
    void laysOutFieldsAsHotSpotDoes()
    {
        const Workspace workspace;
        workspace.jdkTool("javac", {workspace.write("Offsets.java", programWithRandomClasses())});
        for (const TestJdk& jdk : supportedJdks()) {
            const Ran expected = run({{jdk.tool("java"), "-cp", workspace.path(), "Offsets"}});
            QVERIFY(expected.out.count('\n') > 500);
            const Ran actual = run({{glassvmPath(), "run", "--jdk", jdk.home, "-cp", workspace.path(), "Offsets"}});
            QVERIFY2(actual.status == 0, qPrintable(jdk.home + ": " + actual.err));
            QCOMPARE(actual.out.split('\n'), expected.out.split('\n'));
        }
    }

    // Kilobytes before and after each collection, young then old. They are HotSpot 17's, less what its start-up
    // leaves alive.
    void repeatsTheTextbookExperiments_data()
    {
        QTest::addColumn<QString>("flag");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("sizes");
        const QString tenuring =
            "a = new byte[M / 4]; b = new byte[4 * M]; c = new byte[4 * M]; c = null; c = new byte[4 * M];";
        const QString fifteen = "-XX:MaxTenuringThreshold=15";
        QTest::newRow("Eden first")
            << fifteen << "a = new byte[2 * M]; b = new byte[2 * M]; c = new byte[2 * M]; d = new byte[4 * M];"
            << "6307>0 0>6144";
        QTest::newRow("pretenuring") << "-XX:PretenureSizeThreshold=3145728" << "a = new byte[4 * M]; System.gc();"
                                     << "163>0 4096>4096";
        QTest::newRow("threshold 1") << "-XX:MaxTenuringThreshold=1" << tenuring << "4515>256 0>4096 4352>0 4096>4352";
        QTest::newRow("threshold 15") << fifteen << tenuring << "4515>256 0>4096 4352>256 4096>4096";
        QTest::newRow("dynamic age") << fifteen << "d = new byte[M / 4];" + tenuring
                                     << "4771>512 0>4096 4608>0 4096>4608";
        QTest::newRow("guarantee holds") << fifteen
                                         << "a = new byte[2 * M]; b = new byte[2 * M]; c = new byte[2 * M]; for (int i "
                                            "= 0; i < 4; i++) { a = null; a = new byte[2 * M]; a = null; }"
                                         << "6307>0 0>4096 6305>0 4096>4096";
        QTest::newRow("guarantee fails") << fifteen
                                         << "var k = new Object[7]; for (int i = 0; i < 7; i++) k[i] = new byte[2 * M];"
                                         << "6307>0 0>6144 6305>4096 6144>8192";
        QTest::newRow("promotion fails") << fifteen
                                         << "a = new byte[8 * M]; a = null; var k = new Object[4]; for (int i = 0; i < "
                                            "4; i++) k[i] = new byte[2 * M];"
                                         << "6307>0 8192>6144";
    }
    void repeatsTheTextbookExperiments()
    {
        QFETCH(QString, flag);
        QFETCH(QString, code);
        const Workspace workspace;
        workspace.write("Try.java", ("public class Try { static final int M = 1 << 20; public static void "
                                     "main(String[] args) { byte[] a, b, c, d; " +
                                     code + "} }")
                                        .toUtf8());
        const Ran ran = workspace.glassvm({"run", "-Xmx20m", "-Xms20m", "-Xmn10m", flag, "-Xlog:gc+heap", "Try.java"});
        QStringList sizes;
        for (const QRegularExpressionMatch& match :
             QRegularExpression(R"((?:DefNew|Tenured): (\d+)K\S*->(\d+)K)").globalMatch(ran.out))
            sizes << match.captured(1) + '>' + match.captured(2);
        QTEST(sizes.join(' '), "sizes");
    }

    void startUpObjectsLowerTheThresholdOnlyInEden()
    {
        const Workspace workspace;
        workspace.write("Shop.java", shop);
        for (const auto& [place, threshold] : {std::pair{"runtime", 15}, {"eden", 1}}) {
            const Ran ran = workspace.glassvm(
                {"run", "-Xmx20m", "-Xms20m", "-Xmn10m", "--jdk-objects", place, "-Xlog:gc+age=debug", "Shop.java"});
            QVERIFY2(ran.out.contains(
                         QString("GC(0) Desired survivor size 524288 bytes, new threshold %1 (").arg(threshold)),
                     qPrintable(ran.out + ran.err));
        }
    }

    void scriptsCollectionsAndExplainsObjects()
    {
        useTestCache();
        const Workspace workspace;
        const std::vector<std::string> arguments{"-Xmx20m",
                                                 "-Xms20m",
                                                 "-Xmn10m",
                                                 "--jdk",
                                                 supportedJdks().front().home.toStdString(),
                                                 workspace.write("Shop.java", shop).toStdString()};
        Session session(parseCommandLine(arguments).session, Audience::Window);
        Timeline& timeline = session.startTimeline(
            {.witnessed = HeapScript::types, .makeWitness = [](const Vm&) { return std::make_unique<Witness>(); }});
        timeline.restart();
        timeline.runTo(MarkKind::Collection);

        const auto step = timeline.lastStep();
        const HeapScript& script = static_cast<const Witness&>(*step->witness).script;
        QCOMPARE(script.collections.size(), 1U);
        const CollectionScript& young = script.collections[0];
        QStringList moves;
        for (const ObjectMoved& move : young.moves)
            if (young.objectOf(move).label.type != "String[]")
                moves << nameOf(young.objectOf(move)) + (move.to == SpaceKind::Old ? " old" : " to") +
                             QString::number(raw(move.phase));
        QCOMPARE(moves, (QStringList{"byte[]:262160 to0", "byte[]:4194320 old0", "Item[]:32 to1", "Item:16 to2"}));
        QCOMPARE(young.freed.size(), 1U);
        QCOMPARE(nameOf(*young.before.find(young.freed[0])), "byte[]:1048592");
        QVERIFY(young.before.find(young.freed[0])->isGarbage());
        QCOMPARE(script.allocations.size(), 1U);

        const u64 digest = timeline.digest();
        const Lifeline item = viewHeap(timeline.vm(), {firstOfType(young.after, "Item")}).subject->lifeline;
        QCOMPARE(item.root, Lifeline::Root::Static);
        QCOMPARE(item.holder + '.' + item.variable, "Shop.shelf");
        QCOMPARE(item.links.size(), 2U);
        QCOMPARE(item.links[1].via, "[2]");
        QCOMPARE(timeline.digest(), digest);

        timeline.runTo(MarkKind::Collection);
        const HeapView heap = viewHeap(timeline.vm());
        u64 items = 0;
        for (const SpaceView& space : heap.spaces) {
            QVERIFY(space.objects.size() < 100);
            for (const ClassTally& type : space.classes)
                items += type.name == "Item" ? type.all.count : 0;
        }
        QCOMPARE(items, 50'001U);

        const HeapSubject cached = *viewHeap(timeline.vm(), {firstOfType(heap, "long[]")}).subject;
        QCOMPARE(cached.reachable, Reachable::Softly);
        QCOMPARE(cached.lifeline.variable, "cache");
        QCOMPARE(cached.lifeline.links.back().via, "referent");

        // The first of the list is made just after the array that started the young collection.
        const Lifeline tail =
            viewHeap(timeline.vm(), {ObjectId(raw(script.allocations[0].object) + 1)}).subject->lifeline;
        QCOMPARE(tail.variable, "list");
        QCOMPARE(tail.links.size(), 4U);
        QCOMPARE(tail.links[2].skipped, 49'996U);
    }
};

QTEST_GUILESS_MAIN(HeapViewTest)
#include "HeapViewTest.moc"
