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
