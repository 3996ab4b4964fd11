// Ways of looking at a heap that change nothing in it.
#pragma once

#include "heap/Heap.h"
#include "heap/ObjectModel.h"

namespace glass {

inline ObjectModel modelOf(const Heap& heap)
{
    return {heap.objects(), heap.shapes(), heap.state().offsets};
}

// In a fixed order: Eden, from, to, old, the runtime space.
std::array<Space, 5> spacesOf(const Heap& heap);

// The parts of a space that hold objects and fillers: all that is used, but for the rest of each thread's TLAB.
std::vector<ByteRange> filledRanges(const Heap& heap, const Space& space);

// Calls visit(object, size) for each object of a space, live or dead, in address order.
template <typename Visit>
void forEachObject(const Heap& heap, const Space& space, Visit visit)
{
    const ObjectModel model = modelOf(heap);
    for (const ByteRange range : filledRanges(heap, space)) {
        model.forEachBlock(u32(range.begin), u32(range.end), [&](Ref block, u32 size) {
            if (!model.isFiller(block))
                visit(block, size);
        });
    }
}

// A word for each place where an object can start, kept outside the heap.
class ObjectMap {
public:
    explicit ObjectMap(const Heap& heap);

    // Throws CheckFailure for an address outside the used part of every space.
    u32& operator[](Ref object) { return words_[indexOf(object)]; }
    u32 operator[](Ref object) const { return words_[indexOf(object)]; }

private:
    size_t indexOf(Ref object) const
    {
        for (const Part& part : parts_)
            if (part.space.contains(object))
                return part.firstIndex + (raw(object) - part.space.bottom) / minObjectSize;
        failCheck("a reference points into the used part of a space");
    }

    struct Part {
        Space space;
        size_t firstIndex;
    };
    std::vector<Part> parts_;
    std::vector<u32> words_;
};

} // namespace glass
