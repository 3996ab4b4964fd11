// --stress: disturbs a run at seeded points, in ways that must not change what a correct program prints.
#pragma once

#include "base/Random.h"

#include <memory>
#include <optional>

namespace glass {

class Checkpoint;
class Machine;
struct Outcome;

enum class StressKind : u8 { Gc, Switch, Checkpoint };

class Stress {
public:
    Stress(Machine& machine, StressKind kind, u64 seed) : machine_(machine), kind_(kind), random_(seed) {}

    // Machine::run, stopping on the way to disturb it. Throws CheckFailure if a replay ends in another state.
    Outcome run(Step until);
    u64 points() const { return points_; }

private:
    Outcome runToProgram(Step until);
    void disturb();
    void replay();

    Machine& machine_;
    StressKind kind_;
    Random random_;
    std::optional<Step> start_; // the program's first own instruction
    Step next_ = 0;
    u64 points_ = 0;
    std::shared_ptr<const Checkpoint> checkpoint_; // at the point before
};

} // namespace glass
