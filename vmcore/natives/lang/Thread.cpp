#include "natives/Natives.h"
#include "runtime/Allocation.h"
#include "runtime/Backtrace.h"
#include "runtime/JavaThreads.h"
#include "runtime/Linking.h"
#include "runtime/Loading.h"
#include "runtime/Vm.h"

namespace glass {
namespace {

constexpr std::string_view unsupportedStop = "GlassVM does not support Thread.stop, suspend and resume";

template <i64 nanosPerUnit>
void sleep(NativeCall& call, i64 time)
{
    Vm& vm = call.vm;
    if (time < 0)
        raise(error::IllegalArgument, "timeout value is negative");
    throwIfInterrupted(vm, "sleep interrupted");
    if (call.stage() != 0)
        return;
    if (time == 0)
        return yield(vm);
    block(vm, Wait::Sleep, deadlineIn(vm, std::min(time, Schedule::longestWait / nanosPerUnit) * nanosPerUnit));
    call.continueAt(1);
}

// The library has set the flag already, and the thread may have cleared it again since.
void interrupt(NativeCall& call, Ref object)
{
    Thread* thread = threadOf(call.vm, object);
    if (!thread || !isInterrupted(call.vm, *thread))
        return;
    thread->permit = true;
    if (thread->wait == Wait::Sleep || thread->wait == Wait::Park || thread->wait == Wait::Notification)
        wake(call.vm, *thread);
}

Ref getThreads(NativeCall& call)
{
    std::vector<Ref> objects;
    for (const auto& [id, thread] : call.vm.threads)
        if (thread.object != Ref::Null)
            objects.push_back(thread.object);
    return newArrayOf(call.vm, *call.vm.known.thread, objects);
}

const Class& elementClass(Vm& vm)
{
    const Class& type = bootClass(vm, "java/lang/StackTraceElement");
    initialize(vm, type);
    return type;
}

// Null for a thread that is not alive.
Ref stackTraceOf(NativeCall& call, Ref object)
{
    Vm& vm = call.vm;
    const Class& type = elementClass(vm);
    const Thread* thread = threadOf(vm, object);
    if (!thread)
        return Ref::Null;
    std::vector<Ref> elements;
    for (const CodeLocation location : visibleFrames(thread->stack.frames()))
        describeLocation(vm, elements.emplace_back(newObject(vm, type)), location);
    return newArrayOf(vm, type, elements);
}

Ref dumpThreads(NativeCall& call, Ref threads)
{
    const Class& traceClass = arrayClassOf(call.vm, elementClass(call.vm));
    std::vector<Ref> traces;
    for (u32 index = 0; index < call.vm.objects.arrayLength(nonNull(threads)); ++index)
        traces.push_back(stackTraceOf(call, call.vm.objects.element<Ref>(threads, index)));
    return newArrayOf(call.vm, traceClass, traces);
}

// After a stack overflow the library has lost track, and asks for the bindings of the innermost runWith.
Ref findScopedValueBindings(NativeCall& call)
{
    const Stack& stack = call.thread.stack;
    for (auto frame = stack.frames().rbegin(); frame != stack.frames().rend(); ++frame)
        if (!frame->isTask() && frame->method->name == "runWith" && frame->method->owner->isTrusted)
            return stack.slotsOf(*frame)[1].as<Ref>();
    return Ref::Null;
}

i64 nextThreadIdAddress(NativeCall& call)
{
    constexpr i64 firstId = 4; // the library gives the main thread a lower one by itself
    u64& address = call.vm.known.threadIdCounter;
    if (address == 0) {
        address = call.vm.host.memory().allocate(sizeof firstId);
        storeAt(call.vm.host.memory().writable(address, sizeof firstId), firstId);
    }
    return static_cast<i64>(address);
}

Ref currentThread(NativeCall& call)
{
    return call.thread.object;
}

} // namespace

void bindThread(NativeTable& table)
{
    table.forClass("java/lang/Thread")
        .idle({"registerNatives", "setPriority0", "setNativeName", "clearInterruptEvent",
               "ensureMaterializedForStackWalk"})
        .leaf("currentThread", currentThread)
        .leaf("currentCarrierThread", currentThread)
        .add("start0", [](NativeCall& call, Ref self) { startThread(call.vm, self); })
        .add("isAlive", [](NativeCall& call, Ref self) { return threadOf(call.vm, self) != nullptr; })
        .add({"yield", "yield0"}, [](NativeCall& call) { yield(call.vm); })
        .add("sleep", sleep<1'000'000>)
        .add({"sleep0", "sleepNanos0"}, sleep<1>)
        .add("interrupt0", interrupt)
        .leaf("holdsLock",
              [](NativeCall& call, Ref object) { return holdsMonitor(call.vm, call.thread.id, nonNull(object)); })
        .add({"getThreads", "getAllThreads"}, getThreads)
        .add("getStackTrace0", stackTraceOf)
        .add("dumpThreads", dumpThreads)
        .add("findScopedValueBindings", findScopedValueBindings)
        .leaf("scopedValueCache", [](NativeCall& call) { return call.thread.scopedValueCache; })
        .leaf("setScopedValueCache", [](NativeCall& call, Ref cache) { call.thread.scopedValueCache = cache; })
        .add("getNextThreadIdOffset", nextThreadIdAddress)
        .refuse<error::UnsupportedOperation, unsupportedStop>({"stop0", "suspend0", "resume0"});
    // Without continuations the library gives each virtual thread a thread of its own, and ours are cheap.
    table.forClass("jdk/internal/vm/ContinuationSupport").idle({"isSupported0"});
}

} // namespace glass
