#include "classfile/Descriptor.h"
#include "natives/Natives.h"
#include "runtime/JavaThreads.h"
#include "runtime/Strings.h"
#include "runtime/Vm.h"

#include <fmt/core.h>

namespace glass {
namespace {

std::string_view elementName(const Class& array)
{
    return array.component->isPrimitive() ? keywordOf(array.shape.elementType) : "object array";
}

void checkKinds(const Class& source, const Class& target)
{
    if (!source.isArray() || !target.isArray())
        raise(error::ArrayStore,
              fmt::format("arraycopy: {} type {} is not an array", source.isArray() ? "destination" : "source",
                          (source.isArray() ? target : source).binaryName()));
    if (source.shape.elementType != target.shape.elementType)
        raise(error::ArrayStore, fmt::format("arraycopy: type mismatch: can not copy {}[] into {}[]",
                                             elementName(source), elementName(target)));
}

struct Stretch {
    std::string_view role;
    Ref array;
    i32 start;
};

[[noreturn]] void failBounds(const Vm& vm, Stretch source, Stretch target, i32 count)
{
    const auto fail = [&](Stretch stretch, std::string_view prefix, i64 index) {
        raise(error::ArrayIndexOutOfBounds,
              fmt::format("arraycopy: {}{} index {} out of bounds for {}[{}]", prefix, stretch.role, index,
                          elementName(vm.classOf(stretch.array)), vm.objects.arrayLength(stretch.array)));
    };
    for (const Stretch stretch : {source, target})
        if (stretch.start < 0)
            fail(stretch, "", stretch.start);
    for (const Stretch stretch : {source, target})
        if (count >= 0 && i64{stretch.start} + count > vm.objects.arrayLength(stretch.array))
            fail(stretch, "last ", i64{stretch.start} + count);
    raise(error::ArrayIndexOutOfBounds, fmt::format("arraycopy: length {} is negative", count));
}

// The elements before the one that does not fit stay copied. The arrays differ, so doing it again changes nothing.
void copyChecking(Vm& vm, Stretch source, Stretch target, i32 count)
{
    const Class& from = *vm.classOf(source.array).component;
    const Class& to = *vm.classOf(target.array).component;
    for (i32 index = 0; index < count; ++index) {
        const Ref element = vm.objects.element<Ref>(source.array, source.start + index);
        if (element != Ref::Null && !vm.isInstance(element, to))
            raise(error::ArrayStore,
                  to.isAssignableTo(from)
                      ? fmt::format("arraycopy: element type mismatch: can not cast one of the elements of {}[] to the "
                                    "type of the destination array, {}",
                                    from.binaryName(), to.binaryName())
                      : fmt::format("arraycopy: type mismatch: can not copy {}[] into {}[]", from.binaryName(),
                                    to.binaryName()));
        vm.objects.putReferenceElement(target.array, target.start + index, element);
    }
}

void arraycopy(NativeCall& call, Ref source, i32 sourceStart, Ref target, i32 targetStart, i32 count)
{
    Vm& vm = call.vm;
    const Class& sourceClass = vm.classOf(nonNull(source));
    const Class& targetClass = vm.classOf(nonNull(target));
    if (&sourceClass != &targetClass || !sourceClass.isArray())
        checkKinds(sourceClass, targetClass);
    if ((sourceStart | targetStart | count) < 0 || i64{sourceStart} + count > vm.objects.arrayLength(source) ||
        i64{targetStart} + count > vm.objects.arrayLength(target))
        failBounds(vm, {"source", source, sourceStart}, {"destination", target, targetStart}, count);
    if (&sourceClass != &targetClass && !sourceClass.isAssignableTo(targetClass))
        return copyChecking(vm, {{}, source, sourceStart}, {{}, target, targetStart}, count);

    const u32 size = sizeOf(sourceClass.shape.elementType);
    const u32 targetOffset = arrayHeaderSize + targetStart * size;
    const u64 bytes = u64{size} * count;
    std::memmove(vm.objects.span(target, targetOffset, bytes).data(),
                 vm.objects.span(source, arrayHeaderSize + sourceStart * size, bytes).data(), bytes);
    if (sourceClass.shape.kind == ShapeKind::ReferenceArray)
        vm.objects.markCards(target, targetOffset, count * size);
}

// The three streams are final fields, which only the VM can change.
template <const std::string_view& name>
void setStream(NativeCall& call, Ref stream)
{
    call.vm.setStatic(call.method->owner->field(name), stream);
}
constexpr std::string_view in = "in", out = "out", err = "err";

} // namespace

void bindSystem(NativeTable& table)
{
    table.forClass("java/lang/System")
        .idle({"registerNatives"})
        .leaf("arraycopy", arraycopy)
        .leaf("identityHashCode",
              [](NativeCall& call, Ref object) { return object == Ref::Null ? 0 : call.vm.identityHashOf(object); })
        .add("nanoTime", [](NativeCall& call) { return nanoTime(call.vm); })
        .add("currentTimeMillis", [](NativeCall& call) { return wallTime(call.vm) / 1'000'000; })
        .add("setIn0", setStream<in>)
        .add("setOut0", setStream<out>)
        .add("setErr0", setStream<err>)
        .add("mapLibraryName",
             [](NativeCall& call, Ref name) { return newString(call.vm, "lib" + utf8Of(call.vm, name) + ".so"); });
    table.forClass("java/lang/Runtime")
        .add("availableProcessors", [](NativeCall&, Ref) { return Surroundings::processors; })
        .add("freeMemory", [](NativeCall& call, Ref) { return call.vm.heap.freeMemory(); })
        .add("totalMemory", [](NativeCall& call, Ref) { return call.vm.heap.totalMemory(); })
        .add("maxMemory", [](NativeCall& call, Ref) { return call.vm.heap.maxMemory(); })
        .add("gc",
             [](NativeCall& call, Ref) { call.vm.heap.collect(CollectionKind::Full, CollectionCause::SystemGc); });
    table.forClass("java/lang/Shutdown").idle({"beforeHalt"}).add("halt0", halt);
}

} // namespace glass
