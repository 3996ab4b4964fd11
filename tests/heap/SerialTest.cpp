// The heap against figures measured on HotSpot 17 with -XX:+UseSerialGC.
#include "base/Check.h"
#include "heap/GcLog.h"
#include "heap/Layout.h"
#include "heap/MockRuntime.h"
#include "heap/Reachability.h"
#include "heap/Walk.h"

#include <QTest>

using namespace glass;

namespace {

const std::string textbook = "-Xms20M -Xmx20M -Xmn10M -XX:SurvivorRatio=8 ";

// "young Y before->after O before->after" for each collection, in whole megabytes or in `unit`.
QStringList collectionsOf(const MockRuntime& vm, u64 unit = MiB)
{
    QStringList lines;
    for (const CollectionRecord& record : *vm.heap.state().history) {
        const char* youngNames[] = {"young", "declined", "failed"};
        lines << QString("%1 Y %2->%3 O %4->%5")
                     .arg(record.end.kind == CollectionKind::Full ? "full" : youngNames[raw(record.end.outcome)])
                     .arg(record.usedBefore.young() / unit)
                     .arg(record.end.used.young() / unit)
                     .arg(record.usedBefore.old / unit)
                     .arg(record.end.used.old / unit);
    }
    return lines;
}

std::vector<FieldSpec> fieldsOf(std::string_view descriptors)
{
    std::vector<FieldSpec> fields;
    for (const char code : descriptors)
        fields.push_back({BasicType(raw(BasicType::Boolean) + std::string_view("ZCFDBSIJL").find(code))});
    return fields;
}

// The textbook's tenuring experiment, with `quarters` small arrays.
void runTenuringExperiment(MockRuntime& vm, int quarters)
{
    for (int count = 0; count < quarters; ++count)
        vm.keep(vm.makeBytes(MiB / 4));
    vm.keep(vm.makeBytes(4 * MiB));
    vm.makeBytes(4 * MiB);
    vm.keep(vm.makeBytes(4 * MiB));
}

} // namespace

class SerialTest : public QObject {
    Q_OBJECT

private slots:
    void sizesGenerations_data()
    {
        QTest::addColumn<QList<u64>>("kilobytes"); // Eden, a survivor, old, maxMemory()
        QTest::newRow(textbook.c_str()) << QList<u64>{8192, 1024, 10240, 19456};
        QTest::newRow("-Xms20M -Xmx20M") << QList<u64>{5504, 640, 13696, 19840};
        QTest::newRow("-Xms21M -Xmx21M") << QList<u64>{6080, 704, 15040, 21824};
        QTest::newRow("-Xms8M -Xmx8M") << QList<u64>{2176, 256, 5504, 7936};
        QTest::newRow("-Xmx8M -Xmn1M") << QList<u64>{896, 64, 7168, 8128};
        QTest::newRow("-Xms32M -Xmx32M -XX:NewRatio=3 -XX:SurvivorRatio=6") << QList<u64>{6144, 1024, 24576, 31744};
        QTest::newRow("-Xms16M -Xmx64M") << QList<u64>{4416, 512, 10944, 63360};
        QTest::newRow("-Xmx8M -XX:NewRatio=20") << QList<u64>{1024, 128, 6912, 8064};
    }
    void sizesGenerations()
    {
        const MockRuntime vm(QTest::currentDataTag());
        const GenerationSizes sizes = vm.heap.capacity();
        QTEST((QList<u64>{sizes.eden / KiB, sizes.survivor / KiB, sizes.old / KiB, vm.heap.maxMemory() / KiB}),
              "kilobytes");
    }

    void refusesBadOptions_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("-Xmx1M") << "at least 2m";
        QTest::newRow("-Xmx4g") << "must fit in 3g";
        QTest::newRow("-Xmx20mb") << "-Xmx20mb: the value must be a size";
        QTest::newRow("-Xmx") << "must be a size";
        QTest::newRow("-Xmx-5m") << "must be a size";
        QTest::newRow("-Xmx99999999999t") << "too large";
        QTest::newRow("-Xms64m -Xmx32m") << "larger than the maximum";
        QTest::newRow("-Xmn32m -Xmx32m") << "must be smaller than";
        QTest::newRow("-Xmn100k") << "at least 192k";
        QTest::newRow("-XX:MaxTenuringThreshold=17") << "from 0 to 16";
        QTest::newRow("-XX:SurvivorRatio=0") << "from 1 to";
        QTest::newRow("-XX:-UseSerialGC") << "only collector";
    }
    void refusesBadOptions()
    {
        QFETCH(QString, cause);
        try {
            const MockRuntime vm(QTest::currentDataTag());
            QFAIL("accepted");
        } catch (const InputError& error) {
            QVERIFY2(QString(error.what()).contains(cause), error.what());
        }
    }

    void fillsTheLargestHeapsAddresses()
    {
        const MockRuntime vm("-Xmx3g -Xmn3000m -XX:SurvivorRatio=1");
        QVERIFY(u64{vm.heap.state().runtimeBottom} + Heap::runtimeSpaceLimit < Objects::addressSpace);
        QVERIFY(vm.heap.state().runtimeBottom > vm.heap.state().old.end);
    }

    void laysOutFields_data()
    {
        QTest::addColumn<QList<u32>>("offsets"); // of each class's fields, superclass first; then the size
        QTest::newRow("") << QList<u32>{16};
        QTest::newRow("ZBSCIFJD") << QList<u32>{40, 41, 36, 38, 12, 32, 16, 24, 48};
        QTest::newRow("BLJI") << QList<u32>{24, 28, 16, 12, 32};
        QTest::newRow("JL") << QList<u32>{16, 12, 24};
        QTest::newRow("J I") << QList<u32>{16, 12, 24};
        QTest::newRow("B B B") << QList<u32>{12, 13, 14, 16};
        QTest::newRow("IL IL") << QList<u32>{12, 16, 20, 24, 32};
    }
    void laysOutFields()
    {
        Layout layout;
        QList<u32> offsets;
        for (const QString& fields : QString(QTest::currentDataTag()).split(' ')) {
            layout = layOutInstance(layout, fieldsOf(fields.toStdString()));
            offsets += QList<u32>(layout.offsets.begin(), layout.offsets.end());
        }
        QTEST(offsets << layout.size, "offsets");
    }

    void adjoinsReferencesAsJdk25Does()
    {
        const Layout layout =
            layOutInstance(layOutInstance({}, fieldsOf("IL")), fieldsOf("IL"), {.adjoinReferences = true});
        QCOMPARE(layout.offsets, (std::vector<u32>{24, 20}));
        QCOMPARE(layout.referenceOffsets, (std::vector<u32>{16, 20}));
    }

    void padsContendedFields()
    {
        // Striped64.Cell, and a group like Thread's.
        const Layout cell = layOutInstance({}, fieldsOf("J"), {.contendedClass = true});
        QCOMPARE(cell.offsets, std::vector<u32>{144});
        QCOMPARE(cell.size, 280U);
        const FieldSpec fields[] = {{BasicType::Long, 1}, {BasicType::Int, 1}, {BasicType::Int}};
        QCOMPARE(layOutInstance({}, fields).offsets, (std::vector<u32>{144, 152, 12}));
    }

    void putsStaticReferencesFirst()
    {
        const Layout layout = layOutStatics(112, fieldsOf("IJL"));
        QCOMPARE(layout.offsets, (std::vector<u32>{128, 120, 112}));
        QCOMPARE(layout.size, 136U);
    }

    void sizesAndRefillsTlabs()
    {
        MockRuntime vm(textbook);
        vm.watch();
        vm.heap.startTlab(vm.state.tlab);
        QCOMPARE(vm.heap.used().eden, 20971U * 8);
        QCOMPARE(vm.state.tlab.wasteLimit, 2616U);
        vm.makeBytes(160 * KiB);
        vm.makeBytes(8 * KiB); // over 3K is left, which is too much to give up
        QCOMPARE(vm.state.tlab.wasteLimit, 2648U);
        vm.makeBytes(2 * KiB);
        vm.makeBytes(8 * KiB);
        std::vector<AllocationPath> paths;
        for (const ObjectAllocated& event : vm.seen<ObjectAllocated>())
            paths.push_back(event.path);
        using enum AllocationPath;
        QCOMPARE(paths, (std::vector{Tlab, Shared, Tlab, NewTlab}));
    }

    void pretenuresOnlyOutsideTlabs()
    {
        MockRuntime shared(textbook + "-XX:-UseTLAB -XX:PretenureSizeThreshold=1024");
        QCOMPARE(shared.heap.spaceOf(shared.makeBytes(1000)), SpaceKind::Eden);
        QCOMPARE(shared.heap.spaceOf(shared.makeBytes(1001)), SpaceKind::Old);

        MockRuntime vm(textbook + "-XX:PretenureSizeThreshold=3145728");
        vm.heap.startTlab(vm.state.tlab);
        QCOMPARE(vm.heap.spaceOf(vm.makeBytes(4 * MiB)), SpaceKind::Old);
        vm.collectFull();
        QCOMPARE(vm.heap.spaceOf(vm.makeBytes(4 * MiB)), SpaceKind::Eden); // it arrives inside the new TLAB
        QCOMPARE(vm.heap.spaceOf(vm.makeBytes(4 * MiB)), SpaceKind::Old);
    }

    void putsWhatExceedsEdenInOld()
    {
        MockRuntime vm(textbook);
        QCOMPARE(vm.heap.spaceOf(vm.makeBytes(9 * MiB)), SpaceKind::Old);
        QCOMPARE(vm.heap.spaceOf(vm.makeBytes(9 * MiB)), SpaceKind::Old);
        QCOMPARE(collectionsOf(vm), (QStringList{"young Y 0->0 O 9->9", "full Y 0->0 O 9->0"}));
    }

    void allocatesInEdenFirst()
    {
        MockRuntime vm(textbook);
        for (const u64 megabytes : {2, 2, 2, 4})
            vm.keep(vm.makeBytes(megabytes * MiB));
        QCOMPARE(collectionsOf(vm, KiB), QStringList{"young Y 6307->0 O 0->6144"});
        QCOMPARE(vm.heap.spaceOf(vm.state.locals.back()), SpaceKind::Eden);
    }

    void promotesByAge_data()
    {
        QTest::addColumn<int>("quarters");
        QTest::addColumn<QStringList>("collections");
        QTest::addColumn<int>("lastReason");
        QTest::newRow("-XX:MaxTenuringThreshold=1")
            << 1 << QStringList{"young Y 4515->256 O 0->4096", "young Y 4352->0 O 4096->4352"} << int(MoveReason::Age);
        QTest::newRow("-XX:MaxTenuringThreshold=15")
            << 1 << QStringList{"young Y 4515->256 O 0->4096", "young Y 4352->256 O 4096->4096"}
            << int(MoveReason::Survived);
        QTest::newRow("-XX:TargetSurvivorRatio=50")
            << 2 << QStringList{"young Y 4771->512 O 0->4096", "young Y 4608->0 O 4096->4608"}
            << int(MoveReason::DynamicAge);
    }
    void promotesByAge()
    {
        QFETCH(int, quarters);
        MockRuntime vm(textbook + QTest::currentDataTag());
        vm.watch();
        runTenuringExperiment(vm, quarters);
        QTEST(collectionsOf(vm, KiB), "collections");
        QTEST(int(vm.seen<ObjectMoved>().back().reason), "lastReason");
    }

    void promotesInTheSixteenthCollection()
    {
        MockRuntime vm(textbook), never(textbook + "-XX:MaxTenuringThreshold=16");
        for (MockRuntime* each : {&vm, &never}) {
            each->keep(each->make(each->node));
            for (int count = 0; count < 15; ++count)
                each->collectYoung();
            QCOMPARE(each->objects.mark(each->state.locals[0]).bits, 0x79U);
            each->collectYoung();
        }
        QCOMPARE(vm.heap.spaceOf(vm.state.locals[0]), SpaceKind::Old);
        QCOMPARE(never.heap.spaceOf(never.state.locals[0]), SpaceKind::Survivor);
    }

    void lowersTheThresholdOnlyPastTheTarget()
    {
        for (const auto [size, threshold] : {std::pair{524288, 15}, {524296, 1}}) {
            MockRuntime vm(textbook);
            vm.keep(vm.makeBytes(size - arrayHeaderSize));
            vm.collectYoung();
            QCOMPARE(vm.heap.state().tenuringThreshold, threshold);
        }
        MockRuntime vm(textbook);
        for (int count = 0; count < 2; ++count) {
            vm.keep(vm.makeBytes(300 * KiB));
            vm.collectYoung();
        }
        QCOMPARE(vm.heap.state().tenuringThreshold, 2);
    }

    void overflowsObjectByObject()
    {
        MockRuntime vm(textbook);
        for (const u64 kilobytes : {600, 600, 100})
            vm.keep(vm.makeBytes(kilobytes * KiB));
        vm.watch();
        vm.collectYoung();
        std::vector<std::pair<MoveReason, u8>> moves;
        for (const ObjectMoved& move : vm.seen<ObjectMoved>())
            moves.emplace_back(move.reason, move.age);
        using enum MoveReason;
        QCOMPARE(moves, (std::vector<std::pair<MoveReason, u8>>{{Survived, 1}, {Overflow, 0}, {Survived, 1}}));
    }

    void copiesBreadthFirst()
    {
        MockRuntime vm(textbook);
        std::vector<Ref> nodes(8); // a tree as a heap, with its root at 1
        for (u32 index = 7; index > 0; --index) {
            nodes[index] = vm.make(vm.node);
            vm.objects.put(nodes[index], MockRuntime::value, index);
            for (const u32 child : {0, 1})
                vm.objects.putReference(nodes[index], MockRuntime::left + 4 * child,
                                        index < 4 ? nodes[2 * index + child] : Ref::Null);
        }
        vm.keep(nodes[1]);
        vm.collectYoung();
        std::vector<u32> order;
        forEachObject(vm.heap, vm.heap.state().from,
                      [&](Ref node, u32) { order.push_back(vm.objects.get<u32>(node, MockRuntime::value)); });
        QCOMPARE(order, (std::vector<u32>{1, 2, 3, 4, 5, 6, 7}));
    }

    void tellsHowEachSurvivorWasFound()
    {
        MockRuntime vm(textbook);
        vm.keep(vm.make(vm.node));
        vm.collectFull();
        const Ref remembered = vm.make(vm.node);
        const Ref child = vm.make(vm.node);
        vm.objects.putReference(vm.state.locals[0], MockRuntime::left, remembered);
        vm.objects.putReference(remembered, MockRuntime::left, child);
        vm.state.locals[1] = vm.makeReference(vm.finalizer, vm.keep(vm.make(vm.node)));

        const Reachability reachability(vm.heap);
        QCOMPARE(reachability.pathTo(child).objects, (std::vector{vm.state.locals[0], remembered, child}));
        QCOMPARE(reachability.pathTo(child).root, RootKind::FrameSlot);

        vm.watch();
        vm.collectYoung();
        std::vector<CollectionPhase> phases;
        for (const ObjectMoved& move : vm.seen<ObjectMoved>())
            phases.push_back(move.phase);
        using enum CollectionPhase;
        QCOMPARE(phases, (std::vector{Roots, Cards, Copies, References}));
    }

    void keepsThePromotionGuarantee()
    {
        MockRuntime vm(textbook);
        vm.makeBytes(2 * MiB);
        for (int count = 0; count < 5; ++count)
            vm.keep(vm.makeBytes(2 * MiB));
        vm.state.locals.resize(2);
        vm.makeBytes(2 * MiB);
        QCOMPARE(collectionsOf(vm, KiB), (QStringList{"young Y 6307->0 O 0->4096", "young Y 6305->0 O 4096->4096"}));
    }

    void declinesAnUnsafeYoungCollection()
    {
        MockRuntime vm(textbook);
        for (int count = 0; count < 7; ++count)
            vm.keep(vm.makeBytes(2 * MiB));
        QCOMPARE(collectionsOf(vm),
                 (QStringList{"young Y 6->0 O 0->6", "declined Y 6->6 O 6->6", "full Y 6->4 O 6->8"}));
    }

    void recoversFromPromotionFailure()
    {
        MockRuntime vm(textbook);
        vm.makeBytes(8 * MiB);
        for (int count = 0; count < 4; ++count)
            vm.keep(vm.makeBytes(2 * MiB));
        QCOMPARE(collectionsOf(vm), (QStringList{"failed Y 6->6 O 8->8", "full Y 6->0 O 8->6"}));
        vm.heap.verify();
    }

    void runsTheWholeSequenceBeforeOutOfMemory()
    {
        MockRuntime vm(textbook);
        const size_t data = vm.keep(vm.makeBytes(MiB));
        const size_t cache = vm.keep(vm.makeReference(vm.soft, data));
        vm.state.locals[data] = Ref::Null;
        QCOMPARE(vm.makeBytes(11 * MiB), Ref::Null);
        QCOMPARE(collectionsOf(vm), (QStringList{"young Y 1->0 O 0->1", "full Y 0->0 O 1->1", "full Y 0->0 O 1->0"}));
        QCOMPARE(vm.takePending(), std::vector{vm.state.locals[cache]});
        QCOMPARE(vm.make(vm.array, maxArrayLength), Ref::Null);
    }

    void resetsAgesUnlessTheMarkWasSaved()
    {
        MockRuntime vm(textbook);
        vm.keep(vm.make(vm.node));
        vm.objects.setMark(vm.state.locals[vm.keep(vm.make(vm.node))], MarkWord().withHash(0x7FFFFFFF));
        vm.collectYoung();
        vm.collectFull();
        QCOMPARE(vm.objects.mark(vm.state.locals[0]).bits, 1U);
        QCOMPARE(vm.objects.mark(vm.state.locals[1]).bits, 0x7FFFFFFF09U);
    }

    void leavesSmallHolesUntilTheFourthFullCollection()
    {
        for (const auto [hole, usedAfterThird] : {std::pair<u64, u64>{400000, 400040}, {600000, 24}}) {
            MockRuntime vm(textbook);
            vm.keep(vm.makeBytes(hole));
            vm.keep(vm.make(vm.node));
            vm.collectFull();
            vm.collectFull();
            vm.state.locals[0] = Ref::Null;
            vm.collectFull();
            QCOMPARE(vm.heap.used().old, usedAfterThird);
            vm.collectFull();
            QCOMPARE(vm.heap.used().old, 24U);
        }
    }

    void growsAndShrinksTheGenerations()
    {
        MockRuntime vm("-Xms16M -Xmx64M");
        vm.keep(vm.makeBytes(447 * KiB)); // what HotSpot's start-up leaves
        vm.collectFull();
        for (int count = 0; count < 30; ++count)
            vm.keep(vm.makeBytes(MiB));
        vm.state.locals.resize(1);
        for (int count = 0; count < 4; ++count)
            vm.collectFull();

        QStringList sizes; // the capacities of Eden and old after each full collection, by its number
        for (const CollectionRecord& record : *vm.heap.state().history)
            if (record.end.kind == CollectionKind::Full)
                sizes << QString("%1: %2 %3")
                             .arg(record.end.number)
                             .arg(record.end.capacity.eden / KiB)
                             .arg(record.end.capacity.old / KiB);
        QCOMPARE(sizes, (QStringList{"0: 4480 10944", "4: 8576 21228", "7: 17472 43712", "8: 17472 43712",
                                     "9: 16256 40436", "10: 11520 28640", "11: 4480 10948"}));
    }

    void collectsOnlyInFullWhenTheHeapIsTight()
    {
        MockRuntime vm(textbook);
        while (vm.state.locals[vm.keep(vm.makeBytes(MiB))] != Ref::Null) {
        }
        QCOMPARE(collectionsOf(vm), (QStringList{"young Y 7->0 O 0->7", "declined Y 7->7 O 7->7", "full Y 7->5 O 7->9",
                                                 "full Y 7->7 O 9->9", "full Y 7->7 O 9->9"}));
    }

    void clearsWeakReferencesOnlyFromTheYoungGeneration()
    {
        for (const bool promoted : {false, true}) {
            MockRuntime vm(textbook + (promoted ? "-XX:MaxTenuringThreshold=0" : ""));
            vm.state.locals[0] = vm.makeReference(vm.weak, vm.keep(vm.make(vm.node)));
            vm.collectYoung();
            QCOMPARE(vm.heap.hasPendingReferences(), !promoted);
            vm.collectFull();
            QCOMPARE(vm.takePending(), vm.state.locals);
            QCOMPARE(vm.objects.get<Ref>(vm.state.locals[0], MockRuntime::offsets.referent), Ref::Null);
        }
    }

    void clearsIdleSoftReferences()
    {
        for (const auto [idle, cleared] : {std::pair{160, false}, {220, true}}) {
            MockRuntime vm(textbook + "-XX:SoftRefLRUPolicyMSPerMB=10");
            vm.state.locals[0] = vm.makeReference(vm.soft, vm.keep(vm.make(vm.node)));
            vm.state.millis = idle;
            vm.collectFull();
            QVERIFY(!vm.heap.hasPendingReferences());
            vm.collectFull();
            QCOMPARE(vm.heap.hasPendingReferences(), cleared);
        }
    }

    void finalizesBetweenWeakAndPhantom()
    {
        for (const std::string collector : {"young", "serial", "mark-sweep", "mark-compact", "copying"}) {
            const auto collect = collector == "young" ? &MockRuntime::collectYoung : &MockRuntime::collectFull;
            MockRuntime vm(textbook + (collector == "young" ? "" : collector));
            std::vector<Ref>& locals = vm.state.locals;
            vm.keep(vm.make(vm.node));
            for (const ClassId type : {vm.weak, vm.finalizer, vm.phantom})
                vm.keep(vm.makeReference(type, 0));
            vm.makeReference(vm.weak, 0); // unreachable, so never enqueued
            const Ref object = std::exchange(locals[0], Ref::Null);
            QCOMPARE(Reachability(vm.heap).of(object), Reachable::Weakly);

            (vm.*collect)();
            QCOMPARE(vm.takePending(), (std::vector{locals[2], locals[1]}));
            (vm.*collect)();
            QVERIFY(!vm.heap.hasPendingReferences());
            vm.objects.putReference(locals[2], MockRuntime::offsets.referent, Ref::Null);
            (vm.*collect)();
            QCOMPARE(vm.takePending(), std::vector{locals[3]});
        }
    }

    void dropsUnreferencedInternedStrings()
    {
        MockRuntime vm(textbook);
        vm.state.interned = {vm.makeBytes(1), vm.makeBytes(2)};
        vm.keep(vm.state.interned[1]);
        vm.collectYoung();
        QCOMPARE(vm.state.interned, (std::vector{Ref::Null, vm.state.locals[0]}));
        vm.state.locals.clear();
        vm.collectFull();
        QCOMPARE(vm.state.interned[1], Ref::Null);
    }

    void unloadsALoaderWhenNothingOfItsIsReachable()
    {
        for (const auto& [pin, collector] :
             {std::pair{0, "serial"}, {1, "serial"}, {2, "serial"}, {1, "mark-sweep"}, {2, "copying"}}) {
            MockRuntime vm(textbook + collector);
            const LoaderId id{1};
            const ClassId plugin =
                vm.define({.instanceSize = 16, .loader = id, .mirrorSize = 32, .staticReferenceOffsets = {24}});
            const Ref loader = vm.make(vm.loader);
            const Ref mirror = vm.heap.allocate({.type = vm.mirror, .mirrored = plugin}, vm.state.tlab);
            const Ref instance = vm.make(plugin);
            vm.objects.put(loader, MockRuntime::offsets.loaderId, id);
            vm.objects.putReference(mirror, 24, instance);
            vm.state.loaderData.push_back({loader, mirror});

            vm.keep(std::array{loader, mirror, instance}[pin]);
            vm.collectFull();
            QCOMPARE(vm.heap.used().old, 16U + 32 + 16);
            vm.state.locals.clear();
            vm.collectYoung();
            QCOMPARE(vm.state.unloaded.empty(), vm.heap.state().hasGenerations());
            vm.collectFull();
            QCOMPARE(vm.state.unloaded, std::vector{id});
        }
    }

    void overflowsIntoTheRuntimeSpaceInsteadOfCollecting()
    {
        MockRuntime vm(textbook);
        vm.makeBytes(7 * MiB);
        const Ref array = vm.heap.allocateWithoutCollecting({vm.bytes, 2 * MiB}, vm.state.tlab);
        QCOMPARE(vm.heap.spaceOf(array), SpaceKind::Runtime);
        QVERIFY(vm.heap.collectionDue());
        vm.heap.collectIfDue();
        QCOMPARE(collectionsOf(vm), QStringList{"young Y 7->0 O 0->0"});
        QVERIFY(!vm.heap.collectionDue());
    }

    void collectsAndCapsTheRuntimeSpace()
    {
        MockRuntime vm(textbook);
        Tlab& buffer = vm.heap.bufferFor(vm.state.tlab, true);
        vm.heap.allocate({vm.bytes, Heap::runtimeSpaceStep - arrayHeaderSize}, buffer);
        QVERIFY(vm.heap.state().history->empty());
        vm.heap.allocate({vm.node}, buffer);
        QCOMPARE(vm.heap.state().history->back().end.cause, CollectionCause::RuntimeSpace);
        QCOMPARE(vm.heap.state().runtimeSpace().used(), 24U);
        QCOMPARE(vm.heap.freeMemory(), vm.heap.totalMemory());
        QCOMPARE(vm.heap.allocate({vm.bytes, Heap::runtimeSpaceLimit}, buffer), Ref::Null);
    }

    void verifierFindsAMissedBarrierAndAForgedReference()
    {
        MockRuntime vm(textbook);
        vm.keep(vm.make(vm.node));
        vm.collectFull();
        const Ref young = vm.make(vm.node);
        vm.objects.put(vm.state.locals[0], MockRuntime::left, young);
        QVERIFY_THROWS_EXCEPTION(CheckFailure, vm.heap.verify());
        vm.objects.putReference(vm.state.locals[0], MockRuntime::left, young);
        vm.heap.verify();
        vm.objects.putReference(vm.state.locals[0], MockRuntime::left, Ref(raw(young) + 8));
        QVERIFY_THROWS_EXCEPTION(CheckFailure, vm.heap.verify());
        QVERIFY_THROWS_EXCEPTION(CheckFailure, vm.heap.collect(CollectionKind::Young, CollectionCause::SystemGc));
    }

    void logsAsHotSpotDoes()
    {
        GcLogOptions options;
        QVERIFY(options.parse("-Xlog:gc,gc+heap,gc+age=trace"));
        QVERIFY(!options.parse("-Xlog:class+load"));
        QVERIFY_THROWS_EXCEPTION(InputError, options.parse("-Xlog:gc+tlab"));
        QVERIFY_THROWS_EXCEPTION(InputError, options.parse("-Xlog:gc:file=gc.log"));

        QString text;
        GcLog log(options, [&](std::string_view line) { text += QString::fromUtf8(line); }, [] { return 0.078; });
        MockRuntime vm(textbook);
        vm.bus.attach(log, GcLog::types, Scope::Own);
        vm.keep(vm.makeBytes(MiB / 4));
        vm.makeBytes(4 * MiB);
        vm.makeBytes(4 * MiB);
        QCOMPARE(
            text,
            "[0.078s][info][gc] Using Serial\n"
            "[0.078s][debug][gc,age] GC(0) Desired survivor size 524288 bytes, new threshold 15 (max threshold 15)\n"
            "[0.078s][trace][gc,age] GC(0) Age table with threshold 15 (max threshold 15)\n"
            "[0.078s][trace][gc,age] GC(0) - age   1:     262160 bytes,     262160 total\n"
            "[0.078s][info ][gc,heap] GC(0) DefNew: 4515K(9216K)->256K(9216K) Eden: 4515K(8192K)->0K(8192K) "
            "From: 0K(1024K)->256K(1024K)\n"
            "[0.078s][info ][gc,heap] GC(0) Tenured: 0K(10240K)->0K(10240K)\n"
            "[0.078s][info ][gc     ] GC(0) Pause Young (Allocation Failure) 4M->0M(19M) 0.000ms\n");

        text.clear();
        options = {};
        QVERIFY(options.parse("-XX:+PrintGCDetails"));
        GcLog(
            options, [&](std::string_view line) { text += QString::fromUtf8(line); }, [] { return 0; })
            .writeExitSummary(vm.heap.state());
        QVERIFY2(text.contains("[gc,heap,exit]  def new generation   total 9216K, used 4352K\n"), qPrintable(text));
        QVERIFY(text.contains("[gc,heap,exit]   from space 1024K,  25% used [0x"));
    }
};

QTEST_APPLESS_MAIN(SerialTest)
#include "SerialTest.moc"
