// Finds the instruction that last wrote a place. Nothing is recorded as a program runs: the past is replayed under a
// probe for that one place. What the instruction then reads is where the value came from.
#pragma once

#include "timeline/Finder.h"

namespace glass {

// The last write before `step`, at which the place is looked up. None if there is no such place, if it holds nothing,
// or if it was written during the boot. The search leaves the machine anywhere.
std::optional<Write> findWrite(Finder& finder, const ValuePlace& place, Step step);

// For Writers.cpp and its two halves.

// The instruction that the machine stands before, as a write.
Write writeHere(const Vm& vm, Write::Kind kind, std::optional<ValuePlace> source = {});
// A slot of a frame's operand stack, counted from the bottom.
OperandPlace operandPlace(const Thread& thread, const Frame& frame, size_t slot);
// The step at which the frame at `index` last began an instruction, before `step`.
std::optional<Step> lastInstructionOf(Finder& finder, ThreadId thread, size_t index, Step step);
bool hasBeenBorn(const Vm& vm, ObjectId object);

// With the machine at the step before which to search.
std::optional<Write> findWriteOf(Finder& finder, const LocalPlace& place);
std::optional<Write> findWriteOf(Finder& finder, const OperandPlace& place);
std::optional<Write> findWriteOf(Finder& finder, const FieldPlace& place);
std::optional<Write> findWriteOf(Finder& finder, const StaticPlace& place);
std::optional<Write> findWriteOf(Finder& finder, const ElementPlace& place);

} // namespace glass
