// Invoking and returning (JVMS 2.11.8), for calls that have been linked and fit on the stack.
#pragma once

#include "engine/CodeCache.h"
#include "engine/handlers/Guarded.h"
#include "runtime/Invocation.h"
#include "runtime/NativeTable.h"

namespace glass::handlers {

// Pushes a frame for the Translation at `offset` and goes on in it. It is a macro because it ends in a tail call.
#define ENTER(offset)                                                                                                  \
    do {                                                                                                               \
        auto* const callee = reinterpret_cast<Translation*>(code + static_cast<u32>(offset));                          \
        SLOW_IF(frame + 1 >= context.frameLimit || slots + op->a + callee->frameSlots > context.slotLimit);            \
        slots += op->a;                                                                                                \
        frame = pushCallee(frame, *op, *callee, code);                                                                 \
        if (frame->has(context.stopFlags) || fuel < callee->firstRunLength) [[unlikely]]                               \
            LEAVE(Entered);                                                                                            \
        fuel -= callee->firstRunLength;                                                                                \
        JUMP_TO(callee->ops());                                                                                        \
    } while (false)

[[gnu::always_inline]] inline Frame* pushCallee(Frame* caller, const Op& call, const Translation& callee,
                                                const u8* code)
{
    Frame* const frame = caller + 1;
    const u16 flags = (caller->flags & callee.inheritedFlags) | callee.givenFlags;
    const u32 base = caller->base + call.a;
    caller->pc = call.pc;
    caller->resume = static_cast<u32>(reinterpret_cast<const u8*>(&call) - code);
    frame->method = callee.method;
    frame->base = base;
    frame->pc = 0;
    frame->flags = flags;
    return frame;
}

HANDLER(callStatic)
{
    ENTER(op->y);
}

HANDLER(callDirect)
{
    SLOW_IF(slots[op->a].as<Ref>() == Ref::Null);
    ENTER(op->y);
}

// An inline cache: x is the class of the last receiver, and y the Translation that it selected.
HANDLER(callSelected)
{
    const Ref receiver = slots[op->a].as<Ref>();
    SLOW_IF(receiver == Ref::Null);
    const ClassId type = heap.classOf(receiver);
    if (type != static_cast<ClassId>(op->x)) [[unlikely]] {
        const CodeOffset selected = CodeCache::selection(code, type, static_cast<Selector>(op->z));
        SLOW_IF(selected == CodeOffset::None);
        op->x = static_cast<i32>(type);
        op->y = static_cast<i32>(selected);
    }
    ENTER(op->y);
}

template <bool hasReceiver>
HANDLER(callInvoker)
{
    SLOW_IF(hasReceiver && slots[op->a].as<Ref>() == Ref::Null);
    slots[op->a + op->c] = Slot::of(context.handles[op->x]);
    ENTER(op->y);
}

HANDLER(callLambdaForm)
{
    const Ref handle = slots[op->a].as<Ref>();
    SLOW_IF(handle == Ref::Null);
    const Ref entry = heap.get<Ref>(heap.get<Ref>(handle, op->x), op->y);
    const CodeOffset target = CodeCache::translationOf(code, heap.get<MethodId>(entry, op->z));
    SLOW_IF(target == CodeOffset::None);
    ENTER(target);
}

inline MethodId targetOfLastArgument(const Op& op, const Slot* slots, Objects heap)
{
    return heap.get<MethodId>(slots[op.a + op.c - 1].as<Ref>(), op.z);
}

// d is 1 if the first argument is a receiver.
HANDLER(callMember)
{
    const CodeOffset target = CodeCache::translationOf(code, targetOfLastArgument(*op, slots, heap));
    SLOW_IF(target == CodeOffset::None || (op->d != 0 && slots[op->a].as<Ref>() == Ref::Null));
    ENTER(target);
}

HANDLER(callSelectedMember)
{
    const Ref receiver = slots[op->a].as<Ref>();
    SLOW_IF(receiver == Ref::Null);
    const auto selector = static_cast<Selector>(targetOfLastArgument(*op, slots, heap));
    const CodeOffset target = CodeCache::selection(code, heap.classOf(receiver), selector);
    SLOW_IF(target == CodeOffset::None);
    ENTER(target);
}

// Object's constructor is one `return`, and every object runs it. Only its step is left of it here. x is the last class
// that was found not to need finalizing.
HANDLER(skipObjectConstructor)
{
    const Ref object = slots[op->a].as<Ref>();
    if (static_cast<i32>(heap.classOf(object)) != op->x) [[unlikely]] {
        const Class& type = context.vm->classOf(object);
        SLOW_IF(type.isFinalizable);
        op->x = static_cast<i32>(type.id);
    }
    SLOW_IF(fuel <= op->b || frame + 1 >= context.frameLimit);
    fuel -= 1 + op->b;
    NEXT();
}

HANDLER(enterMethodsMonitor)
{
    frame->monitor = lockOf(*context.vm, *frame->method, slots);
    if (!tryEnterMonitor(*context.vm, context.thread->id, frame->monitor)) [[unlikely]]
        LEAVE(At);
    frame->flags ^= Frame::NeedsLock | Frame::HoldsLock;
    NEXT();
}

HANDLER(popCallee)
{
    --frame;
    if (frame->has(context.stopFlags)) [[unlikely]]
        LEAVE(Returned);
    op = reinterpret_cast<Op*>(code + frame->resume);
    if (fuel < op->b) [[unlikely]]
        LEAVE(Returned);
    fuel -= op->b;
    slots -= op->a;
    NEXT();
}

HANDLER(leaveReturned)
{
    LEAVE(Returned);
}

template <typename T, bool unlocks>
HANDLER(returnAs)
{
    if constexpr (unlocks)
        SLOW_IF(!tryExitMonitor(*context.vm, context.thread->id, frame->monitor));
    if constexpr (!std::is_void_v<T>)
        slots[0] = Slot::of(slots[op->a].as<T>());
    CONTINUE_IN(popCallee);
}

HANDLER(returnUnlessFinalizable)
{
    SLOW_IF(context.vm->classOf(slots[0].as<Ref>()).isFinalizable);
    CONTINUE_IN(popCallee);
}

inline bool tryLeaf(const RunContext& context, const Method& method, Slot* slots) noexcept
{
    try {
        NativeCall call(*context.vm, *context.thread, &method, slots);
        slots[0] = (*method.native)(call);
        return true;
    } catch (...) {
        return false;
    }
}

HANDLER(runLeaf)
{
    if (!tryLeaf(context, *frame->method, slots)) [[unlikely]]
        LEAVE(Entered);
    CONTINUE_IN(popCallee);
}

template <bool unlocks>
Handler returnOf(BasicType type)
{
    switch (type) {
    case BasicType::Void: return returnAs<void, unlocks>;
    case BasicType::Boolean: return returnAs<bool, unlocks>;
    case BasicType::Byte: return returnAs<i8, unlocks>;
    case BasicType::Char: return returnAs<u16, unlocks>;
    case BasicType::Short: return returnAs<i16, unlocks>;
    default: return returnAs<u64, unlocks>;
    }
}

} // namespace glass::handlers
