// What execution and class loading report.
#pragma once

#include "base/Types.h"

#include <string_view>

namespace glass {

// Sent just before the instruction runs, and once, however often it is retried.
struct InstructionBegun {
    MethodId method;
    u16 pc;
};

// Sent with the method's frame on top of the stack.
struct MethodEntered {
    MethodId method;
};

// Sent while the method's frame is still on top of the stack.
struct MethodExited {
    MethodId method;
    bool abrupt; // by an exception (JVMS 2.6.5)
};

// Sent when the search for a handler comes to its first frame that is in scope.
struct ExceptionThrown {
    MethodId method;
    u16 pc;
    ObjectId exception;
    ClassId type;
};

struct ExceptionCaught {
    MethodId method;
    u16 handlerPc;
    ObjectId exception;
    ClassId type;
};

enum class DelegationResult : u8 { Asked, Missed, Found };

struct LoaderConsulted {
    std::string_view className; // binary name; valid during the event
    LoaderId loader;
    DelegationResult result;
};

enum class ClassPhase : u8 { Load, Verify, Prepare, Resolve, Initialize, Unload };

struct ClassPhaseEnded {
    ClassId type;
    ClassPhase phase;
    u16 constant; // for Resolve, the constant pool index
};

struct ThreadChanged {
    enum class Change : u8 { Started, Scheduled, Ended };
    ThreadId thread;
    Change change;
};

} // namespace glass
