// What one visible step did, read from the machine before and after it and from the events between. Nothing is
// remembered from earlier steps, so a step reads the same whichever way it was reached.
#pragma once

#include "events/Observer.h"
#include "inspect/CodeView.h"
#include "inspect/ObjectView.h"
#include "inspect/Unwinding.h"

#include <span>

namespace glass {

// An instruction that is about to run.
struct StepStart {
    ThreadId thread = ThreadId::None;
    std::string threadName;
    FrameView frame;
    std::vector<CodePoint> stack; // outermost first, ending with `frame`
    InstructionView instruction;
    std::vector<ValueView> operands; // what it takes from the stack, deepest first
    std::vector<ObjectView> lent;    // what it throws, or hands to a method that may change it unwatched
    u32 monitorCount = 0;            // how often its thread has entered the monitor that it enters or exits
    bool linked = false;             // its constant or call site has been resolved
};

struct StepView {
    enum class Outcome : u8 {
        Completed,  // its frame went on to another instruction
        Called,     // it pushed frames, which are still there
        Returned,   // its frame is gone
        Threw,      // `exception` was thrown
        Unfinished, // its thread blocked, another thread's turn came, or the VM exited
    };

    // Work that the VM has to do, in Java, before the instruction can go on.
    enum class Detour : u8 { None, Loading, Initializing, Linking, ConstructingException };

    // A field, by the class that declares it.
    struct FieldLabel {
        ClassId owner = ClassId::None;
        std::string name;
        BasicType type = BasicType::Void;
    };

    struct Exception {
        ObjectLabel object;
        std::string replaced; // the class of an earlier one that it took the place of, as a failed initializer's is
        std::string message;
        bool caught = false; // by the handler at which `landing` stands
        u32 framesPopped = 0;
        std::vector<UnwoundFrame> path;
    };

    StepStart start;
    Outcome outcome = Outcome::Completed;
    Detour detour = Detour::None;
    std::vector<ValueView> results;   // what it left on the stack, deepest first
    std::optional<FrameView> landing; // the thread's innermost frame afterwards
    std::optional<FieldLabel> field;  // that it read or wrote
    MethodLabel resolved;             // the method that an invocation names (JVMS 5.4.3.3)
    MethodLabel selected;             // and the one that it runs (JVMS 5.4.6)
    std::string bootstrap;            // of a call site, as StringConcatFactory.makeConcatWithConstants
    std::optional<Exception> exception;
    std::vector<std::string> loaded;      // the program's classes, by simple name
    std::vector<std::string> initialized; // likewise
    u32 collections = 0;
    std::string threadState; // afterwards
    std::string blocker;     // the thread that owns the monitor for which it waits
    std::string nextThread;  // the thread that runs next, if it is another
    std::optional<i32> exitStatus;
};

// Call it with the machine stopped before the instruction.
StepStart beginStep(const Vm& vm);

// Call it with the machine at the next visible step, or at its end. `events` are those since `beginStep`, of the
// types `stepEventTypes`; others are ignored.
StepView finishStep(const Vm& vm, StepStart start, std::span<const Event> events);

inline constexpr EventTypes stepEventTypes = EventTypes::of<MethodExited, ExceptionThrown, ExceptionCaught,
                                                            ClassPhaseEnded, CollectionBoundary, ThreadChanged>();

} // namespace glass
