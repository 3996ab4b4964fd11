// How native methods and the VM's tasks are written.
//
// A native is a function that is run to its end, possibly several times for one call. It cannot wait for Java code or
// for another thread. Instead it notes a stage, asks for a call or blocks the thread, and returns; it is run again when
// there is more to do. It is also run again, at the same stage, after anything that threw Suspended. Objects move only
// between runs, so what must outlive a run is kept in the arguments or in state().references.
#pragma once

#include "runtime/GuestException.h"
#include "runtime/Thread.h"

#include <initializer_list>

namespace glass {

struct Class;
struct Vm;

class NativeCall {
public:
    NativeCall(Vm& vm, Thread& thread, const Method* method, const Slot* arguments)
        : vm(vm), thread(thread), method(method), arguments_(arguments), stateIndex_(thread.natives.size() - 1)
    {
    }

    Vm& vm;
    Thread& thread;
    const Method* const method; // null in a task

    // Valid until a frame is pushed.
    const Slot* arguments() const { return arguments_; }

    // Not for leaf natives.
    NativeState& state() { return thread.natives[stateIndex_]; }
    const Frame& caller() const { return thread.stack.frames()[thread.stack.depth() - 2]; }
    u32 stage() { return state().stage; }

    // Each of these ends this run: the native must return next, and what it returns is ignored.
    //
    // Calls `callee` itself, with no selection, and comes back at `nextStage` with state().result. Its class must have
    // been initialized.
    void invoke(u32 nextStage, const Method& callee, std::span<const Value> arguments);
    void invoke(u32 nextStage, const Method& callee, std::initializer_list<Value> arguments = {})
    {
        invoke(nextStage, callee, std::span(arguments.begin(), arguments.size()));
    }
    // The same, but an exception comes back too, in state().thrown.
    void invokeCatching(u32 nextStage, const Method& callee, std::span<const Value> arguments);
    // Comes back at `nextStage` as soon as the thread can run: after blocking it, or to go round a loop.
    void continueAt(u32 nextStage);
    // For one that has popped its own frame, or ended its thread or the VM.
    void leave() { finished_ = false; }

    bool isFinished() const { return finished_; }

private:
    const Slot* arguments_;
    size_t stateIndex_;
    bool finished_ = true;
};

// Pushes a frame for a task on a thread, to be run next.
NativeState& pushTask(Thread& thread, Task task, bool system);

} // namespace glass
