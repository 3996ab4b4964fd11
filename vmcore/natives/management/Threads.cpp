#include "heap/Walk.h"
#include "natives/Natives.h"
#include "runtime/Allocation.h"
#include "runtime/Backtrace.h"
#include "runtime/JavaThreads.h"
#include "runtime/Linking.h"
#include "runtime/Loading.h"
#include "runtime/Vm.h"

#include <algorithm>

namespace glass {

namespace {

// What a thread waits for and who holds it. Either may be missing.
struct Obstacle {
    Ref lock = Ref::Null;
    const Thread* owner = nullptr;
};

// The thread that holds a lock of java.util.concurrent; null for any other object.
Ref exclusiveOwnerOf(const Vm& vm, const Class& ownable, Ref object)
{
    return vm.isInstance(object, ownable) ? vm.get<Ref>(object, "exclusiveOwnerThread") : Ref::Null;
}

const Class& ownableClass(Vm& vm)
{
    return bootClass(vm, "java/util/concurrent/locks/AbstractOwnableSynchronizer");
}

Obstacle obstacleOf(Vm& vm, const Thread& thread)
{
    if (thread.wait == Wait::Monitor || thread.wait == Wait::Notification) {
        const Monitor* monitor = monitorOf(vm, thread.awaitedObject);
        const bool isHeld = monitor && vm.threads.contains(monitor->owner);
        return {thread.awaitedObject, isHeld ? &vm.thread(monitor->owner) : nullptr};
    }
    const Ref blocker = thread.wait == Wait::Park ? vm.get<Ref>(thread.object, "parkBlocker") : Ref::Null;
    const Ref owner = exclusiveOwnerOf(vm, ownableClass(vm), blocker);
    return {blocker, owner == Ref::Null ? nullptr : threadOf(vm, owner)};
}

bool isInCycle(Vm& vm, const Thread& start, bool countsParking)
{
    const Thread* thread = &start;
    for (size_t hops = 0; thread && hops < vm.threads.size(); ++hops) {
        if (thread->wait != Wait::Monitor && !(countsParking && thread->wait == Wait::Park))
            return false;
        thread = obstacleOf(vm, *thread).owner;
        if (thread == &start)
            return true;
    }
    return false;
}

template <typename Accept>
std::vector<Ref> threadObjects(const Vm& vm, Accept accept)
{
    std::vector<Ref> objects;
    for (const auto& [id, thread] : vm.threads)
        if (thread.object != Ref::Null && accept(thread))
            objects.push_back(thread.object);
    return objects;
}

std::vector<Ref> allThreadObjects(const Vm& vm)
{
    return threadObjects(vm, [](const Thread&) { return true; });
}

template <bool countsParking>
Ref deadlockedThreads(NativeCall& call)
{
    const auto found =
        threadObjects(call.vm, [&](const Thread& thread) { return isInCycle(call.vm, thread, countsParking); });
    return found.empty() ? Ref::Null : newArrayOf(call.vm, *call.vm.known.thread, found);
}

Ref stackTraceOf(Vm& vm, const Thread& thread, i32 maxDepth)
{
    const Class& type = bootClass(vm, "java/lang/StackTraceElement");
    std::vector<Ref> elements;
    for (const CodeLocation location : visibleFrames(thread.stack.frames()))
        if (maxDepth < 0 || std::ssize(elements) < maxDepth)
            describeLocation(vm, elements.emplace_back(newObject(vm, type)), location);
    return newArrayOf(vm, type, elements);
}

struct Detail {
    i32 maxDepth; // negative for all frames
    bool monitors = false, synchronizers = false;
};

std::vector<Ref> monitorsHeldBy(const Vm& vm, const Thread& thread)
{
    std::vector<Ref> objects;
    for (const Monitor& monitor : vm.monitors.entries)
        if (monitor.object != Ref::Null && monitor.owner == thread.id)
            objects.push_back(monitor.object);
    return objects;
}

std::vector<Ref> synchronizersHeldBy(Vm& vm, const Thread& thread)
{
    const Class& ownable = ownableClass(vm);
    std::vector<Ref> objects;
    for (const Space& space : spacesOf(vm.heap))
        forEachObject(vm.heap, space, [&](Ref object, u32) {
            if (exclusiveOwnerOf(vm, ownable, object) == thread.object)
                objects.push_back(object);
        });
    return objects;
}

// We do not record which frame entered a monitor, and ThreadInfo takes a depth of -1 to say so.
Ref unknownDepths(Vm& vm, size_t count)
{
    const Ref depths = newArray(vm, primitiveArrayClass(vm, BasicType::Int), static_cast<i32>(count));
    std::memset(vm.heap.objects().elements(depths), -1, count * sizeof(i32));
    return depths;
}

// Fills `infos` for the threads with these ids, leaving null where there is none. The stage is the next index.
void describeThreads(NativeCall& call, Ref ids, Detail detail, Ref infos)
{
    constexpr std::string_view descriptor = "(Ljava/lang/Thread;ILjava/lang/Object;Ljava/lang/Thread;JJJJ"
                                            "[Ljava/lang/StackTraceElement;[Ljava/lang/Object;[I[Ljava/lang/Object;)V";
    constexpr i64 notCounted = -1;
    Vm& vm = call.vm;
    const Objects objects = vm.heap.objects();
    const Class& type = *vm.classOf(infos).component;
    initialize(vm, type);
    const std::vector<Ref> threads = allThreadObjects(vm);
    for (u32 index = call.stage(); index < objects.arrayLength(infos); ++index) {
        const auto found = std::ranges::find(threads, objects.element<i64>(ids, index),
                                             [&](Ref thread) { return vm.get<i64>(thread, "tid"); });
        if (found == threads.end())
            continue;
        const Thread& thread = *threadOf(vm, *found);
        const Obstacle obstacle = obstacleOf(vm, thread);
        const Ref info = newObject(vm, type);
        objects.putReferenceElement(infos, index, info);
        const auto monitors = detail.monitors ? monitorsHeldBy(vm, thread) : std::vector<Ref>();
        const auto synchronizers = detail.synchronizers ? synchronizersHeldBy(vm, thread) : std::vector<Ref>();
        return call.invoke(index + 1, type.method("<init>", descriptor),
                           {info, *found, statusOf(thread), obstacle.lock,
                            obstacle.owner ? obstacle.owner->object : Ref::Null, notCounted, notCounted, notCounted,
                            notCounted, stackTraceOf(vm, thread, detail.maxDepth),
                            newArrayOf(vm, *vm.known.object, monitors), unknownDepths(vm, monitors.size()),
                            newArrayOf(vm, *vm.known.object, synchronizers)});
    }
}

// No ids means every thread.
Ref dumpThreads(NativeCall& call, Ref ids, bool monitors, bool synchronizers, i32 maxDepth)
{
    Vm& vm = call.vm;
    auto& kept = call.state().references;
    if (kept[1] == Ref::Null) {
        kept[0] = ids;
        if (ids == Ref::Null) {
            const std::vector<Ref> threads = allThreadObjects(vm);
            kept[0] = newArray(vm, primitiveArrayClass(vm, BasicType::Long), static_cast<i32>(threads.size()));
            for (u32 index = 0; index < threads.size(); ++index)
                vm.heap.objects().putElement(kept[0], index, vm.get<i64>(threads[index], "tid"));
        }
        kept[1] = newArray(vm, bootClass(vm, "[Ljava/lang/management/ThreadInfo;"),
                           static_cast<i32>(vm.heap.objects().arrayLength(kept[0])));
    }
    const Ref infos = kept[1];
    describeThreads(call, kept[0], {maxDepth, monitors, synchronizers}, infos);
    return infos;
}

} // namespace

void bindThreadManagement(NativeTable& table)
{
    table.forClass("sun/management/ThreadImpl")
        .add("getThreads",
             [](NativeCall& call) { return newArrayOf(call.vm, *call.vm.known.thread, allThreadObjects(call.vm)); })
        .add("findDeadlockedThreads0", deadlockedThreads<true>)
        .add("findMonitorDeadlockedThreads0", deadlockedThreads<false>)
        .add("getThreadInfo1",
             [](NativeCall& call, Ref ids, i32 maxDepth, Ref infos) { describeThreads(call, ids, {maxDepth}, infos); })
        .add("dumpThreads0", dumpThreads);
    table.forClass("sun/management/VMManagementImpl")
        .add("getLiveThreadCount", [](NativeCall& call, Ref) -> i32 { return allThreadObjects(call.vm).size(); })
        .add("getDaemonThreadCount",
             [](NativeCall& call, Ref) -> i32 {
                 return threadObjects(call.vm, [](const Thread& thread) { return thread.daemon; }).size();
             })
        .add("getTotalThreadCount", [](NativeCall& call, Ref) -> i64 { return call.vm.schedule.lastThreadId; });
}

} // namespace glass
