#include "natives/Natives.h"
#include "runtime/Vm.h"

namespace glass {
namespace {

bool refersTo(NativeCall& call, Ref self, Ref object)
{
    return call.vm.objects.get<Ref>(self, call.vm.known.referent) == object;
}

void clear(NativeCall& call, Ref self)
{
    call.vm.objects.put(self, call.vm.known.referent, Ref::Null);
}

void awaitPending(NativeCall& call)
{
    if (call.vm.heap.hasPendingReferences())
        return;
    block(call.vm, Wait::PendingReferences);
    call.continueAt(0);
}

} // namespace

void bindReference(NativeTable& table)
{
    table.forClass("java/lang/ref/Reference")
        .leaf("refersTo0", refersTo)
        .leaf("clear0", clear)
        .add("waitForReferencePendingList", awaitPending)
        .add("hasReferencePendingList", [](NativeCall& call) { return call.vm.heap.hasPendingReferences(); })
        .add("getAndClearReferencePendingList", [](NativeCall& call) { return call.vm.heap.takePendingReferences(); });
    table.forClass("java/lang/ref/PhantomReference").leaf("refersTo0", refersTo).leaf("clear0", clear);
    table.forClass("java/lang/ref/Finalizer").idle({"reportComplete"}).add("isFinalizationEnabled", [](NativeCall&) {
        return true;
    });
}

} // namespace glass
