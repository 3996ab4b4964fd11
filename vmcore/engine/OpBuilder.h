// The Ops of a translation in the making, and the symbolic operand stack that says where each value is by now.
#pragma once

#include "engine/Op.h"

#include <vector>

namespace glass {

class OpBuilder {
public:
    explicit OpBuilder(u32 firstOperand) : firstOperand_(firstOperand) {}

    std::vector<Op> ops;
    std::vector<DeferredValue> deferredValues{1}; // lists that end in End; the first is empty
    u16 pc = 0;                                   // of the instruction being translated

    Op& emit(Handler handler) { return ops.emplace_back(Op{.run = handler, .pc = pc}); }
    // The same, noting what a slow path must settle first. The instruction's operands are still on the stack.
    Op& emitFallible(Handler handler);

    // Entries are counted from the top: 1 is the top slot.
    u32 depth() const { return static_cast<u32>(stack_.size()); }
    u16 ownSlot(u32 fromTop) const { return static_cast<u16>(firstOperand_ + depth() - fromTop); }
    // A slot from which the entry can be read.
    u16 source(u32 fromTop);
    const u64* constantAt(u32 fromTop) const;

    // Starts again from a stack whose values are all in their slots.
    void reset(u32 depth);
    void pop(u32 slots);
    void pushSettled(u32 slots);
    void pushCopy(u16 slot, u32 slots);
    void pushConstant(u64 bits, u32 slots);
    void duplicate(u32 slots);
    void store(u16 local, u32 slots);

    // Leaves out the top `except` entries.
    void settle(u32 except = 0);
    // Before a local is overwritten, settles the entries that were to be read from it.
    void release(u16 local, u32 slots, u32 except);

private:
    using Kind = DeferredValue::Kind; // End stands for "in its own slot"

    void push(Kind kind, u64 source, u32 slots);
    void assign(u16 slot, const DeferredValue& value);
    template <typename Wanted>
    void settleIf(u32 except, Wanted wanted);

    const u32 firstOperand_;
    std::vector<DeferredValue> stack_;
    u32 settled_ = 0; // nothing below this is deferred
};

} // namespace glass
