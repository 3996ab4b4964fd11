#include "runtime/Allocation.h"

#include "runtime/Loading.h"
#include "runtime/Vm.h"

#include <algorithm>

namespace glass {
namespace {

// By BasicType, from Boolean.
constexpr std::string_view wrapperNames[] = {"java/lang/Boolean", "java/lang/Character", "java/lang/Float",
                                             "java/lang/Double",  "java/lang/Byte",      "java/lang/Short",
                                             "java/lang/Integer", "java/lang/Long"};

} // namespace

Ref allocate(Vm& vm, const Allocation& request, Collect collect, bool system)
{
    Tlab& buffer = vm.heap.bufferFor(vm.thread().tlab, system);
    const Ref object = collect == Collect::IfNeeded ? vm.heap.allocate(request, buffer)
                                                    : vm.heap.allocateWithoutCollecting(request, buffer);
    if (object == Ref::Null)
        raise(error::OutOfMemory, "Java heap space");
    return object;
}

Ref newObject(Vm& vm, const Class& type, Collect collect, Owner owner)
{
    return allocate(vm, {.type = type.id, .owner = owner}, collect, vm.inSystemFrame());
}

Ref newArray(Vm& vm, const Class& arrayClass, i32 length, Collect collect, Owner owner)
{
    if (length < 0)
        raise(error::NegativeArraySize, std::to_string(length));
    if (static_cast<u32>(length) > maxArrayLength)
        raise(error::OutOfMemory, "Requested array size exceeds VM limit");
    return allocate(vm, {arrayClass.id, static_cast<u32>(length), owner}, collect, vm.inSystemFrame());
}

Ref newMultiArray(Vm& vm, const Class& arrayClass, std::span<const i32> lengths, Owner owner)
{
    // An inner length is checked even if an outer one of zero means that it is never used.
    for (const i32 length : lengths)
        if (length < 0)
            raise(error::NegativeArraySize, std::to_string(length));
    const Rooted array(vm, newArray(vm, arrayClass, lengths[0], Collect::IfNeeded, owner));
    for (i32 index = 0; lengths.size() > 1 && index < lengths[0]; ++index) {
        const Ref inner = newMultiArray(vm, *arrayClass.component, lengths.subspan(1), owner);
        vm.objects.putReferenceElement(array, index, inner);
    }
    return array;
}

Ref newByteArray(Vm& vm, std::span<const u8> bytes)
{
    const Ref array = newArray(vm, primitiveArrayClass(vm, BasicType::Byte), static_cast<i32>(bytes.size()));
    std::copy(bytes.begin(), bytes.end(), vm.objects.elements(array));
    return array;
}

Ref newArrayOf(Vm& vm, const Class& component, std::span<const Ref> elements)
{
    const Ref array = newArray(vm, arrayClassOf(vm, component), static_cast<i32>(elements.size()));
    for (u32 index = 0; index < elements.size(); ++index)
        vm.objects.putReferenceElement(array, index, elements[index]);
    return array;
}

Ref box(Vm& vm, Value value)
{
    if (value.type == BasicType::Reference || value.type == BasicType::Void)
        return value.type == BasicType::Void ? Ref::Null : value.slot.as<Ref>();
    const Class& wrapper = bootClass(vm, wrapperNames[raw(value.type) - raw(BasicType::Boolean)]);
    const Ref object = newObject(vm, wrapper);
    vm.store(object, wrapper.field("value").offset, value);
    return object;
}

Value unbox(const Vm& vm, Ref object)
{
    if (object == Ref::Null)
        return {};
    const Class& type = vm.classOf(object);
    if (std::find(std::begin(wrapperNames), std::end(wrapperNames), type.name) == std::end(wrapperNames))
        return {};
    const Field& field = type.field("value");
    return vm.load(object, field.offset, field.type);
}

Rooted::Rooted(Vm& vm, Ref object) : vm_(vm), index_(vm.rooted.size())
{
    vm.rooted.push_back(object);
}

Rooted::~Rooted()
{
    vm_.rooted.pop_back();
}

Rooted::operator Ref() const
{
    return vm_.rooted[index_];
}

} // namespace glass
