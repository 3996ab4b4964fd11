// The life of a thread-local allocation buffer. Each is sized so that its thread needs about 50 of them between two
// collections, which wastes 1% of Eden on average: half of the last one.
#pragma once

#include "heap/HeapOptions.h"
#include "heap/HeapState.h"
#include "heap/ObjectModel.h"

namespace glass {

class Tlabs {
public:
    Tlabs(const ObjectModel& model, HeapState& state) : model_(model), state_(state) {}

    // A free list hands out one object at a time.
    static bool areUsed(const HeapOptions& options)
    {
        return options.useTlab && options.collector != Collector::MarkSweep;
    }
    // The end of the memory that the buffer holds.
    static u32 hardEnd(const Tlab& tlab) { return tlab.end + minObjectSize; }

    // Replaces the buffer by one with room for `size` bytes, unless too much of it is left or Eden is too full.
    bool refill(Tlab& tlab, u64 size) const;
    void retire(Tlab& tlab) const;

    void retireForCollection(std::span<Tlab* const> tlabs) const;
    void resizeAfterCollection(std::span<Tlab* const> tlabs) const;

private:
    void chooseFirstSize(Tlab& tlab) const;

    ObjectModel model_;
    HeapState& state_;
};

} // namespace glass
