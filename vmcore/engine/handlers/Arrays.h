// Array elements and lengths.
#pragma once

#include "engine/Handler.h"
#include "engine/Handlers.h"
#include "runtime/Vm.h"

namespace glass::handlers {

// As unsigned, a negative index is too large.
inline bool isOutside(Objects heap, Ref array, u32 index)
{
    return array == Ref::Null || index >= heap.arrayLength(array);
}

template <typename T, Handler next = dispatch>
HANDLER(loadElement)
{
    const Ref array = slots[op->b].as<Ref>();
    const u32 index = slots[op->c].as<u32>();
    SLOW_IF(isOutside(heap, array, index));
    slots[op->a] = Slot::of(heap.element<T>(array, index));
    NEXT();
}

template <typename T, Handler next = dispatch>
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

COLD_HANDLER(checkStoredClass);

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

COLD_HANDLER(checkStoredClass)
{
    const Class& array = context.vm->classOf(slots[op->b].as<Ref>());
    const Class& value = context.vm->classOf(slots[op->a].as<Ref>());
    SLOW_IF(!array.component || !value.isAssignableTo(*array.component));
    op->x = static_cast<i32>(array.id);
    op->y = static_cast<i32>(value.id);
    CONTINUE_IN(op->run);
}

template <Handler next = dispatch>
HANDLER(loadLength)
{
    const Ref array = slots[op->b].as<Ref>();
    SLOW_IF(array == Ref::Null);
    slots[op->a] = Slot::of(heap.arrayLength(array));
    NEXT();
}

} // namespace glass::handlers
