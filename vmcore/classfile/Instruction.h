// One decoded instruction. Short and wide forms come out alike, so that a user switches on `general` and never looks at
// the bytes.
#pragma once

#include "classfile/Bytes.h"
#include "classfile/Opcode.h"

#include <array>

namespace glass {

class ConstantPool;

struct SwitchCase {
    i32 key;
    u32 target;
};

struct Instruction {
    Opcode opcode;  // as written: `wide` for a wide form
    Opcode general; // iload for iload_0 and wide iload, sipush for iconst_3 and bipush, ldc for ldc_w, goto_ for goto_w
    u16 index;      // of a local or in the constant pool
    u32 pc;
    u32 length;
    // The constant of ?const_n, bipush, sipush and iinc; the BasicType of newarray; the dimensions of multianewarray;
    // the count of invokeinterface; the number of a switch's cases.
    i32 value;
    u32 target;      // the pc that a branch, goto or jsr names, or a switch's default
    const u8* cases; // in a switch, the bytes after its default

    u32 nextPc() const { return pc + length; }
    const OpcodeInfo& info() const { return infoOf(general); }

    // A switch's cases ascend by key, and a tableswitch's keys are consecutive.
    u32 caseCount() const { return static_cast<u32>(value); }
    SwitchCase caseAt(u32 position) const;

    // Calls `visit` with each pc that the operands name.
    template <typename Visit>
    void forEachTarget(Visit visit) const
    {
        const Flow flow = info().flow;
        if (flow >= Flow::Branch && flow <= Flow::Jsr)
            visit(target);
        if (flow == Flow::Switch)
            for (u32 position = 0; position < caseCount(); ++position)
                visit(caseAt(position).target);
    }
};

// `pc` must start a well-formed instruction, as it does in code that is trusted or verified.
Instruction decodeAt(Bytes code, u32 pc);
// For other code: whether the bytes at `pc` are a known opcode with all its operands.
bool isDecodableAt(Bytes code, u32 pc);

// In slots, with a long or a double counting two.
struct StackEffect {
    u32 popped;
    u32 pushed;
};
StackEffect stackEffectOf(const Instruction& instruction, const ConstantPool& pool);

// A shortcut for passes that want nothing else of an instruction. `length` is 0 unless it goes straight on and its
// opcode alone settles both numbers.
struct Stride {
    u8 length;
    i8 growth; // of the operand stack, in slots
};
extern const std::array<Stride, opcodeCount> strideOfOpcode;

} // namespace glass
