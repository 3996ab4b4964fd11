#pragma once

#include "runtime/Vm.h"

namespace glass {

// Tells the observer that a phase of a class's life has ended. It counts as the program's doing if the program caused
// the class to be loaded, or causes this phase.
inline void announce(Vm& vm, const Class& type, ClassPhase phase)
{
    if (vm.events.wants<ClassPhaseEnded>())
        vm.events.send(ClassPhaseEnded{type.id, phase}, vm.inSystemFrame() ? vm.stateOf(type).subject : Owner::Program);
}

} // namespace glass
