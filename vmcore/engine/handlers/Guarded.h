#pragma once

#include "engine/Handler.h"
#include "engine/Handlers.h"
#include "runtime/Vm.h"

namespace glass::handlers {

// Checks the class in z before going on (JVMS 5.5), and takes itself out once the class is initialized.
template <Handler handler>
HANDLER(whileInitializing)
{
    const ClassState& state = context.vm->classes[op->z];
    if (state.status == ClassStatus::Initialized)
        op->run = handler;
    else
        SLOW_IF(state.initializer != context.thread->id);
    CONTINUE_IN(handler);
}

template <Handler handler>
Handler guarded(Guard guard)
{
    return guard == Guard::None ? handler : whileInitializing<handler>;
}

} // namespace glass::handlers
