// What the VM remembers of why it did something to a class.
#pragma once

#include "events/RuntimeEvents.h"

#include <string>
#include <vector>

namespace glass {

// A step, and what the VM was doing it for.
struct Moment {
    enum class Reason : u8 {
        Code,         // the program's instruction at `method` and `pc`; with no method, the JDK's or the VM's own work
        Launch,       // the launcher, before the program's first instruction
        Subtype,      // the same is being done to `other`, which extends or implements the class
        Verification, // of `other`
    };

    Step step = 0;
    Reason reason = Reason::Code;
    bool indirect = false; // the JDK's code was running for that instruction
    u16 pc = 0;
    MethodId method = MethodId::None;
    MethodId callee = MethodId::None; // the JDK's method that the instruction had called
    ClassId other = ClassId::None;    // None for a subtype that is still being loaded
};

struct DelegationHop {
    LoaderId loader;
    DelegationResult result;
    Step step;
};

// The way that a request for a class took through the loaders, so far.
struct DelegationPath {
    std::string className; // binary name
    std::vector<DelegationHop> hops;
    Moment began;
    ClassId asker = ClassId::None;      // whose code wanted the class
    bool startsAtContextLoader = false; // of its thread, at the time
};

} // namespace glass
