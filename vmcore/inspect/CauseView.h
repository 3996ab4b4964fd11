// A step at which the VM did something to a class, and what made it do so.
#pragma once

#include "base/Types.h"

#include <string>

namespace glass {

struct Moment;
struct Vm;

struct CauseView {
    enum class Kind : u8 {
        Instruction,  // `action` is its mnemonic
        Indirect,     // the JDK's code, running for that instruction
        Call,         // `action` is the JDK's method that the program called
        Launch,       // before the program's first instruction
        Subtype,      // `action` is the subclass or implementing class; empty while that is being loaded
        Verification, // `action` is the class that was being verified
        Library,      // work of the JDK's that no instruction of the program was waiting for
        UnloadedCode, // an instruction of a class that is gone
    };

    Step step = 0;
    Kind kind = Kind::Library;
    std::string action;
    std::string place; // of the program's instruction that was under way: Main.java:7

    bool operator==(const CauseView&) const = default;
};

CauseView inspectCause(const Vm& vm, const Moment& moment);
// Main.java:7, or the method's name if its class has no line numbers.
std::string placeOf(const Vm& vm, MethodId method, u16 pc);

} // namespace glass
