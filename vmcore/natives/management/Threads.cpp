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

Obstacle obstacleOf(Vm& vm, const Thread& thread)
{
    if (thread.wait == Wait::Monitor || thread.wait == Wait::Notification) {
        const Monitor* monitor = monitorOf(vm, thread.awaitedObject);
        const bool isHeld = monitor && vm.threads.contains(monitor->owner);
        return {thread.awaitedObject, isHeld ? &vm.thread(monitor->owner) : nullptr};
    }
    const Ref blocker = thread.wait == Wait::Park ? vm.get<Ref>(thread.object, "parkBlocker") : Ref::Null;
    if (!vm.isInstance(blocker, bootClass(vm, "java/util/concurrent/locks/AbstractOwnableSynchronizer")))
        return {blocker};
    const Ref owner = vm.get<Ref>(blocker, "exclusiveOwnerThread");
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

// Fills `infos` for the threads with these ids, leaving null where there is none. The stage is the next index.
void describeThreads(NativeCall& call, Ref ids, i32 maxDepth, Ref infos)
{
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
        return call.invoke(
            index + 1,
            type.method("<init>",
                        "(Ljava/lang/Thread;ILjava/lang/Object;Ljava/lang/Thread;JJJJ[Ljava/lang/StackTraceElement;)V"),
            {info, *found, statusOf(thread), obstacle.lock, obstacle.owner ? obstacle.owner->object : Ref::Null,
             notCounted, notCounted, notCounted, notCounted, stackTraceOf(vm, thread, maxDepth)});
    }
}

// No ids means every thread.
Ref dumpThreads(NativeCall& call, Ref ids, bool, bool, i32 maxDepth)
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
    describeThreads(call, kept[0], maxDepth, infos);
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
        .add("getThreadInfo1", describeThreads)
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
