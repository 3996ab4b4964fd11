// A young collection, by Cheney's algorithm. It copies what the roots and the dirty cards refer to, then scans the
// copies in turn, which copies more, until the scan catches up. Only live objects are touched, breadth first.
#pragma once

#include "heap/Collection.h"

namespace glass {

class YoungCollector final : private Tracer, private RootVisitor {
public:
    // Old may grow to `maxOldSize`. `maxThreshold` only tells why an object was promoted.
    YoungCollector(const Collection& collection, u32 maxOldSize, u8 maxThreshold);

    // Afterwards Eden is empty and the survivor spaces have changed roles, unless promotion failed.
    CollectionOutcome collect();

private:
    Ref visit(Ref object, RootKind kind) override;
    Ref survivorOf(Ref object) const override;
    Ref keepAlive(Ref object, Ref holder) override;

    bool isYoung(Ref object) const { return raw(object) - youngBegin_ < youngSize_; }
    Ref evacuate(Ref object);
    Ref promote(Ref object, MarkWord mark, u32 size);
    void reportMove(Ref object, Ref copy, SpaceKind to, MoveReason reason) const;

    template <bool tenured>
    void scanSlot(u32 slot);
    template <bool tenured>
    u32 scanObject(Ref object);
    void scanRoots();
    void scanDirtyCards(u32 bottom, u32 top, u32& indexedTo);
    void scanCopies();

    void recoverFromFailure();

    const Collection& collection_;
    const ObjectModel model_;
    HeapState& state_;
    ReferenceProcessor references_;
    const u32 youngBegin_;
    const u32 youngSize_;
    const u32 maxOldSize_;
    const u8 maxThreshold_;
    const bool reportsMoves_;

    CollectionPhase phase_ = CollectionPhase::Roots;
    Finder finder_;
    u32 survivorScan_;
    u32 oldScan_;
    std::vector<SavedMark> stranded_; // objects that found no room anywhere, and stay where they are
    size_t strandedScan_ = 0;
};

} // namespace glass
