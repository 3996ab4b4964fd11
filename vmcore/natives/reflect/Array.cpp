// java.lang.reflect.Array.
#include "natives/reflect/Reflection.h"

#include "classfile/Descriptor.h"
#include "classfile/Names.h"
#include "runtime/Allocation.h"
#include "runtime/Loading.h"
#include "runtime/Mirrors.h"

namespace glass {

namespace {

const Class& arrayClass(const Vm& vm, Ref array)
{
    const Class& type = vm.classOf(nonNull(array));
    if (!type.isArray())
        raise(error::IllegalArgument, "Argument is not an array");
    return type;
}

BasicType elementType(const Vm& vm, Ref array)
{
    return basicTypeOf(std::string_view(arrayClass(vm, array).name).substr(1));
}

BasicType primitiveElementType(const Vm& vm, Ref array)
{
    const BasicType type = elementType(vm, array);
    if (type == BasicType::Reference)
        raise(error::IllegalArgument, "Argument is not an array of primitive type");
    return type;
}

u32 offsetOf(const Vm& vm, Ref array, i32 index, BasicType type)
{
    if (static_cast<u32>(index) >= vm.objects.arrayLength(array))
        raise(error::ArrayIndexOutOfBounds);
    return arrayHeaderSize + static_cast<u32>(index) * sizeOf(type);
}

i32 getLength(NativeCall& call, Ref array)
{
    arrayClass(call.vm, array);
    return static_cast<i32>(call.vm.objects.arrayLength(array));
}

Ref get(NativeCall& call, Ref array, i32 index)
{
    const BasicType type = elementType(call.vm, array);
    return box(call.vm, call.vm.load(array, offsetOf(call.vm, array, index, type), type));
}

template <typename T>
T getPrimitive(NativeCall& call, Ref array, i32 index)
{
    const BasicType type = primitiveElementType(call.vm, array);
    return widen(call.vm.load(array, offsetOf(call.vm, array, index, type), type), basicTypeOf<T>())
        .slot.template as<T>();
}

void set(NativeCall& call, Ref array, i32 index, Ref value)
{
    Vm& vm = call.vm;
    const BasicType type = elementType(vm, array);
    if (type != BasicType::Reference && value == Ref::Null)
        raise(error::IllegalArgument);
    const u32 offset = offsetOf(vm, array, index, type);
    if (type != BasicType::Reference)
        return vm.store(array, offset, unboxAs(vm, value, type));
    if (value != Ref::Null && !vm.isInstance(value, *vm.classOf(array).component))
        raise(error::IllegalArgument, "array element type mismatch");
    vm.objects.putReferenceElement(array, static_cast<u32>(index), value);
}

template <typename T>
void setPrimitive(NativeCall& call, Ref array, i32 index, T value)
{
    const BasicType type = primitiveElementType(call.vm, array);
    const u32 offset = offsetOf(call.vm, array, index, type);
    call.vm.store(array, offset, widen(value, type));
}

const Class& withDimensions(Vm& vm, const Class& component, size_t dimensions)
{
    if (&component == &primitiveClass(vm, BasicType::Void) ||
        dimensionsOf(component.name) + dimensions > mostArrayDimensions)
        raise(error::IllegalArgument);
    return dimensions == 0 ? component : withDimensions(vm, arrayClassOf(vm, component), dimensions - 1);
}

void checkLength(i32 length)
{
    if (length < 0)
        raise(error::NegativeArraySize, std::to_string(length));
}

Ref newInstance(NativeCall& call, Ref componentMirror, i32 length)
{
    const Class& component = mirroredClass(call.vm, componentMirror);
    checkLength(length);
    return newArray(call.vm, withDimensions(call.vm, component, 1), length, Collect::IfNeeded);
}

Ref newMultiInstance(NativeCall& call, Ref componentMirror, Ref dimensions)
{
    Vm& vm = call.vm;
    const Class& component = mirroredClass(vm, componentMirror);
    const u32 count = vm.objects.arrayLength(nonNull(dimensions));
    if (count == 0 || count > mostArrayDimensions)
        raise(error::IllegalArgument);
    std::vector<i32> lengths;
    for (u32 index = 0; index < count; ++index)
        checkLength(lengths.emplace_back(vm.objects.element<i32>(dimensions, index)));
    return newMultiArray(vm, withDimensions(vm, component, count), lengths, Owner::Library);
}

template <typename T>
void bindPrimitive(NativeClass& array, std::string_view getter, std::string_view setter)
{
    array.leaf(getter, getPrimitive<T>).add(setter, setPrimitive<T>);
}

} // namespace

void bindArray(NativeTable& table)
{
    NativeClass& array = table.forClass("java/lang/reflect/Array");
    array.leaf("getLength", getLength)
        .add("get", get)
        .add("set", set)
        .add("newArray", newInstance)
        .add("multiNewArray", newMultiInstance);
    bindPrimitive<bool>(array, "getBoolean", "setBoolean");
    bindPrimitive<i8>(array, "getByte", "setByte");
    bindPrimitive<u16>(array, "getChar", "setChar");
    bindPrimitive<i16>(array, "getShort", "setShort");
    bindPrimitive<i32>(array, "getInt", "setInt");
    bindPrimitive<i64>(array, "getLong", "setLong");
    bindPrimitive<float>(array, "getFloat", "setFloat");
    bindPrimitive<double>(array, "getDouble", "setDouble");
}

} // namespace glass
