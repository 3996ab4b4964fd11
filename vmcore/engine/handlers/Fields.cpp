// getfield, putfield, getstatic and putstatic. Threads switch only between instructions, so volatile needs nothing more.
#include "engine/handlers/Guarded.h"

namespace glass::handlers {
namespace {

template <typename T>
void store(Objects heap, Ref object, u32 offset, Slot value)
{
    if constexpr (std::is_same_v<T, Ref>)
        heap.putReference(object, offset, value.as<Ref>());
    else
        heap.put(object, offset, value.as<T>());
}

// A boolean is read as the byte that it is.
template <typename T>
using Stored = std::conditional_t<std::is_same_v<T, bool>, u8, T>;

template <typename T>
HANDLER(readField)
{
    const Ref object = slots[op->b].as<Ref>();
    SLOW_IF(object == Ref::Null);
    slots[op->a] = Slot::of(heap.get<T>(object, op->x));
    NEXT();
}

template <typename T>
HANDLER(writeField)
{
    const Ref object = slots[op->b].as<Ref>();
    SLOW_IF(object == Ref::Null);
    store<T>(heap, object, op->x, slots[op->a]);
    NEXT();
}

template <typename T>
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

} // namespace

Handler getField(BasicType type)
{
    return visitType(type, []<typename T>(T) -> Handler { return readField<Stored<T>>; });
}

Handler putField(BasicType type)
{
    return visitType(type, []<typename T>(T) -> Handler { return writeField<T>; });
}

Handler getStatic(BasicType type, Guard guard)
{
    return visitType(type, [guard]<typename T>(T) { return guarded<readStatic<Stored<T>>>(guard); });
}

Handler putStatic(BasicType type, Guard guard)
{
    return visitType(type, [guard]<typename T>(T) { return guarded<writeStatic<T>>(guard); });
}

} // namespace glass::handlers
