#include "timeline/Stress.h"

#include "engine/Machine.h"

#include <fmt/core.h>

#include <utility>

namespace glass {

namespace {

// The gap to the next point averages this fraction of the steps so far, so each tenfold of a run gets 2.3 times this
// many points: 75 for the program, and 18 for the launcher before it, which is much the same in every run.
constexpr Step programDensity = 32;
constexpr Step launchDensity = 8;

constexpr u64 fullCollectionOdds = 8;

// Stops at the program's first own instruction, and passes events on to whoever was listening.
class FirstInstruction final : public Observer {
public:
    explicit FirstInstruction(Machine& machine) : machine_(machine), outer_(machine.events())
    {
        machine.events().attach(*this, EventTypes::all(), outer_.scope());
    }
    ~FirstInstruction() override { machine_.events() = outer_; }

    void observe(const Event& event) override
    {
        std::visit([&](const auto& typed) { outer_.send(typed); }, event);
    }
    bool stopsBefore(const InstructionBegun& next) override { return machine_.vm().method(next.method).owner->isOwn; }

private:
    Machine& machine_;
    EventBus outer_;
};

} // namespace

Outcome Stress::run(Step until)
{
    using enum Outcome::Kind;
    while (true) {
        const Step stop = std::min(until, next_);
        const Outcome outcome = start_ ? machine_.run(stop) : runToProgram(stop);
        if (outcome.kind == Exited && checkpoint_)
            replay();
        if (outcome.kind != Stopped && (outcome.kind != Reached || stop == until))
            return outcome;

        disturb();
        ++points_;
        const Step now = machine_.step();
        const Step meanGap = start_ ? (now - *start_) / programDensity : now / launchDensity;
        next_ = now + 1 + random_.below(2 * meanGap + 2);
    }
}

Outcome Stress::runToProgram(Step until)
{
    const FirstInstruction watch(machine_);
    const Outcome outcome = machine_.run(until);
    if (outcome.kind == Outcome::Kind::Stopped)
        start_ = machine_.step();
    return outcome;
}

void Stress::disturb()
{
    switch (kind_) {
    case StressKind::Gc:
        machine_.collectNow(random_.below(fullCollectionOdds) == 0 ? CollectionKind::Full : CollectionKind::Young);
        break;
    case StressKind::Switch: machine_.switchThread(); break;
    case StressKind::Checkpoint:
        if (checkpoint_)
            replay();
        checkpoint_ = machine_.checkpoint(checkpoint_.get());
        break;
    }
}

// Goes back to the point before and comes here again, unobserved. The run goes on from the replayed state.
void Stress::replay()
{
    const Step step = machine_.step();
    const u64 digest = machine_.digest();
    const EventBus events = std::exchange(machine_.events(), {});
    machine_.restore(*checkpoint_);
    while (machine_.run(step).kind == Outcome::Kind::Slept) {
    }
    machine_.events() = events;
    if (machine_.step() != step || machine_.digest() != digest)
        throw CheckFailure(fmt::format("a replay from step {} to step {} ended at step {} in another state",
                                       checkpoint_->step(), step, machine_.step()));
}

} // namespace glass
