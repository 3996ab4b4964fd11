#include "heap/Walk.h"

#include "heap/Tlabs.h"

namespace glass {

std::array<Space, 5> spacesOf(const Heap& heap)
{
    const HeapState& state = heap.state();
    return {state.eden, state.from, state.to, state.old, state.runtimeSpace()};
}

std::vector<ByteRange> filledRanges(const Heap& heap, const Space& space)
{
    std::vector<Tlab*> tlabs = heap.roots().tlabs();
    std::erase_if(tlabs, [&](const Tlab* tlab) { return !space.contains(Ref(tlab->start)); });
    std::ranges::sort(tlabs, {}, &Tlab::start);

    std::vector<ByteRange> ranges;
    u32 begin = space.bottom;
    for (const Tlab* tlab : tlabs) {
        ranges.push_back({begin, tlab->top});
        begin = Tlabs::hardEnd(*tlab);
    }
    ranges.push_back({begin, space.top});
    return ranges;
}

ObjectMap::ObjectMap(const Heap& heap)
{
    size_t size = 0;
    for (const Space& space : spacesOf(heap)) {
        if (!space.isEmpty())
            parts_.push_back({space, size});
        size += space.used() / minObjectSize + 1;
    }
    words_.resize(size);
}

} // namespace glass
