#include "engine/OpBuilder.h"

#include "engine/Handlers.h"

#include <limits>

namespace glass {
namespace {

// Bounds the lists of deferred values, so that no method takes quadratic time or overflows Op::deferred.
constexpr u32 mostDeferred = 16;

} // namespace

Op& OpBuilder::emitFallible(Handler handler)
{
    const size_t first = deferredValues.size();
    for (u32 index = settled_; index < depth(); ++index)
        if (stack_[index].kind != Kind::End)
            deferredValues.push_back(stack_[index]);
    Op& op = emit(handler);
    if (deferredValues.size() > first) {
        deferredValues.emplace_back();
        op.deferred = static_cast<u16>(first);
    }
    return op;
}

u16 OpBuilder::source(u32 fromTop)
{
    DeferredValue& entry = stack_[depth() - fromTop];
    if (entry.kind == Kind::Constant) {
        assign(entry.slot, entry);
        entry.kind = Kind::End;
    }
    return entry.kind == Kind::Copy ? static_cast<u16>(entry.source) : entry.slot;
}

const u64* OpBuilder::constantAt(u32 fromTop) const
{
    const DeferredValue& entry = stack_[depth() - fromTop];
    return entry.kind == Kind::Constant ? &entry.source : nullptr;
}

void OpBuilder::reset(u32 newDepth)
{
    pop(depth() - std::min(settled_, newDepth));
    pushSettled(newDepth - depth());
    settled_ = newDepth;
}

void OpBuilder::pop(u32 slots)
{
    stack_.resize(depth() - slots);
    settled_ = std::min(settled_, depth());
}

void OpBuilder::push(Kind kind, u64 source, u32 slots)
{
    for (u32 part = 0; part < slots; ++part)
        stack_.push_back({part == 0 ? kind : Kind::End, ownSlot(0), source});
    const bool tableIsFull = deferredValues.size() > std::numeric_limits<u16>::max() - 2 * mostDeferred;
    if (depth() - settled_ > mostDeferred || tableIsFull)
        settle();
}

void OpBuilder::pushSettled(u32 slots)
{
    if (settled_ == depth())
        settled_ += slots;
    for (u32 part = 0; part < slots; ++part)
        stack_.push_back({Kind::End, ownSlot(0)});
}

void OpBuilder::pushCopy(u16 slot, u32 slots)
{
    push(Kind::Copy, slot, slots);
}

void OpBuilder::pushConstant(u64 bits, u32 slots)
{
    push(Kind::Constant, bits, slots);
}

// A copy of a lower stack slot is safe to defer: that slot cannot be popped, and so overwritten, before the copy is.
void OpBuilder::duplicate(u32 slots)
{
    for (u32 part = 0; part < slots; ++part) {
        const DeferredValue original = stack_[depth() - slots];
        if (original.kind == Kind::End)
            pushCopy(original.slot, 1);
        else
            push(original.kind, original.source, 1);
    }
}

void OpBuilder::store(u16 local, u32 slots)
{
    release(local, slots, slots);
    const DeferredValue value = stack_[depth() - slots];
    assign(local, value.kind == Kind::End ? DeferredValue{Kind::Copy, 0, value.slot} : value);
    pop(slots);
}

void OpBuilder::assign(u16 slot, const DeferredValue& value)
{
    Op& op = emit(value.kind == Kind::Constant ? handlers::constant() : handlers::moves(1));
    op.a = slot;
    op.b = static_cast<u16>(value.source);
    op.setWide(value.source);
}

template <typename Wanted>
void OpBuilder::settleIf(u32 except, Wanted wanted)
{
    // Up to three copies share an Op, as most calls pass that many arguments or fewer.
    size_t shared = 0;
    u32 copies = 0;
    for (u32 index = settled_; index + except < depth(); ++index) {
        DeferredValue& entry = stack_[index];
        if (entry.kind == Kind::End || !wanted(entry))
            continue;
        if (entry.kind == Kind::Constant) {
            assign(entry.slot, entry);
        } else if (++copies % 3 == 1) {
            shared = ops.size();
            assign(entry.slot, entry);
        } else if (Op& op = ops[shared]; copies % 3 == 2) {
            op.run = handlers::moves(2);
            op.c = entry.slot;
            op.d = static_cast<u16>(entry.source);
        } else {
            op.run = handlers::moves(3);
            op.x = entry.slot;
            op.y = static_cast<i32>(entry.source);
        }
        entry.kind = Kind::End;
    }
}

void OpBuilder::settle(u32 except)
{
    settleIf(except, [](const DeferredValue&) { return true; });
    settled_ = std::max(settled_, depth() - except);
}

void OpBuilder::release(u16 local, u32 slots, u32 except)
{
    settleIf(except,
             [&](const DeferredValue& entry) { return entry.kind == Kind::Copy && entry.source - local < slots; });
}

} // namespace glass
