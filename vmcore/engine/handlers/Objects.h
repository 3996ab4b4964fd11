// Creating objects, testing their types, and locking them.
#pragma once

#include "engine/handlers/Guarded.h"

namespace glass::handlers {

inline Tlab& bufferOf(const Frame* frame, const RunContext& context)
{
    return *context.buffers[frame->has(Frame::System) ? 1 : 0];
}

template <Owner owner>
HANDLER(allocateObject)
{
    const Ref object =
        heap.bump(bufferOf(frame, context), static_cast<ClassId>(op->z), static_cast<u32>(op->y), 0, owner);
    SLOW_IF(object == Ref::Null);
    slots[op->a] = Slot::of(object);
    NEXT();
}

// As unsigned, a negative length fits in no buffer.
template <Owner owner>
HANDLER(allocateArray)
{
    const u32 length = slots[op->b].as<u32>();
    const Ref array =
        heap.bump(bufferOf(frame, context), static_cast<ClassId>(op->z), arraySize(op->y, length), length, owner);
    SLOW_IF(array == Ref::Null);
    slots[op->a] = Slot::of(array);
    NEXT();
}

// Both type tests remember the last class that they saw in x, and instanceof the answer for it in c.
template <bool isCast>
COLD_HANDLER(testNewClass)
{
    const auto* target = op->wide<const Class*>();
    SLOW_IF(!target);
    const Class& type = context.vm->classOf(slots[op->b].as<Ref>());
    const bool fits = type.isAssignableTo(*target);
    SLOW_IF(isCast && !fits);
    op->x = static_cast<i32>(type.id);
    op->c = fits;
    CONTINUE_IN(op->run);
}

template <Handler next = dispatch>
HANDLER(cast)
{
    const Ref object = slots[op->b].as<Ref>();
    if (object != Ref::Null && static_cast<i32>(heap.classOf(object)) != op->x) [[unlikely]]
        CONTINUE_IN(testNewClass<true>);
    NEXT();
}

HANDLER(testInstance)
{
    const Ref object = slots[op->b].as<Ref>();
    if (object != Ref::Null && static_cast<i32>(heap.classOf(object)) != op->x) [[unlikely]]
        CONTINUE_IN(testNewClass<false>);
    slots[op->a] = Slot::of<i32>(object != Ref::Null ? op->c : 0);
    NEXT();
}

template <bool (*attempt)(Vm&, ThreadId, Ref)>
HANDLER(useMonitor)
{
    const Ref object = slots[op->b].as<Ref>();
    SLOW_IF(object == Ref::Null || !attempt(*context.vm, context.thread->id, object));
    NEXT();
}

} // namespace glass::handlers
