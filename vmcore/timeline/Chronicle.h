// Hears a run that is replayed again and again, and notes each event once: the first time that it happens.
#pragma once

#include "events/Observer.h"
#include "timeline/Marks.h"

#include <optional>

namespace glass {

struct Vm;

class Chronicle {
public:
    static constexpr EventTypes types = EventTypes::of<CollectionBoundary, ClassPhaseEnded, ExceptionThrown>();

    // `listener`, if there is one, is passed each of these events the first time.
    Chronicle(const Vm& vm, Observer* listener) : vm_(vm), listener_(listener) {}

    // The kind of mark that an event deserves. It is the same whatever the scope in which the machine is watched.
    std::optional<MarkKind> kindOf(const Event& event) const;

    void observe(const Event& event);
    void noteRestore() { position_ = {}; }
    void forgetFuture();
    const Marks& marks() const { return marks_; }

private:
    bool isChronicled(const Event& event) const;
    Mark markFor(const Event& event, MarkKind kind) const;

    // One step can bring many events, and a run can be left in the middle of them while it waits for input.
    struct Position {
        Step steps = 0;
        u64 events = 0;
        auto operator<=>(const Position&) const = default;
    };

    const Vm& vm_;
    Observer* listener_;
    Position position_;
    Position furthest_;
    GenerationSizes beforeCollection_;
    Marks marks_;
};

} // namespace glass
