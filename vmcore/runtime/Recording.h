// Writes the histories of classes. Everything here is noted on a slow path that its first execution must take, and only
// once, so it costs the interpreter nothing and does not depend on what the engine has cached.
#pragma once

#include "runtime/Loading.h"

namespace glass {

// This step, put down to the program's innermost instruction among the current thread's outermost `depth` frames.
Moment momentOf(const Vm& vm, u32 depth = ~0U);

// The class has just been created. `request` is the VM's, if the VM asked for it.
void noteLoad(Vm& vm, const Class& type, const std::optional<LoadRequest>& request);
// `subtype` is the class for whose sake it happened, if any.
void noteMilestone(Vm& vm, const Class& type, Milestone milestone, const Class* subtype = nullptr);
// The running method is calling one of the class's methods, or using one of its static fields.
void noteUse(Vm& vm, const Class& type);
// The running instruction names the class in a way that does not initialize it (JLS 12.4.1).
void notePassiveUse(Vm& vm, const Class& type);
// A request has been answered with the class.
void noteFound(Vm& vm, const Class& type, const DelegationPath& path);

} // namespace glass
