// The holes that a sweep leaves between live objects. Allocation takes the first that fits, so the bottom of the heap
// fills first, and what is left over breaks into pieces that may all be too small.
#pragma once

#include "base/Cow.h"
#include "base/Types.h"

#include <array>
#include <vector>

namespace glass {

class FreeList {
public:
    struct Hole {
        u32 begin;
        u32 end;

        u32 size() const { return end - begin; }
    };

    // In address order.
    void add(Hole hole);
    // Cuts `size` bytes off the front of a hole, and returns the hole as it was; an empty one if none fits. What is
    // left is either nothing, or enough for a filler.
    Hole take(u64 size);

    u32 bytes() const { return bytes_; }
    // Those that have been used up are empty.
    const std::vector<Hole>& holes() const { return *holes_; }

private:
    Cow<std::vector<Hole>> holes_;
    u32 bytes_ = 0;
    // Holes only shrink, so the search for a size can go on where it last ended. By size in words; the last entry is
    // shared by all larger sizes.
    std::array<u32, 33> firstCandidate_{};
};

} // namespace glass
