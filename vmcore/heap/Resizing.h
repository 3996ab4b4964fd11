// How the generations grow and shrink between -Xms and -Xmx. Each space has its largest extent reserved, so a resize
// only moves an end.
#pragma once

#include "heap/HeapOptions.h"
#include "heap/HeapState.h"

namespace glass {

// Makes room for an object of `size` bytes if it can.
void growOldFor(Space& old, u64 size, u32 maxSize);

// After a full collection: keeps between 40% and 70% of old free. `capacityBefore` is from before the pause.
void resizeOld(HeapState& state, const HeapSizes& sizes, u32 capacityBefore);

// Keeps the copying collector's idle half as large as the one in use. Does nothing under the others.
void matchIdleHalf(HeapState& state);

// Young follows old, but only when both survivor spaces are empty.
void resizeYoung(HeapState& state, const HeapSizes& sizes, u32 newRatio, u32 nonDaemonThreads);
void setYoungSize(HeapState& state, const HeapSizes& sizes, u32 size);

} // namespace glass
