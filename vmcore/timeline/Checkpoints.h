// The checkpoints of one run. When there are too many, they thin out: with their distance from the present near it, so
// that a short way back is a short replay, and evenly elsewhere, so that no jump is a long one.
#pragma once

#include "engine/Machine.h"

namespace glass {

class Checkpoints {
public:
    // Keeps the machine's present state for ever.
    Checkpoints(const Machine& machine, u64 memoryCap);

    void add(const Machine& machine, bool followsCollection = false);
    void dropAfter(Step step);
    const Checkpoint& atOrBefore(Step step) const { return *entries_[indexOf(step)].checkpoint; }

    size_t count() const { return entries_.size(); }
    u64 bytes() const { return bytes_; }

private:
    // Thinning looks at every entry, and a neighbour saves little beyond this many.
    static constexpr size_t maxCount = 512;

    static constexpr Step horizonsPerRun = 256;

    struct Entry {
        std::shared_ptr<const Checkpoint> checkpoint;
        Step step;
        u64 bytes; // that it does not share with the one before
        bool followsCollection = false;
    };

    size_t indexOf(Step step) const;
    size_t leastUseful(Step present) const;
    void remove(size_t index);
    void measure(size_t index);

    std::vector<Entry> entries_; // by ascending step
    u64 memoryCap_;
    u64 bytes_ = 0;
};

} // namespace glass
