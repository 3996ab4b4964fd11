#include "runtime/Finalization.h"

#include "runtime/Loading.h"
#include "runtime/Tasks.h"
#include "runtime/Vm.h"

namespace glass {

// The Finalizer object is born where the program's objects are, as on HotSpot.
void registerFinalizer(Vm& vm, Ref object)
{
    pushTask(vm.thread(), Task::RegisterFinalizer, vm.inSystemFrame()).references[0] = object;
}

void runRegisterFinalizer(NativeCall& call)
{
    if (call.stage() == 0)
        call.invoke(1, bootClass(call.vm, "java/lang/ref/Finalizer").method("register"), {call.state().references[0]});
}

} // namespace glass
