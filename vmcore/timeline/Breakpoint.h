// Where a run should stop. Breakpoints go by names, so they can be set before their classes are loaded and outlive a
// restart. Hits are numbered from the start of the run, so a breakpoint stops at the same steps in both directions.
//
// Class names are binary names as `trace` writes them (a.Demo$Node, int[]); a simple name (Node) matches too.
#pragma once

#include "events/RuntimeEvents.h"

#include <optional>
#include <string>
#include <variant>

namespace glass {

// These three stop before their instruction, in the JDK's code too, whatever the scope.
struct AtLine {
    std::string file; // as in SourcePosition: com/example/Tour.java
    u32 line = 0;
    bool operator==(const AtLine&) const = default;
};

struct AtInstruction {
    std::string className;
    std::string method;
    std::string parameters; // as in MethodLabel
    u16 pc = 0;
    bool operator==(const AtInstruction&) const = default;
};

// A putfield or putstatic.
struct OnFieldWrite {
    std::string className; // that declares the field, or a subclass; empty for any
    std::string field;
    ObjectId object = ObjectId::None; // None for any
    bool operator==(const OnFieldWrite&) const = default;
};

// The others stop at the first visible step after their event. An empty class name matches any of the program's.
struct OnAllocation {
    std::string className;
    bool operator==(const OnAllocation&) const = default;
};

struct OnClassPhase {
    std::string className;
    ClassPhase phase = ClassPhase::Initialize;
    bool operator==(const OnClassPhase&) const = default;
};

// One that reaches the program's code.
struct OnException {
    std::string className; // its class or a superclass
    bool operator==(const OnException&) const = default;
};

struct OnObjectFate {
    ObjectId object = ObjectId::None;
    bool moves = true;
    bool dies = true;
    bool operator==(const OnObjectFate&) const = default;
};

using Trigger =
    std::variant<AtLine, AtInstruction, OnFieldWrite, OnAllocation, OnClassPhase, OnException, OnObjectFate>;

struct Breakpoint {
    enum class Count : u8 { From, Exactly, Every }; // which hits stop: from the nth on, the nth, or every nth

    Trigger trigger;
    bool enabled = true;
    Count count = Count::From;
    u64 n = 1;

    bool stopsAtEveryHit() const { return n <= 1 && count != Count::Exactly; }
    bool stopsAtHit(u64 number) const
    {
        return stopsAtEveryHit() || (count == Count::From    ? number >= n
                                     : count == Count::Every ? number % n == 0
                                                             : number == n);
    }
    bool operator==(const Breakpoint&) const = default;
};

} // namespace glass
