// A full collection: mark-compact in four phases. Live objects keep their order and slide towards the bottom of old,
// the young ones too, whatever their age. From the first that does not fit, they are packed into Eden instead. The
// runtime space is compacted within itself.
//
// Mark-sweep is the same with nothing in old ever moving: each run of dead objects becomes a hole on the free list.
#pragma once

#include "heap/Marker.h"

namespace glass {

class FullCollector final : private RootVisitor {
public:
    struct Rules {
        bool sweeps;
        // So many bytes of holes may stay at the bottom of old, to spare moving all that is above them.
        u32 allowedDeadSpace;
    };
    FullCollector(const Collection& collection, Rules rules);

    void collect();

private:
    struct Area {
        SpaceKind kind;
        Space space;
        u32 newTop;
    };
    enum AreaIndex : u8 { Old, Eden, From, To, Runtime, AreaCount }; // in the order of compaction

    void computeNewAddresses();
    void adjustPointers();
    void moveObjects();

    Ref visit(Ref object, RootKind kind) override;
    Ref adjusted(Ref object, const Finder& finder) const;

    void forward(Area& source, Area*& destination);
    void closeDeadRun(Area& source, u32 begin, u32 end);
    template <typename Visit>
    void forEachLiveObject(const Area& area, Visit visit) const;
    SpaceKind kindOfSpaceAt(Ref address) const;
    void resetSpaces();

    const Collection& collection_;
    const ObjectModel model_;
    HeapState& state_;
    Marker marker_;
    Rules rules_;
    const bool reportsRewrites_;
    Area areas_[AreaCount];
};

} // namespace glass
