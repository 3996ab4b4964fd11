// What one visible step did, read from the machine before and after it and from the events between. Nothing is
// remembered from earlier steps, so a step reads the same whichever way it was reached.
#pragma once

#include "events/Observer.h"
#include "inspect/CodeView.h"

#include <span>

namespace glass {

// An instruction that is about to run.
struct StepStart {
    ThreadId thread = ThreadId::None;
    FrameView frame;
    InstructionView instruction;
    std::vector<ValueView> operands; // what it takes from the stack, deepest first
    ValueView overwritten;           // what the field, element or local that it stores into held
};

struct StepView {
    enum class Outcome : u8 {
        Completed,  // its frame went on to another instruction
        Called,     // it pushed frames, which are still there
        Returned,   // its frame is gone
        Threw,      // `exception` was thrown, and caught at `landing` if there is one
        Unfinished, // its thread blocked, or another thread's turn came
    };

    StepStart start;
    Outcome outcome = Outcome::Completed;
    std::vector<ValueView> results;   // what it left on the stack, deepest first
    ValueView stored;                 // what the field, element or local holds now
    std::optional<FrameView> landing; // the thread's innermost frame afterwards
    MethodLabel callee;               // the method that an invocation selected
    ObjectLabel exception;
    std::string message;                   // the exception's
    std::vector<std::string> initializing; // classes whose initializer it started, by simple name
    std::vector<std::string> loaded;       // classes that it caused to load, by simple name
    u32 collections = 0;
    std::string threadName;
    std::string threadState; // afterwards
    std::string nextThread;  // the name of the thread that runs next, if it is another
};

// Call it with the machine stopped before the instruction.
StepStart beginStep(const Vm& vm);

// Call it with the machine at the next visible step, or at its end. `events` are those since `beginStep`, of the
// types `stepEventTypes`; others are ignored.
StepView finishStep(const Vm& vm, StepStart start, std::span<const Event> events);

inline constexpr EventTypes stepEventTypes = EventTypes::of<MethodEntered, MethodExited, ExceptionThrown,
                                                            ExceptionCaught, ClassPhaseEnded, CollectionBoundary>();

} // namespace glass
