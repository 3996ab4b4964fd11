// What holds of each collector. Seeded random programs run against the heap and against a plain graph of the same
// objects.
#include "base/Check.h"
#include "base/Digest.h"
#include "base/Random.h"
#include "heap/MockRuntime.h"
#include "heap/Reachability.h"
#include "heap/Walk.h"

#include <QTest>
#include <map>
#include <set>

using namespace glass;

namespace {

constexpr u32 slotCount = 48;

const char* const configurations[] = {
    "-Xmx2m -Xmn256k",
    "-Xmx2m -Xmn1900k", // old is so small that promotion fails
    "-Xmx2m -Xmn1984k -XX:MaxTenuringThreshold=0 -XX:SurvivorRatio=1",
    "-Xms2m -Xmx8m -XX:MaxTenuringThreshold=2",
    "-Xmx2m -Xmn512k -XX:-UseTLAB -XX:PretenureSizeThreshold=2k",
    "-Xmx2m mark-sweep",
    "-Xms2m -Xmx6m mark-sweep",
    "-Xmx2m mark-compact",
    "-Xmx2m copying",
    "-Xms2m -Xmx8m copying",
};

class RandomProgram {
public:
    // All but the heap, so that a copy is a checkpoint.
    struct Model {
        Random random;
        std::map<ObjectId, std::map<u32, ObjectId>> edges; // by offset
        std::map<ObjectId, u32> hashes;
        std::vector<ObjectId> locals = std::vector<ObjectId>(slotCount);
    };

    explicit RandomProgram(u32 seed) : vm(configurations[seed % std::size(configurations)]), model{Random(seed)}
    {
        vm.state.locals.resize(slotCount);
    }

    void run(int steps)
    {
        for (int step = 0; step < steps; ++step) {
            const u64 choice = below(1000);
            if (choice < 400)
                allocate();
            else if (choice < 850)
                link();
            else if (choice < 980)
                load();
            else if (choice < 997)
                hash();
            else if (choice < 999)
                vm.collectYoung();
            else if (below(3) == 0)
                vm.collectFull();
        }
    }

    // The objects that the roots reach, or nothing if the heap and the graph disagree on any of them.
    std::optional<std::set<ObjectId>> compareWithModel()
    {
        std::set<ObjectId> reached;
        std::vector<std::pair<Ref, ObjectId>> pending;
        for (u32 slot = 0; slot < slotCount; ++slot)
            pending.emplace_back(vm.state.locals[slot], model.locals[slot]);
        while (!pending.empty()) {
            const auto [object, id] = pending.back();
            pending.pop_back();
            if (idOf(object) != id || (id != ObjectId::None && vm.objects.mark(object).hash() != model.hashes[id]))
                return std::nullopt;
            if (id != ObjectId::None && reached.insert(id).second)
                for (const auto [offset, target] : model.edges[id])
                    pending.emplace_back(vm.objects.get<Ref>(object, offset), target);
        }
        return reached;
    }

    template <typename Predicate>
    std::set<ObjectId> objectsInHeap(Predicate included) const
    {
        std::set<ObjectId> ids;
        for (const Space& space : spacesOf(vm.heap))
            forEachObject(vm.heap, space, [&](Ref object, u32) {
                if (included(object))
                    ids.insert(idOf(object));
            });
        return ids;
    }

    u64 digest() const
    {
        Digest digest;
        vm.heap.digest(digest);
        return digest.value();
    }

    MockRuntime vm;
    Model model;

private:
    u32 below(u64 bound) { return u32(model.random.below(bound)); }
    ObjectId idOf(Ref object) const { return object == Ref::Null ? ObjectId::None : vm.objects.idOf(object); }

    void set(u32 slot, Ref object)
    {
        vm.state.locals[slot] = object;
        model.locals[slot] = idOf(object);
    }

    void allocate()
    {
        const u32 kind = below(10);
        const ClassId type = kind < 5 ? vm.node : kind < 7 ? vm.array : vm.bytes;
        const u32 length = type == vm.node ? 0 : below(type == vm.array ? 400 : below(8) == 0 ? 200000 : 100);
        const Allocation request{type, length, Owner(below(2))};
        Tlab& buffer = vm.heap.bufferFor(below(4) == 0 ? vm.state.otherTlab : vm.state.tlab, below(16) == 0);
        const Ref object =
            below(8) == 0 ? vm.heap.allocateWithoutCollecting(request, buffer) : vm.heap.allocate(request, buffer);
        if (object != Ref::Null && type == vm.bytes)
            std::memset(vm.objects.elements(object), int(below(256)), length);
        set(below(slotCount), object);
        vm.heap.collectIfDue();
    }

    // The offset of one of the object's references, or 0.
    u32 pickField(Ref object)
    {
        const ClassId type = object == Ref::Null ? ClassId::None : vm.objects.classOf(object);
        if (type == vm.array && vm.objects.arrayLength(object) > 0)
            return Objects::elementOffset<Ref>(below(vm.objects.arrayLength(object)));
        return type == vm.node ? MockRuntime::left + 4 * below(2) : 0;
    }

    void link()
    {
        const Ref object = vm.state.locals[below(slotCount)];
        const Ref target = vm.state.locals[below(slotCount)];
        const u32 offset = pickField(object);
        if (offset == 0)
            return;
        if (vm.objects.classOf(object) == vm.array)
            vm.objects.putReferenceElement(object, (offset - arrayHeaderSize) / sizeof(Ref), target);
        else
            vm.objects.putReference(object, offset, target);
        model.edges[idOf(object)][offset] = idOf(target);
    }

    void load()
    {
        const Ref object = vm.state.locals[below(slotCount)];
        const u32 slot = below(slotCount);
        if (const u32 offset = pickField(object)) {
            model.locals[slot] = model.edges[idOf(object)][offset];
            vm.state.locals[slot] = vm.objects.get<Ref>(object, offset);
        }
    }

    void hash()
    {
        if (const Ref object = vm.state.locals[below(slotCount)]; object != Ref::Null)
            vm.objects.setMark(object, vm.objects.mark(object).withHash(model.hashes[idOf(object)] = below(1U << 31)));
    }
};

} // namespace

class HeapPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void keepsExactlyWhatIsReachable()
    {
        std::set<CollectionOutcome> outcomes;
        for (u32 seed = 0; seed < 40; ++seed) {
            RandomProgram program(seed);
            for (int round = 0; round < 8; ++round) {
                program.run(1500);
                program.vm.heap.verify();
                const auto reached = program.compareWithModel();
                QVERIFY2(reached, qPrintable(QString("seed %1").arg(seed)));
                const Reachability reachability(program.vm.heap);
                QCOMPARE(
                    program.objectsInHeap([&](Ref object) { return reachability.of(object) == Reachable::Strongly; }),
                    *reached);
            }
            program.vm.collectFull();
            QCOMPARE(program.objectsInHeap([](Ref) { return true; }), program.compareWithModel());
            for (const CollectionRecord& record : *program.vm.heap.state().history)
                outcomes.insert(record.end.outcome);
        }
        QCOMPARE(outcomes.size(), 3U); // the programs do meet declined and failed collections
    }

    void eventsAreACompleteScript()
    {
        for (u32 seed = 0; seed < 10; ++seed) {
            RandomProgram program(seed);
            program.vm.watch();
            program.run(6000);

            std::map<ObjectId, SpaceKind> told;
            for (const Event& event : program.vm.events) {
                if (const auto* allocated = std::get_if<ObjectAllocated>(&event)) {
                    QVERIFY(told.emplace(allocated->object, allocated->space).second);
                } else if (const auto* moved = std::get_if<ObjectMoved>(&event)) {
                    QCOMPARE(std::exchange(told.at(moved->object), moved->to), moved->from);
                } else if (const auto* freed = std::get_if<ObjectFreed>(&event)) {
                    QCOMPARE(told.erase(freed->object), 1U);
                }
            }
            std::map<ObjectId, SpaceKind> actual;
            for (const Space& space : spacesOf(program.vm.heap))
                forEachObject(program.vm.heap, space, [&](Ref object, u32) {
                    actual[program.vm.objects.idOf(object)] = program.vm.heap.spaceOf(object);
                });
            QCOMPARE(told, actual);
        }
    }

    void replaysFromCheckpointsInAnyOrder()
    {
        struct Checkpoint {
            Heap::Snapshot heap;
            MockRuntime::State runtime;
            RandomProgram::Model model;
            u64 digest;
        };
        for (u32 seed = 0; seed < 10; ++seed) {
            RandomProgram program(seed);
            std::vector<Checkpoint> checkpoints;
            for (int round = 0; round < 7; ++round) {
                checkpoints.push_back({program.vm.heap.capture(round == 0 ? nullptr : &checkpoints.back().heap),
                                       program.vm.state, program.model, program.digest()});
                program.run(700);
            }
            for (const size_t index : {3, 0, 5, 1, 4, 2}) {
                // A second machine holds other leftovers in its unused memory.
                RandomProgram other(seed);
                for (RandomProgram* each : {&program, &other}) {
                    each->vm.heap.restore(checkpoints[index].heap);
                    each->vm.state = checkpoints[index].runtime;
                    each->model = checkpoints[index].model;
                    QCOMPARE(each->digest(), checkpoints[index].digest);
                    each->run(700);
                    QCOMPARE(each->digest(), checkpoints[index + 1].digest);
                    QVERIFY(each->digest() != checkpoints[index].digest);
                }
            }
        }
    }

    void onlyMarkSweepFailsFromFragmentation()
    {
        for (const std::string collector : {"mark-sweep", "mark-compact"}) {
            MockRuntime vm("-Xms8m -Xmx8m " + collector);
            for (int count = 0; count < 12; ++count)
                vm.keep(vm.makeBytes(600 * KiB));
            const std::vector<Ref> before = vm.state.locals;
            for (int index = 0; index < 12; index += 2)
                vm.state.locals[index] = Ref::Null;
            const bool sweeps = collector == "mark-sweep";
            QCOMPARE(vm.makeBytes(MiB) == Ref::Null, sweeps);
            QCOMPARE(vm.state.locals[11] == before[11], sweeps);
            if (sweeps) {
                QVERIFY(vm.heap.freeMemory() > 4 * MiB);
                QCOMPARE(vm.makeBytes(600 * KiB - 8),
                         Ref(raw(before[11]) + 600 * KiB + 16)); // 8 bytes are too few to leave behind
                QCOMPARE(vm.makeBytes(400 * KiB), before[0]);
                QCOMPARE(vm.makeBytes(600 * KiB), before[2]);
                vm.heap.verify();
            }
        }
    }

    void copyingUsesOneHalfAtATime()
    {
        MockRuntime vm("-Xms8m -Xmx8m copying");
        QCOMPARE(vm.heap.maxMemory(), 4 * MiB);
        vm.makeBytes(MiB);
        vm.keep(vm.makeBytes(2 * MiB));
        const Space first = vm.heap.state().old;
        vm.makeBytes(MiB);
        QCOMPARE(vm.heap.state().to.bottom, first.bottom);
        QCOMPARE(raw(vm.state.locals[0]), vm.heap.state().old.bottom);
        QCOMPARE(vm.makeBytes(2 * MiB), Ref::Null);
    }

    void checkpointsShareUnchangedPages()
    {
        MockRuntime vm("-Xmx20m");
        const Ref array = vm.makeBytes(4 * MiB);
        std::memset(vm.objects.elements(array), 1, 4 * MiB);
        const Heap::Snapshot first = vm.heap.capture(nullptr);
        vm.objects.putElement<u8>(array, MiB, 2);
        QVERIFY(first.bytesNotIn(nullptr) > 4 * MiB);
        QVERIFY(vm.heap.capture(&first).bytesNotIn(&first) < 2 * RegionImage::pageSize);
    }
};

QTEST_APPLESS_MAIN(HeapPropertyTest)
#include "HeapPropertyTest.moc"
