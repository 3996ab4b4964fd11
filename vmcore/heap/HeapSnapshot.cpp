// The heap as a value: capture, restore and digest. Memory that no object occupies may hold anything, since it is
// cleared as it is handed out; none of the three depends on it.
#include "base/Digest.h"
#include "heap/CardTable.h"
#include "heap/Walk.h"

#include <bit>

namespace glass {
namespace {

std::vector<ByteRange> rangesInUse(const Heap& heap)
{
    std::vector<ByteRange> ranges;
    for (const Space& space : spacesOf(heap)) {
        for (const ByteRange filled : filledRanges(heap, space)) {
            if (filled.begin == filled.end)
                continue;
            ranges.push_back(filled);
            ranges.push_back({Objects::idEntry(filled.begin), Objects::idEntry(filled.end)});
        }
    }
    for (const Space& tenured : {heap.state().old, heap.state().runtimeSpace()}) {
        const u64 first = CardTable::cardOf(tenured.bottom);
        const u64 last = CardTable::cardAfter(tenured.top);
        ranges.push_back({Objects::cardTable + first, Objects::cardTable + last});
        ranges.push_back(
            {Objects::objectStartTable + first * sizeof(u32), Objects::objectStartTable + last * sizeof(u32)});
    }
    std::ranges::sort(ranges, {}, &ByteRange::begin);
    return ranges;
}

// Hashes each run of neighbouring objects in one piece.
void digestObjects(const Heap& heap, const Space& space, Digest& digest)
{
    const Objects objects = heap.objects();
    u32 begin = space.bottom;
    u32 end = space.bottom;
    u64 ids = 0;
    const auto addRun = [&] {
        digest.add(begin);
        digest.addBytes({objects.address(Ref(begin)), end - begin});
    };
    forEachObject(heap, space, [&](Ref object, u32 size) {
        if (raw(object) != end) {
            addRun();
            begin = raw(object);
        }
        end = raw(object) + size;
        ids = ids * 0x100000001B3 + raw(objects.idOf(object));
    });
    addRun();
    digest.add(ids);
}

} // namespace

Heap::Snapshot Heap::capture(const Snapshot* neighbour) const
{
    return {state_, loadAt<u64>(region_.data() + Objects::idCounters),
            region_.capture(rangesInUse(*this), neighbour ? &neighbour->memory : nullptr)};
}

void Heap::restore(const Snapshot& snapshot)
{
    // Cards above a space's top are always clean.
    for (const Space& tenured : {state_.old, state_.runtimeSpace()})
        CardTable(objects_).clean(tenured.bottom, tenured.top);
    state_ = snapshot.state;
    storeAt(region_.data() + Objects::idCounters, snapshot.idCounters);
    region_.restore(snapshot.memory);
}

void Heap::digest(Digest& digest) const
{
    for (const Space& space : spacesOf(*this)) {
        digest.add(space.top);
        digest.add(space.end);
        digestObjects(*this, space, digest);
    }
    digest.add(loadAt<u64>(region_.data() + Objects::idCounters));
    digest.add(state_.pendingReferences);
    digest.add(state_.softReferenceClock);
    digest.add(state_.tenuringThreshold);
    digest.add(std::bit_cast<u32>(state_.promoted.mean));
    digest.add(state_.youngCollections);
    digest.add(state_.fullCollections);
    digest.add(collectionDue());
}

} // namespace glass
