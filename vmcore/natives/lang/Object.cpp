#include "natives/Natives.h"
#include "runtime/Allocation.h"
#include "runtime/Finalization.h"
#include "runtime/JavaThreads.h"
#include "runtime/Vm.h"

namespace glass {
namespace {

constexpr i64 nanosPerMilli = 1'000'000;

Ref clone(NativeCall& call, Ref self)
{
    Vm& vm = call.vm;
    if (call.stage() != 0)
        return call.state().references[0];
    const Class& type = vm.classOf(self);
    if (!type.isAssignableTo(*vm.known.cloneable) || type.shape.kind > ShapeKind::ReferenceArray)
        raise("java/lang/CloneNotSupportedException", type.binaryName());

    const Owner owner = call.caller().owner();
    const Ref copy = type.isArray()
                         ? newArray(vm, type, static_cast<i32>(vm.objects.arrayLength(self)), Collect::IfNeeded, owner)
                         : newObject(vm, type, Collect::IfNeeded, owner);
    const Ref original = call.arguments()[0].as<Ref>(); // it may have moved
    const u32 size = vm.heap.sizeOf(copy);
    std::memcpy(vm.objects.address(copy, instanceHeaderSize), vm.objects.address(original, instanceHeaderSize),
                size - instanceHeaderSize);
    if (type.shape.kind != ShapeKind::PrimitiveArray)
        vm.objects.markCards(copy, 0, size);
    if (type.isFinalizable) {
        call.state().references[0] = copy;
        call.continueAt(1);
        registerFinalizer(vm, copy);
    }
    return copy;
}

// JLS 17.2.1.
void wait(NativeCall& call, Ref self, i64 millis)
{
    Vm& vm = call.vm;
    i64& lockCount = call.state().numbers[0];
    if (call.stage() == 0) {
        if (millis < 0)
            raise(error::IllegalArgument, "timeout value is negative");
        if (holdsMonitor(vm, call.thread.id, self))
            throwIfInterrupted(vm);
        const i64 nanos = std::min(millis, Schedule::longestWait / nanosPerMilli) * nanosPerMilli;
        lockCount = beginWait(vm, self, millis == 0 ? std::nullopt : std::optional(deadlineIn(vm, nanos)));
        call.continueAt(1);
    } else if (!endWait(vm, self, static_cast<u32>(lockCount))) {
        call.continueAt(1);
    } else if (!call.thread.notified) {
        throwIfInterrupted(vm);
    }
}

} // namespace

void bindObject(NativeTable& table)
{
    table.forClass("java/lang/Object")
        .leaf("getClass", [](NativeCall& call, Ref self) { return call.vm.at(call.vm.classOf(self).mirror); })
        .leaf("hashCode", [](NativeCall& call, Ref self) { return call.vm.identityHashOf(self); })
        .add("clone", clone)
        .add({"wait", "wait0"}, wait)
        .add("notify", [](NativeCall& call, Ref self) { notifyOne(call.vm, self); })
        .add("notifyAll", [](NativeCall& call, Ref self) { notifyAll(call.vm, self); });
}

} // namespace glass
