#include "runtime/JavaThreads.h"

#include "runtime/Allocation.h"
#include "runtime/Linking.h"
#include "runtime/Loading.h"
#include "runtime/Selection.h"
#include "runtime/Strings.h"
#include "runtime/Tasks.h"
#include "runtime/Vm.h"

#include <algorithm>

namespace glass {
namespace {

// More would be an OutOfMemoryError on a real system too.
constexpr size_t mostThreads = 200'000;
// Each thread reserves -Xss of this, so larger stacks mean fewer threads.
constexpr u64 roomForStacks = 256 * GiB;

constexpr u32 smallestTlab = 2 * KiB + minObjectSize;

// The bits of Thread.threadStatus, which are those of JVM TI's thread states.
namespace status {
constexpr i32 Alive = 0x1, Terminated = 0x2, Runnable = 0x4, Indefinitely = 0x10, WithTimeout = 0x20, Sleeping = 0x40,
              Waiting = 0x80, InObjectWait = 0x100, Parked = 0x200, BlockedOnMonitor = 0x400;
} // namespace status

// JDK 21 moved the fields that virtual threads do not need into an object of their own.
Ref fieldHolderOf(const Vm& vm, Ref object)
{
    return vm.hasField(object, "holder") ? vm.get<Ref>(object, "holder") : object;
}

void setStatus(Vm& vm, Ref object, i32 status)
{
    if (const Ref holder = fieldHolderOf(vm, object); holder != Ref::Null)
        vm.set(holder, "threadStatus", status);
}

// HotSpot keeps the address of its own thread here. The library only asks whether it is zero.
void setIdentity(Vm& vm, Ref object, ThreadId id)
{
    vm.set<i64>(object, "eetop", raw(id));
}

// JLS 12.8: the program exits when its last non-daemon thread has ended and the shutdown hooks have run.
void shutDownIfLast(Vm& vm)
{
    const auto isDaemon = [](const auto& entry) { return entry.second.daemon; };
    if (vm.shuttingDown || !std::all_of(vm.threads.begin(), vm.threads.end(), isDaemon))
        return;
    vm.shuttingDown = true;
    Thread& thread = createThread(vm, Ref::Null);
    thread.system = true;
    pushTask(thread, Task::ShutDown, true);
}

enum Stage : u32 { Run, Completed, Exit, Terminate };

} // namespace

Thread* threadOf(Vm& vm, Ref object)
{
    const auto found = vm.threads.find(static_cast<ThreadId>(vm.get<i64>(object, "eetop")));
    return found == vm.threads.end() ? nullptr : &found->second;
}

std::string nameOf(const Vm& vm, const Thread& thread)
{
    const Ref name = thread.object == Ref::Null ? Ref::Null : vm.get<Ref>(thread.object, "name");
    return name != Ref::Null ? utf8Of(vm, name) : thread.id == ThreadId::Main ? "main" : "DestroyJavaVM";
}

void startThread(Vm& vm, Ref object)
{
    if (vm.threads.size() >= std::min<u64>(mostThreads, roomForStacks / vm.options.stackSize))
        raise(error::OutOfMemory,
              "unable to create native thread: possibly out of memory or process/resource limits reached");
    const Ref holder = fieldHolderOf(vm, object);
    Thread& thread = createThread(vm, object);
    thread.system = vm.inSystemFrame();
    thread.daemon = vm.get<bool>(holder, "daemon");
    if (const i64 size = vm.get<i64>(holder, "stackSize"); size > 0)
        thread.stack.setLimit(std::clamp<u64>(size, 128 * KiB, VmOptions::maxStackSize));
    // On HotSpot a virtual thread borrows its carrier's TLAB. With a full-sized one each, fifty would fill Eden.
    if (vm.classOf(object).name == "java/lang/ThreadBuilders$BoundVirtualThread")
        thread.tlab.desiredSize = smallestTlab;
    setIdentity(vm, object, thread.id);
    publishStatus(vm, thread);
    pushTask(thread, Task::RunThread, thread.system);
    vm.events.send(ThreadChanged{thread.id, ThreadChanged::Change::Started}, thread.owner());
}

// The constructor asks for the current thread, so the object has to be that before it is constructed.
void attachThread(NativeCall& call, u32 nextStage, Ref group, std::string_view name)
{
    constexpr i32 normalPriority = 5;
    Vm& vm = call.vm;
    const Ref object = call.thread.object = newObject(vm, *vm.known.thread);
    setIdentity(vm, object, call.thread.id);
    if (vm.hasField(object, "priority"))
        vm.set(object, "priority", normalPriority);
    call.invoke(nextStage, vm.known.thread->method("<init>", "(Ljava/lang/ThreadGroup;Ljava/lang/String;)V"),
                {object, group, newString(vm, name)});
}

i32 statusOf(const Thread& thread)
{
    const i32 waiting =
        status::Alive | status::Waiting | (thread.deadline ? status::WithTimeout : status::Indefinitely);
    switch (thread.wait) {
    case Wait::Monitor: return status::Alive | status::BlockedOnMonitor;
    case Wait::Notification: return waiting | status::InObjectWait;
    case Wait::Park: return waiting | status::Parked;
    case Wait::Sleep: return waiting | status::Sleeping;
    default: return status::Alive | status::Runnable; // waiting inside the VM or the system looks like running
    }
}

void publishStatus(Vm& vm, const Thread& thread)
{
    if (thread.object != Ref::Null)
        setStatus(vm, thread.object, statusOf(thread));
}

void finishAsThread(NativeCall& call, Ref thrown)
{
    call.state() = {.task = Task::RunThread, .thrown = thrown};
    call.continueAt(Completed);
}

void runThread(NativeCall& call)
{
    Vm& vm = call.vm;
    const Class& threadClass = *vm.known.thread;
    const Ref self = call.thread.object;
    // An exception from the handler or from exit() is dropped, as there is nobody left to tell.
    const Ref thrown = std::exchange(call.state().thrown, Ref::Null);
    call.state().catches = true;
    switch (call.stage()) {
    case Run:
        call.continueAt(Completed);
        return call.invoke(Completed, selectMethod(vm.classOf(self), threadClass.method("run", "()V")), {self});
    case Completed:
        if (thrown != Ref::Null)
            return call.invoke(Exit, threadClass.method("dispatchUncaughtException"), {self, thrown});
        [[fallthrough]];
    case Exit:
        call.thread.stack.top().set(Frame::System);
        return call.invoke(Terminate, threadClass.method("exit", "()V"), {self});
    default: break;
    }

    // Thread.join waits on the thread's own monitor.
    if (!enterMonitor(vm, self))
        return call.continueAt(Terminate);
    setIdentity(vm, self, ThreadId::None);
    setStatus(vm, self, status::Terminated);
    notifyAll(vm, self);
    releaseMonitorsOf(vm, call.thread.id);
    vm.events.send(ThreadChanged{call.thread.id, ThreadChanged::Change::Ended}, call.thread.owner());
    call.leave();
    const bool wasDaemon = call.thread.daemon;
    removeCurrentThread(vm);
    if (!wasDaemon)
        shutDownIfLast(vm);
}

void runShutDown(NativeCall& call)
{
    enum ShutDownStage : u32 { Attach, RunHooks, Halt };
    Vm& vm = call.vm;
    call.state().catches = true;
    if (call.stage() == Halt || call.state().thrown != Ref::Null) {
        halt(call, vm.mainFailed ? 1 : 0);
    } else if (call.stage() == Attach) {
        attachThread(call, RunHooks, vm.at(vm.known.mainThreadGroup), "DestroyJavaVM");
    } else {
        publishStatus(vm, call.thread);
        const Class& shutdown = bootClass(vm, "java/lang/Shutdown");
        initialize(vm, shutdown);
        call.invoke(Halt, shutdown.method("shutdown"));
    }
}

void halt(NativeCall& call, i32 status)
{
    call.vm.host.finish(call.vm.eventStep(), wallTime(call.vm));
    call.vm.exitStatus = status;
    call.leave();
}

bool isInterrupted(const Vm& vm, const Thread& thread)
{
    return vm.get<bool>(thread.object, "interrupted");
}

void throwIfInterrupted(Vm& vm, GuestException::Argument message)
{
    if (!isInterrupted(vm, vm.thread()))
        return;
    vm.set(vm.thread().object, "interrupted", false);
    raise(error::Interrupted, std::move(message));
}

} // namespace glass
