#pragma once

#include "events/Observer.h"
#include "heap/HeapState.h"
#include "heap/ReferenceProcessor.h"
#include "heap/Roots.h"

namespace glass {

// What a collector works on. All TLABs have been retired, so every space can be walked.
struct Collection {
    ObjectModel model;
    HeapState& state;
    Roots& roots;
    const EventBus& events;
    SoftReferencePolicy softPolicy;

    // Sends an event about an object, if anyone wants those of its owner.
    template <typename ObjectEvent>
    void report(const ObjectEvent& event) const
    {
        events.send(event, ownerOf(event.object));
    }

    // A copying collector never touches garbage, so this walk is made only for someone who asks.
    void reportUnmarked(const Space& space) const
    {
        if (!events.wants<ObjectFreed>())
            return;
        model.forEachBlock(space.bottom, space.top, [&](Ref block, u32) {
            if (!model.isFiller(block) && !model.mark(block).isMarked())
                report(ObjectFreed{model.idOf(block)});
        });
    }
};

// What a collector is looking into just now: an object, or else a root.
struct Finder {
    Ref holder = Ref::Null;
    RootKind root = RootKind::VmHandle;

    Origin origin(Objects objects) const { return {holder == Ref::Null ? ObjectId::None : objects.idOf(holder), root}; }
};

// The mark word of an object whose own is in use by the collector.
struct SavedMark {
    Ref object;
    MarkWord mark;
};

// A RootVisitor made from a function of a Ref.
template <typename Function>
class VisitorOf final : public RootVisitor {
public:
    explicit VisitorOf(Function function) : function_(function) {}
    Ref visit(Ref object, RootKind) override { return object == Ref::Null ? object : function_(object); }

private:
    Function function_;
};

} // namespace glass
