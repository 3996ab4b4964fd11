// A whole virtual machine, which only goes forward, and can be copied and put back.
#pragma once

#include "runtime/Vm.h"

namespace glass {

class Engine;

// Why Machine::run came back.
struct Outcome {
    enum class Kind : u8 {
        Reached,         // the step that was asked for
        Stopped,         // by the observer's stopsBefore
        Exited,          // with `status`
        Deadlock,        // no thread can ever run again
        Slept,           // every thread slept, so the clock jumped by `nanos`; wait if it is to look real, and run on
        WaitingForInput, // supply some, and run on
    };
    Kind kind;
    i32 status = 0;
    i64 nanos = 0;
};

// The machine's whole state at one step. It can be restored into any machine with the same options and outside.
class Checkpoint {
public:
    ~Checkpoint();
    Step step() const;
    // About how much memory it holds that `other`, if there is one, does not share.
    u64 bytesNotIn(const Checkpoint* other) const;

private:
    friend class Machine;
    struct Parts;
    Checkpoint();
    std::unique_ptr<Parts> parts_;
};

class Machine {
public:
    // `natives` must outlive the machine and its checkpoints.
    Machine(VmOptions options, std::shared_ptr<Outside> outside, const NativeTable& natives);
    ~Machine();

    // Starts the JDK and stops at step 0, before the main class is loaded. It sends no events.
    void boot();

    // Runs until the next instruction would be step `until`. After Reached and Stopped, all work that takes no step has
    // been done, and the current thread's top frame is at an instruction that has not begun.
    // Throws CheckFailure, naming the step and method; the machine can then only be restored.
    Outcome run(Step until);

    // Makes the run in progress come back as Reached at the next step where that is cheap. For an observer, or for
    // another thread.
    void stopSoon();

    Step step() const { return vm_.steps; }
    const Vm& vm() const { return vm_; }
    Host& host() { return vm_.host; }
    EventBus& events() { return vm_.events; }

    // Shares what has not changed with `neighbour`.
    std::shared_ptr<const Checkpoint> checkpoint(const Checkpoint* neighbour) const;
    void restore(const Checkpoint& checkpoint);
    // A hash of all that the guest can observe.
    u64 digest() const;

    // A collection that the viewer asks for, between runs. It takes a step of its own, in which no instruction begins.
    Outcome collectOnRequest(CollectionKind kind);

    // For stress tests, between runs. Neither is logged, so a replay must repeat them at the same steps.
    void collectNow(CollectionKind kind); // with the heap verified before and after
    void switchThread();

private:
    Vm vm_;
    std::unique_ptr<Engine> engine_;
};

} // namespace glass
