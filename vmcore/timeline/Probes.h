// What each breakpoint, goal and kind of stepping looks for.
#pragma once

#include "timeline/Searcher.h"

namespace glass {

Probe probeFor(const Vm& vm, const Trigger& trigger);
Probe probeFor(Goal goal, Scope scope);
Probe probeFor(MarkKind kind);
// From the running thread's present frame, unless it reaches Into.
Probe probeFor(const Vm& vm, Stepping stepping, Scope scope);
// Whether the running frame has one below it that the scope shows.
bool hasCaller(const Vm& vm, Scope scope);

// The field that the putfield, putstatic, getfield or getstatic at the frame's pc names. One that is not linked yet is
// looked up among the classes that are loaded. Null if there is none.
const Field* fieldNamedAt(const Vm& vm, const Frame& frame);
// The slots of the operand stack before the instruction at the frame's pc, the bottom first.
std::span<const Slot> operandsOf(const Thread& thread, const Frame& frame);

} // namespace glass
