#include "classfile/StackDepths.h"

#include "classfile/verifier/TypeInference.h"

namespace glass {

StackDepths::StackDepths(const MethodInfo& method) : entries_(method.code.bytes.size())
{
    std::vector<u32> pending;
    reach(0, 0, 0, pending);
    while (!pending.empty()) {
        while (!pending.empty()) {
            const u32 pc = pending.back();
            pending.pop_back();
            if (!walkFrom(pc, method, pending)) {
                takeFromTypeFlow(method);
                return;
            }
        }
        // A handler that guards only dead code is dead too, and in an old class nothing has verified it.
        for (const ExceptionHandler& handler : method.code.handlers)
            for (u32 pc = handler.startPc; pc < handler.endPc && !isHandler(handler.handlerPc); ++pc)
                if (isReachable(pc))
                    reach(handler.handlerPc, 1, Target | Handler, pending);
    }
}

void StackDepths::reach(u32 pc, u32 depth, u8 marks, std::vector<u32>& pending)
{
    if (!isReachable(pc))
        pending.push_back(pc);
    entries_[pc] = {static_cast<u16>(depth), static_cast<u8>(entries_[pc].marks | marks | Reachable)};
}

// Follows one straight run of code. Gives up at a jsr, since the depth after it is the depth at the matching ret.
bool StackDepths::walkFrom(u32 pc, const MethodInfo& method, std::vector<u32>& pending)
{
    for (u32 depth = depthAt(pc);;) {
        if (const Stride stride = strideOfOpcode[method.code.bytes[pc]]; stride.length != 0) {
            depth += stride.growth;
            pc += stride.length;
        } else {
            const Instruction instruction = decodeAt(method.code.bytes, pc);
            if (instruction.general == Opcode::jsr)
                return false;
            const StackEffect effect = stackEffectOf(instruction, method.owner->pool);
            depth += effect.pushed - effect.popped;
            instruction.forEachTarget([&](u32 target) { reach(target, depth, Target, pending); });
            if (!instruction.info().fallsThrough())
                return true;
            pc = instruction.nextPc();
        }
        if (isReachable(pc))
            return true;
        entries_[pc] = {static_cast<u16>(depth), Reachable};
    }
}

void StackDepths::takeFromTypeFlow(const MethodInfo& method)
{
    entries_.assign(entries_.size(), {});
    TypeInference(method).replay([&](const Instruction& instruction, const TypeFrame& before, bool) {
        entries_[instruction.pc].depth = static_cast<u16>(before.stack.size());
        entries_[instruction.pc].marks |= Reachable;
        instruction.forEachTarget([&](u32 target) { entries_[target].marks |= Target; });
        if (instruction.general == Opcode::jsr && instruction.nextPc() < entries_.size())
            entries_[instruction.nextPc()].marks |= Target;
    });
    for (const ExceptionHandler& handler : method.code.handlers)
        if (isReachable(handler.handlerPc))
            entries_[handler.handlerPc].marks |= Target | Handler;
}

} // namespace glass
