// A full collection: mark-compact in four phases. Live objects keep their order and slide towards the bottom of old,
// the young ones too, whatever their age. From the first that does not fit, they are packed into Eden instead. The
// runtime space is compacted within itself.
#pragma once

#include "heap/Collection.h"
#include "heap/LoaderLiveness.h"

namespace glass {

class FullCollector final : private Tracer {
public:
    // Up to `allowedDeadSpace` bytes of holes may stay at the bottom of old, to spare moving all that is above them.
    FullCollector(const Collection& collection, u32 allowedDeadSpace);

    void collect();

private:
    struct Area {
        SpaceKind kind;
        Space space;
        u32 newTop;
    };
    struct PreservedMark {
        Ref object;
        MarkWord mark;
    };
    enum AreaIndex : u8 { Old, Eden, From, To, Runtime, AreaCount }; // in the order of compaction

    void markLiveObjects();
    void computeNewAddresses();
    void adjustPointers();
    void moveObjects();

    Ref survivorOf(Ref object) const override;
    Ref keepAlive(Ref object) override;
    Ref mark(Ref object);
    void followMarked();

    void forward(Area& source, Area*& destination);
    void closeDeadRun(Area& source, u32 begin, u32 end);
    template <typename Visit>
    void forEachLiveObject(const Area& area, Visit visit) const;
    SpaceKind kindOfSpaceAt(Ref address) const;
    void resetSpaces();

    const Collection& collection_;
    const ObjectModel model_;
    HeapState& state_;
    ReferenceProcessor references_;
    LoaderLiveness loaders_;
    u32 allowedDeadSpace_;
    Area areas_[AreaCount];
    std::vector<Ref> unscanned_;
    std::vector<PreservedMark> preserved_;
};

} // namespace glass
