// Hears a run that is replayed again and again, and notes each event once: the first time that it happens.
#pragma once

#include "timeline/Timeline.h"

#include <map>
#include <optional>

namespace glass {

class Host;

// Whether an observer of `scope` would be sent this event, which an observer of that scope or a wider one has just
// been.
bool isInScope(const Vm& vm, const Event& event, Scope scope);

class Chronicle {
public:
    static constexpr EventTypes types =
        EventTypes::of<CollectionBoundary, ClassPhaseEnded, ExceptionThrown, ThreadChanged>();

    Chronicle(Machine& machine, const TimelineOptions& options);

    void observe(const Event& event);
    void noteExit();
    void noteRestore() { position_ = {}; }
    void forgetFuture();
    const Marks& marks() const { return marks_; }

private:
    bool isChronicled(const Event& event) const;
    // The kind of mark that an event deserves. It is the same whatever the scope in which the machine is watched.
    std::optional<MarkKind> kindOf(const Event& event) const;
    void noteFirstTime(const Event& event);
    Mark markFor(const Event& event, MarkKind kind) const;

    // One step can bring many events, and a run can be left in the middle of them while it waits for input.
    struct Position {
        Step steps = 0;
        u64 events = 0;
        auto operator<=>(const Position&) const = default;
    };

    const Vm& vm_;
    Host& host_;
    const TimelineOptions& options_;
    Position position_;
    Position furthest_;
    GenerationSizes beforeCollection_;
    ThreadId running_ = ThreadId::Main; // the latest of the program's threads to have had a turn
    Marks marks_;
    // What the listener has said. A replay puts the same on the console, so that its length at each step is the same.
    std::map<Position, std::string> log_;
    std::optional<std::string> logAtExit_;
};

} // namespace glass
