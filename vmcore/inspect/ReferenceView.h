// The java.lang.ref objects that concern the program, their queues, and its objects that have finalizers (JLS 12.6).
#pragma once

#include "inspect/HeapView.h"

namespace glass {

// The first few of something, and how many there are.
template <typename Item>
struct Listing {
    static constexpr size_t limit = 32;

    std::vector<Item> items;
    u64 count = 0;

    template <typename Make>
    void add(Make make)
    {
        if (count++ < limit)
            items.push_back(make());
    }
};

struct ReferenceView {
    enum class State : u8 {
        Active,
        Pending, // cleared by a collection, and waiting for the Reference Handler thread
        Enqueued,
        Cleared, // and in no queue: it has none, or has been taken out
    };

    ObjectLabel label;
    Reachable strength = Reachable::Weakly; // that it gives its referent
    State state = State::Active;
    ObjectLabel referent;
    Reachable referentLevel = Reachable::Not;
    ObjectLabel queue; // that it will join, or is in
    ObjectLabel held;  // strongly, in a field of a subclass: a ThreadLocal entry's value
};

struct QueueView {
    ObjectLabel label;
    Listing<ObjectLabel> references; // from its head
};

struct ReferencesView {
    enum Finalization : u8 {
        Registered,
        Queued,      // found unreachable; finalize() is due or running
        Finalized,   // and unreachable
        Resurrected, // finalized, and stored where it can be reached
        StageCount,
    };

    Listing<ReferenceView> references;
    std::vector<QueueView> queues; // of those listed
    std::array<Listing<ObjectLabel>, StageCount> finalization;
};

ReferencesView viewReferences(const Vm& vm);

} // namespace glass
