// Turns a method's bytecode into Ops (Op.h), in one pass that follows the operand stack symbolically.
//
// A load or a constant emits nothing. It is noted as *deferred*, and the Op that pops it reads it where it is. A result
// that is stored next is written straight to its local variable. Deferred values are *settled*, stored in their own
// stack slots, wherever somebody else will look: at a jump, at a call, and in a slow path.
#pragma once

#include "classfile/Instruction.h"
#include "classfile/StackDepths.h"
#include "engine/CodeCache.h"
#include "engine/Handlers.h"
#include "engine/OpBuilder.h"
#include "runtime/Class.h"

#include <optional>

namespace glass {

class Translator {
public:
    // The method's translation, made now if it has none. It has code, or is native.
    static Translation& translationOf(Vm& vm, CodeCache& cache, const Method& method, Pace pace = Pace::Fused)
    {
        CodeOffset offset = CodeCache::translationOf(cache.base(), method.id, pace);
        if (offset == CodeOffset::None) [[unlikely]]
            offset = translate(vm, cache, method, pace);
        return *cache.at<Translation>(offset);
    }

private:
    // A conditional branch that was made into the Op at `op`.
    struct Test {
        u32 op;
        Opcode comparison;
        handlers::Condition condition;
        handlers::Operand second;
    };

    Translator(Vm& vm, const Method& method, Pace pace);
    static CodeOffset translate(Vm& vm, CodeCache& cache, const Method& method, Pace pace);

    void translateCode();
    void translate(const Instruction& instruction);
    CodeOffset install(CodeCache& cache);

    // The next instruction, if it can be made one Op with the present one.
    const Instruction* fusible() const;
    // Emits an Op that pops `popped` slots and pushes a result of `pushed` into a.
    Op& produce(Handler handler, u32 popped, u32 pushed);
    Op& consume(Handler handler, u32 popped);

    void loadConstant(const Instruction& instruction);
    void compute(const Instruction& instruction, StackEffect effect);
    void accessField(const Instruction& instruction, StackEffect effect);
    void accessArray(const Instruction& instruction, StackEffect effect);
    void invoke(const Instruction& instruction, StackEffect effect);
    void leaveMethod(StackEffect effect);

    // Jumps.cpp
    void branch(const Instruction& test, Opcode comparison);
    void jump(const Instruction& instruction);
    void repeatLoopTest(u32 head);
    void switchOn(const Instruction& instruction);
    // Makes the last Op jump to `target`, from the instruction at `from`.
    void aimAt(u32 target, u32 from);

    Vm& vm_;
    const Method& method_;
    const Pace pace_;
    std::optional<StackDepths> depths_;
    std::vector<Instruction> instructions_; // the reachable ones
    size_t position_ = 0;
    bool canFail_ = false; // whether the present instruction may take a slow path
    OpBuilder builder_;
    std::vector<EntryPoint> entries_; // by pc; `op` is an index plus one until they are installed
    std::vector<u32> jumps_;          // the Ops whose x is still to be set from their d
    std::vector<Test> tests_;
};

} // namespace glass
