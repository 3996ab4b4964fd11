// Finds the instruction that last wrote a place. Nothing is recorded as a program runs: the past is replayed under a
// probe for that one place. What the instruction then reads is where the value came from.
#pragma once

#include "timeline/Searcher.h"

namespace glass {

// The last write before `step`, at which the place is looked up. None if there is no such place, if it holds nothing,
// or if it was written during the boot. The search leaves the machine anywhere.
std::optional<Write> findWrite(Searcher& searcher, const ValuePlace& place, Step step);

// For Writers.cpp and its two halves.

// The instruction that the machine stands before, as a write.
Write writeHere(const Vm& vm, Write::Kind kind, std::optional<ValuePlace> source = {});
// A slot of a frame's operand stack, counted from the bottom.
OperandPlace operandPlace(const Thread& thread, const Frame& frame, size_t slot);
// The step at which the frame at `index` last began an instruction, before `step`.
std::optional<Step> lastInstructionOf(Searcher& searcher, ThreadId thread, size_t index, Step step);
bool hasBeenBorn(const Vm& vm, ObjectId object);

// With the machine at the step before which to search.
std::optional<Write> findWriteOf(Searcher& searcher, const LocalPlace& place);
std::optional<Write> findWriteOf(Searcher& searcher, const OperandPlace& place);
std::optional<Write> findWriteOf(Searcher& searcher, const FieldPlace& place);
std::optional<Write> findWriteOf(Searcher& searcher, const StaticPlace& place);
std::optional<Write> findWriteOf(Searcher& searcher, const ElementPlace& place);

} // namespace glass
