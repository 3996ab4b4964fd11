// Decides which collections a pause holds, and adapts the heap to what they find: the tenuring threshold, the sizes of
// the generations and of TLABs. The rules are those of JDK 17's Serial collector.
#pragma once

#include "heap/Collection.h"
#include "heap/Heap.h"

namespace glass {

class CollectionPolicy {
public:
    CollectionPolicy(Heap& heap, CollectionCause cause) : heap_(heap), state_(heap.state_), cause_(cause) {}

    // A young collection, and a full one after it if that did not make room in Eden for `size` bytes. In a tight heap,
    // only the full one.
    void collectToFit(u64 size);
    void collectFull();
    // Clears all soft references, and leaves no dead space.
    void collectAsLastResort();

private:
    void beginPause();
    void endPause();
    bool youngCollectionMakesRoomFor(u64 size);
    void runFull(bool lastResort);
    void collectWholeHeap(bool lastResort);

    bool isPromotionSafe() const;
    void recordPromoted(u32 bytes);
    void adjustTenuringThreshold();
    void resizeYoungGeneration();

    Collection prepare(bool clearsSoftReferences) const;
    CollectionBoundary describe(CollectionBoundary::Phase phase) const;
    void begin(CollectionKind kind, bool clearsSoftReferences);
    void end(CollectionOutcome outcome, bool fullCollectionFollows);

    Heap& heap_;
    HeapState& state_;
    CollectionCause cause_;
    u32 oldCapacityBeforePause_ = 0;
    CollectionBoundary current_{};
};

} // namespace glass
