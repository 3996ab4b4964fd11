#include "classfile/NullPointerMessage.h"
#include "natives/Natives.h"
#include "runtime/Backtrace.h"
#include "runtime/Strings.h"
#include "runtime/Vm.h"

namespace glass {
namespace {

void describeAll(Vm& vm, Ref elements, Ref backtrace)
{
    const std::vector<CodeLocation> locations = locationsIn(vm, backtrace);
    if (locations.size() != vm.objects.arrayLength(nonNull(elements)))
        raise("java/lang/IndexOutOfBoundsException");
    for (u32 index = 0; index < locations.size(); ++index)
        describeLocation(vm, vm.objects.element<Ref>(elements, index), locations[index]);
}

// JEP 358: worked out from the bytecode when somebody asks, so throwing costs nothing more.
Ref explainNullPointer(NativeCall& call, Ref self)
{
    const Ref backtrace = call.vm.get<Ref>(self, "backtrace");
    if (!startsAtThrowingFrame(call.vm, backtrace))
        return Ref::Null;
    const auto [method, pc] = locationsIn(call.vm, backtrace).front();
    const std::optional<std::string> message = method->isNative ? std::nullopt : describeNullPointer(*method->info, pc);
    return message ? newString(call.vm, *message) : Ref::Null;
}

} // namespace

void bindThrowable(NativeTable& table)
{
    table.forClass("java/lang/Throwable").add("fillInStackTrace", [](NativeCall& call, Ref self, i32) {
        fillInStackTrace(call.vm, self);
        return self;
    });
    table.forClass("java/lang/NullPointerException").add("getExtendedNPEMessage", explainNullPointer);
    table.forClass("java/lang/StackTraceElement")
        .add("initStackTraceElements",
             [](NativeCall& call, Ref elements, Ref throwable) {
                 describeAll(call.vm, elements, call.vm.get<Ref>(throwable, "backtrace"));
             })
        .add("initStackTraceElements",
             [](NativeCall& call, Ref elements, Ref backtrace, i32) { describeAll(call.vm, elements, backtrace); });
}

} // namespace glass
