// When and why each class went through the phases of its life. It is part of the machine's state, so a step reads the
// same however it was reached, but no program can see it. The classes that the boot loads have none.
#pragma once

#include "runtime/Moment.h"

#include <array>
#include <optional>

namespace glass {

enum class Milestone : u8 { Load, Verify, Prepare, Resolve, BeginInitializing, EndInitializing, Use, Unload };

struct History {
    std::array<std::optional<Moment>, raw(Milestone::Unload) + 1> moments; // the first of each kind
    // The first few instructions that named the class without initializing it. Only for the program's own classes.
    std::vector<Moment> passiveUses;
    DelegationPath request; // that loaded it; no hops if no loader was asked

    const std::optional<Moment>& operator[](Milestone milestone) const { return moments[raw(milestone)]; }
};

} // namespace glass
