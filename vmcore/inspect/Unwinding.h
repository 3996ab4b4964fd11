// An exception's way down a stack (JVMS 2.10): in each frame the exception table is searched from its first entry, and
// a frame without a match is popped.
#pragma once

#include "inspect/CodeView.h"

#include <span>

namespace glass {

// A frame as it stood before a step.
struct CodePoint {
    MethodId method;
    u16 pc;

    bool operator==(const CodePoint&) const = default;
};

struct UnwoundFrame {
    enum class Verdict : u8 { Elsewhere, OtherType, Matches }; // Elsewhere: its range does not hold the pc
    struct Entry {
        HandlerView handler;
        Verdict verdict;
    };

    MethodLabel method;
    u16 pc = 0;
    bool searched = false;      // else it is JDK code that ran unwatched, and only its fate is known
    std::vector<Entry> entries; // in the order tried; of a long table, the last of them
    bool catches = false;
    u32 count = 1; // above 1, the middle of a long run of popped frames; `method` is empty if theirs differ
};

// The methods' frames of a thread, outermost first.
std::vector<CodePoint> codePointsOf(const Vm& vm, ThreadId thread);

// `frames` are those that the exception reached, outermost first; the result is innermost first. With a `handler`,
// the outermost caught it there.
std::vector<UnwoundFrame> traceUnwinding(const Vm& vm, std::span<const CodePoint> frames, ClassId exception,
                                         std::optional<u16> handler);

} // namespace glass
