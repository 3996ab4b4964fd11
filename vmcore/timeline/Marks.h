// What the timeline bar shows: the steps at which something happened. A run of any length keeps a bounded number.
#pragma once

#include "events/HeapEvents.h"

#include <array>
#include <string>
#include <vector>

namespace glass {

enum class MarkKind : u8 { Collection, ClassLoad, Exception, ThreadSwitch };

struct Mark {
    Step step = 0; // of the instruction during which it happened; Timeline::seekAfter shows its result
    MarkKind kind = MarkKind::Collection;
    std::string name; // of the class that was loaded or thrown, or of the thread whose turn began
    u64 count = 1;    // itself and the later ones of its kind that it stands for

    // Of a collection.
    CollectionKind collection = CollectionKind::Young;
    CollectionCause cause = CollectionCause::AllocationFailure;
    u32 number = 0;
    GenerationSizes before;
    GenerationSizes after;
    GenerationSizes capacity;
};

class Marks {
public:
    static constexpr size_t limitPerKind = 2048;

    // Marks come in the order of their steps. When a kind is full, those that lie closest together are merged.
    void add(Mark mark);
    void dropFrom(Step step);

    // By ascending step.
    const std::vector<Mark>& of(MarkKind kind) const { return lanes_[raw(kind)].marks; }
    // Changes whenever the marks do, so that a view can skip copying them.
    u64 revision() const { return revision_; }

private:
    struct Lane {
        std::vector<Mark> marks;
        Step spacing = 0; // a mark nearer than this to the one before is merged into it
    };
    static void append(Lane& lane, Mark mark);

    std::array<Lane, 4> lanes_;
    u64 revision_ = 0;
};

} // namespace glass
