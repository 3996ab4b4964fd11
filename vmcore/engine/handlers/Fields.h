// getfield, putfield, getstatic and putstatic. Threads switch only between instructions, so volatile needs nothing
// more.
#pragma once

#include "engine/handlers/Guarded.h"

namespace glass::handlers {

template <typename T>
void store(Objects heap, Ref object, u32 offset, Slot value)
{
    if constexpr (std::is_same_v<T, Ref>)
        heap.putReference(object, offset, value.as<Ref>());
    else
        heap.put(object, offset, value.as<T>());
}

// Types that lie alike in memory and in a slot share a handler.
template <typename T>
using Read = std::conditional_t<sizeof(T) == 8, i64,
                                std::conditional_t<sizeof(T) == 4, i32, std::conditional_t<sizeof(T) == 1, i8, T>>>;
template <typename T>
using Written = std::conditional_t<std::is_same_v<T, Ref> || std::is_same_v<T, bool>, T, Read<T>>;

template <typename T, Handler next = dispatch>
HANDLER(readField)
{
    const Ref object = slots[op->b].as<Ref>();
    SLOW_IF(object == Ref::Null);
    slots[op->a] = Slot::of(heap.get<T>(object, op->x));
    NEXT();
}

template <typename T, Handler next = dispatch>
HANDLER(writeField)
{
    const Ref object = slots[op->b].as<Ref>();
    SLOW_IF(object == Ref::Null);
    store<T>(heap, object, op->x, slots[op->a]);
    NEXT();
}

template <typename T, Handler next = dispatch>
HANDLER(readStatic)
{
    slots[op->a] = Slot::of(heap.get<T>(context.handles[op->y], op->x));
    NEXT();
}

template <typename T>
HANDLER(writeStatic)
{
    store<T>(heap, context.handles[op->y], op->x, slots[op->a]);
    NEXT();
}

} // namespace glass::handlers
