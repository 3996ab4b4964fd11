#pragma once

#include "base/Types.h"

namespace glass {

struct Vm;

// Has the JDK's Finalizer keep track of an object whose class overrides finalize (JLS 12.6). The call runs next.
void registerFinalizer(Vm& vm, Ref object);

} // namespace glass
