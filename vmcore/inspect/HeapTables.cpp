#include "inspect/HeapTables.h"

#include "inspect/Reading.h"
#include "inspect/Retention.h"

namespace glass {
namespace {

constexpr size_t histogramLimit = 40;

// A buffer's memory is freed by its Cleaner, which outlives it; so the Cleaners are what there is to count.
void readBuffer(const Vm& vm, const Reachability& reachability, Ref cleaner, HeapTables& tables)
{
    const Ref action = jdkReference(vm, cleaner, "thunk");
    if (action == Ref::Null || vm.classOf(action).name != "java/nio/DirectByteBuffer$Deallocator" ||
        jdkReference(vm, cleaner, "next") == cleaner)
        return;
    const auto capacity = u64(jdkInt(vm, action, "capacity"));
    const Ref buffer = vm.objects.get<Ref>(cleaner, vm.known.referent);
    tables.directUsed += capacity;
    tables.buffers.add([&]() -> HeapTables::DirectBuffer {
        if (buffer == Ref::Null)
            return {.capacity = capacity};
        return {labelOf(vm, buffer), vm.heap.sizeOf(buffer), reachability.of(buffer), capacity};
    });
}

void readStrings(const Vm& vm, const Reachability& reachability, HeapTables& tables)
{
    std::vector<Ref> shown;
    for (const StringTable::Entry& entry : vm.strings.entries) {
        if (entry.string == Ref::Null)
            continue;
        ++tables.internedCount;
        if (ownerOf(vm.objects.idOf(entry.string)) == Owner::Program ||
            vm.heap.spaceOf(entry.string) != SpaceKind::Runtime)
            shown.push_back(entry.string);
    }
    std::ranges::sort(shown, {}, [&](Ref string) { return vm.objects.idOf(string); });
    for (const Ref string : shown)
        tables.strings.add([&] {
            return HeapTables::Interned{labelOf(vm, string), vm.heap.spaceOf(string), reachability.of(string)};
        });
}

void rank(const Vm& vm, std::vector<ClassTally> classes, HeapTables& tables)
{
    std::erase_if(classes, [](const ClassTally& each) { return each.all.count == 0; });
    std::ranges::sort(classes, std::greater(),
                      [](const ClassTally& each) { return std::pair(each.all.bytes, each.type); });
    tables.classCount = u32(classes.size());
    classes.resize(std::min(classes.size(), histogramLimit));
    for (ClassTally& each : classes)
        each.name = simpleName(readableName(vm.type(each.type).displayName()));
    tables.histogram = std::move(classes);
}

} // namespace

HeapTables viewHeapTables(const Vm& vm)
{
    const Reachability reachability(vm.heap);
    HeapTables tables{.directLimit = vm.heap.options().maxDirectMemorySize.value_or(vm.heap.maxMemory())};
    std::vector<ClassTally> classes(vm.classes.size());
    const u32 runtimeBottom = vm.heap.state().runtimeBottom;
    forEachObject(vm.heap, [&](Ref object, u32 size) {
        const Class& type = vm.classOf(object);
        const bool garbage = reachability.of(object) == Reachable::Not;
        if (!garbage && type.shape.kind == ShapeKind::PhantomReference && type.name == "jdk/internal/ref/Cleaner")
            readBuffer(vm, reachability, object, tables);
        if (raw(object) >= runtimeBottom)
            return;
        ClassTally& tally = classes[raw(type.id)];
        tally.type = type.id;
        tally.all.add(size);
        if (garbage)
            tally.garbage.add(size);
        tables.total.add(size);
    });
    rank(vm, std::move(classes), tables);
    readStrings(vm, reachability, tables);
    return tables;
}

} // namespace glass
