// Verification and preparation (JVMS 5.4.1, 5.4.2), and initialization (JVMS 5.5). Both may throw Suspended.
#pragma once

#include "runtime/NativeCall.h"

namespace glass {

void link(Vm& vm, const Class& type);

// Returns once the class is initialized, or is being initialized by the current thread.
void initialize(Vm& vm, const Class& type);

} // namespace glass
