#include "natives/Natives.h"
#include "runtime/Allocation.h"
#include "runtime/Linking.h"
#include "runtime/Loading.h"
#include "runtime/Strings.h"
#include "runtime/Vm.h"

#include <functional>

namespace glass {

namespace {

// The Serial collector's pools and collectors, by HotSpot's names. The runtime space belongs to none of them.
struct Pool {
    std::string_view name;
    u64 GenerationSizes::* size;
};
constexpr Pool pools[] = {{"Eden Space", &GenerationSizes::eden},
                          {"Survivor Space", &GenerationSizes::survivor},
                          {"Tenured Gen", &GenerationSizes::old}};
constexpr std::string_view collectors[] = {"Copy", "MarkSweepCompact"};
constexpr std::string_view memoryClass = "sun/management/MemoryImpl";

std::string nameOfBean(const Vm& vm, Ref bean)
{
    return utf8Of(vm, vm.get<Ref>(bean, "name"));
}

const Pool& poolOf(const Vm& vm, Ref bean)
{
    const std::string name = nameOfBean(vm, bean);
    return name == pools[0].name ? pools[0] : name == pools[1].name ? pools[1] : pools[2];
}

bool manages(const Vm& vm, Ref collector, Ref pool)
{
    return nameOfBean(vm, collector) != collectors[0] || poolOf(vm, pool).size != &GenerationSizes::old;
}

// Returns an array of `count` new objects. The stage is the number constructed so far.
template <typename Construct>
Ref constructEach(NativeCall& call, std::string_view arrayClass, std::string_view className, u32 count,
                  Construct construct)
{
    Vm& vm = call.vm;
    const Class& type = bootClass(vm, className);
    initialize(vm, type);
    const u32 index = call.stage();
    if (index == 0)
        call.state().references[0] = newArray(vm, bootClass(vm, arrayClass), static_cast<i32>(count));
    const Ref array = call.state().references[0];
    if (index < count) {
        const Ref object = newObject(vm, type);
        vm.heap.objects().putReferenceElement(array, index, object);
        call.invoke(index + 1, type.method("<init>"), construct(object, index));
    }
    return array;
}

Ref allPools(NativeCall& call)
{
    return constructEach(call, "[Ljava/lang/management/MemoryPoolMXBean;", "sun/management/MemoryPoolImpl",
                         std::size(pools), [&](Ref pool, u32 index) {
                             constexpr i64 noThreshold = -1;
                             return std::vector<Value>{pool, newString(call.vm, pools[index].name), true, noThreshold,
                                                       noThreshold};
                         });
}

Ref allCollectors(NativeCall& call)
{
    return constructEach(call, "[Ljava/lang/management/MemoryManagerMXBean;", "sun/management/GarbageCollectorImpl",
                         std::size(collectors), [&](Ref collector, u32 index) {
                             return std::vector<Value>{collector, newString(call.vm, collectors[index])};
                         });
}

// Those of the beans that MemoryImpl keeps which `accept` accepts.
template <typename Accept>
Ref selectBeans(NativeCall& call, std::string_view getter, Accept accept)
{
    Vm& vm = call.vm;
    if (call.stage() == 0) {
        initialize(vm, bootClass(vm, memoryClass));
        call.invoke(1, bootClass(vm, memoryClass).method(getter));
        return Ref::Null;
    }
    const Ref all = call.state().result.slot.as<Ref>();
    std::vector<Ref> chosen;
    for (u32 index = 0; index < vm.heap.objects().arrayLength(all); ++index)
        if (const Ref bean = vm.heap.objects().element<Ref>(all, index); accept(bean))
            chosen.push_back(bean);
    return newArrayOf(vm, *vm.classOf(all).component, chosen);
}

// A MemoryUsage, of which `measure` picks a pool's part or the total.
template <typename Measure>
Ref usage(Vm& vm, GenerationSizes used, GenerationSizes capacity, Measure measure)
{
    const Class& type = bootClass(vm, "java/lang/management/MemoryUsage");
    initialize(vm, type);
    const HeapSizes& sizes = vm.heap.sizes();
    const auto divide = [&](u32 young, u32 old) {
        return GenerationSizes{sizes.edenFor(young), sizes.survivorFor(young), old};
    };
    const Ref object = newObject(vm, type);
    vm.set<i64>(object, "init", std::invoke(measure, divide(sizes.initialYoung, sizes.initialOld)));
    vm.set<i64>(object, "used", std::invoke(measure, used));
    vm.set<i64>(object, "committed", std::invoke(measure, capacity));
    vm.set<i64>(object, "max", std::invoke(measure, divide(sizes.maxYoung, sizes.maxOld)));
    return object;
}

// The method area is not measured.
Ref totalUsage(NativeCall& call, Ref, bool isHeap)
{
    return usage(call.vm, call.vm.heap.used(), call.vm.heap.capacity(),
                 [&](const GenerationSizes& sizes) { return isHeap ? sizes.total() : 0; });
}

Ref usageAfterCollection(NativeCall& call, Ref pool)
{
    const auto& history = *call.vm.heap.state().history;
    const CollectionBoundary last = history.empty() ? CollectionBoundary() : history.back().end;
    return usage(call.vm, last.used, last.capacity, poolOf(call.vm, pool).size);
}

i64 collectionCount(NativeCall& call, Ref collector)
{
    const HeapState& heap = call.vm.heap.state();
    return nameOfBean(call.vm, collector) == collectors[0] ? heap.youngCollections : heap.fullCollections;
}

} // namespace

void bindMemoryManagement(NativeTable& table)
{
    table.forClass(memoryClass)
        .add("getMemoryPools0", allPools)
        .add("getMemoryManagers0", allCollectors)
        .add("getMemoryUsage0", totalUsage);
    table.forClass("sun/management/MemoryPoolImpl")
        .add("getUsage0",
             [](NativeCall& call, Ref pool) {
                 return usage(call.vm, call.vm.heap.used(), call.vm.heap.capacity(), poolOf(call.vm, pool).size);
             })
        .add("getCollectionUsage0", usageAfterCollection)
        .add("getMemoryManagers0", [](NativeCall& call, Ref pool) {
            return selectBeans(call, "getMemoryManagers",
                               [&](Ref collector) { return manages(call.vm, collector, pool); });
        });
    table.forClass("sun/management/MemoryManagerImpl").add("getMemoryPools0", [](NativeCall& call, Ref collector) {
        return selectBeans(call, "getMemoryPools", [&](Ref pool) { return manages(call.vm, collector, pool); });
    });
    // A collection takes no time on the virtual clock.
    table.forClass("sun/management/GarbageCollectorImpl")
        .idle({"getCollectionTime"})
        .add("getCollectionCount", collectionCount);
}

} // namespace glass
