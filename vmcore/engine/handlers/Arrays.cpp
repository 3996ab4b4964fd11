// Array elements and lengths.
#include "engine/Handler.h"
#include "engine/Handlers.h"
#include "runtime/Vm.h"

namespace glass::handlers {
namespace {

// As unsigned, a negative index is too large.
bool isOutside(Objects heap, Ref array, u32 index)
{
    return array == Ref::Null || index >= heap.arrayLength(array);
}

template <typename T>
HANDLER(loadElement)
{
    const Ref array = slots[op->b].as<Ref>();
    const u32 index = slots[op->c].as<u32>();
    SLOW_IF(isOutside(heap, array, index));
    slots[op->a] = Slot::of(heap.element<T>(array, index));
    NEXT();
}

template <typename T>
HANDLER(storeElement)
{
    const Ref array = slots[op->b].as<Ref>();
    const u32 index = slots[op->c].as<u32>();
    SLOW_IF(isOutside(heap, array, index));
    T value = slots[op->a].as<T>();
    if constexpr (std::is_same_v<T, i8>) // bastore serves boolean arrays too, and keeps one bit for them
        value = heap.classOf(array) == static_cast<ClassId>(op->z) ? static_cast<i8>(value & 1) : value;
    heap.putElement(array, index, value);
    NEXT();
}

HANDLER(checkStoredClass);

// x and y remember the last array class and value class that were found to fit.
HANDLER(storeReference)
{
    const Ref array = slots[op->b].as<Ref>();
    const u32 index = slots[op->c].as<u32>();
    const Ref value = slots[op->a].as<Ref>();
    SLOW_IF(isOutside(heap, array, index));
    const auto arrayClass = static_cast<i32>(heap.classOf(array));
    if (arrayClass != op->z && value != Ref::Null &&
        (arrayClass != op->x || static_cast<i32>(heap.classOf(value)) != op->y)) [[unlikely]]
        CONTINUE_IN(checkStoredClass);
    heap.putReferenceElement(array, index, value);
    NEXT();
}

[[gnu::noinline]] HANDLER(checkStoredClass)
{
    const Class& array = context.vm->classOf(slots[op->b].as<Ref>());
    const Class& value = context.vm->classOf(slots[op->a].as<Ref>());
    SLOW_IF(!array.component || !value.isAssignableTo(*array.component));
    op->x = static_cast<i32>(array.id);
    op->y = static_cast<i32>(value.id);
    CONTINUE_IN(storeReference);
}

HANDLER(loadLength)
{
    const Ref array = slots[op->b].as<Ref>();
    SLOW_IF(array == Ref::Null);
    slots[op->a] = Slot::of(heap.arrayLength(array));
    NEXT();
}

} // namespace

// Floating point is only moved here, so it goes as the integer of its size.
Handler arrayLoad(Opcode opcode)
{
    switch (opcode) {
    case Opcode::baload: return loadElement<i8>;
    case Opcode::caload: return loadElement<u16>;
    case Opcode::saload: return loadElement<i16>;
    case Opcode::laload:
    case Opcode::daload: return loadElement<i64>;
    default: return loadElement<i32>;
    }
}

Handler arrayStore(Opcode opcode)
{
    switch (opcode) {
    case Opcode::aastore: return storeReference;
    case Opcode::bastore: return storeElement<i8>;
    case Opcode::castore:
    case Opcode::sastore: return storeElement<i16>;
    case Opcode::lastore:
    case Opcode::dastore: return storeElement<i64>;
    default: return storeElement<i32>;
    }
}

Handler arrayLength()
{
    return loadLength;
}

} // namespace glass::handlers
