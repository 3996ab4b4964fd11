// --stress: disturbs a run at seeded points, in ways that must not change what a correct program prints.
#pragma once

#include "base/Random.h"

namespace glass {

class Machine;
struct Outcome;

enum class StressKind : u8 { Gc, Switch, Checkpoint };

class Stress {
public:
    Stress(StressKind kind, u64 seed);

    // Machine::run, stopping on the way to disturb it. Throws CheckFailure if a replay ends in another state.
    Outcome run(Machine& machine, Step until);
    u64 points() const { return points_; }

private:
    Outcome runTwice(Machine& machine, Step until);
    void chooseNextPoint(Step now);

    StressKind kind_;
    Random random_;
    Step next_ = 0;
    u64 points_ = 0;
};

} // namespace glass
