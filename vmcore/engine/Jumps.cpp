// The translator's part for branches, gotos and switches.
#include "engine/Translator.h"

#include <algorithm>

namespace glass {
namespace {

using handlers::Condition;
using handlers::Operand;

// ifeq to ifle, if_icmpeq to if_icmple, and if_acmpeq and if_acmpne each follow the order of Condition.
Condition conditionOf(Opcode opcode)
{
    constexpr u32 conditions = 6;
    return static_cast<Condition>(opcode >= Opcode::ifnull ? raw(opcode) - raw(Opcode::ifnull)
                                                           : (raw(opcode) - raw(Opcode::ifeq)) % conditions);
}

// The constant as Op::y, if converting it back gives a value that compares alike.
std::optional<i32> asSmallConstant(const u64* bits, Opcode comparison)
{
    if (!bits)
        return std::nullopt;
    const Slot constant{*bits};
    if (comparison == Opcode::nop || (comparison == Opcode::lcmp && constant.as<i64>() == constant.as<i32>()))
        return constant.as<i32>();
    return constant.bits == 0 ? std::optional(0) : std::nullopt;
}

} // namespace

void Translator::aimAt(u32 target, u32 from)
{
    Op& op = builder_.ops.back();
    op.d = static_cast<u16>(target);
    op.z = static_cast<i32>(entries_[target].runLength - (entries_[from].runLength - 1));
    jumps_.push_back(static_cast<u32>(builder_.ops.size() - 1));
}

void Translator::branch(const Instruction& test, Opcode comparison)
{
    const std::string_view operands = infoOf(comparison == Opcode::nop ? test.general : comparison).pops;
    const u32 size = operands[0] == 'J' || operands[0] == 'D' ? 2 : 1;
    const u32 popped = size * static_cast<u32>(operands.size());
    const std::optional<i32> constant =
        operands.size() == 1 ? 0 : asSmallConstant(builder_.constantAt(size), comparison);
    const u16 left = builder_.source(popped);
    const u16 right = constant ? 0 : builder_.source(size);
    builder_.settle(popped);
    builder_.pop(popped);

    const Test made{static_cast<u32>(builder_.ops.size()), comparison, conditionOf(test.general),
                    constant ? Operand::Constant : Operand::Slot};
    tests_.push_back(made);
    Op& op = builder_.emit(handlers::branch(comparison, made.condition, made.second));
    op.a = left;
    op.b = right;
    op.y = constant.value_or(0);
    aimAt(test.target, test.pc);
}

void Translator::jump(const Instruction& instruction)
{
    if (instruction.general == Opcode::jsr)
        builder_.pushConstant(instruction.nextPc(), 1); // the returnAddress
    builder_.settle();
    if (pace_ == Pace::Fused && instruction.general == Opcode::goto_ && instruction.target < instruction.pc)
        repeatLoopTest(instruction.target);
    builder_.emit(handlers::jump());
    aimAt(instruction.target, instruction.pc);
}

// javac puts a loop's test at its head and a goto at its end. If the test is a single Op, a negated copy of it ahead of
// the goto saves one Op a turn, and taking in the counter's iinc saves another. The copy jumps past the head, but is
// paid for as a jump to it, and leaves the frame there if the fuel runs out.
void Translator::repeatLoopTest(u32 head)
{
    const u32 headOp = raw(entries_[head].op) - 1;
    const auto test = std::partition_point(tests_.begin(), tests_.end(), [&](Test made) { return made.op < headOp; });
    if (test == tests_.end() || test->op != headOp)
        return;
    Op copy = builder_.ops[headOp];
    copy.run = handlers::branch(test->comparison, negated(test->condition), test->second);
    copy.x = 1;

    const u32 pc = instructions_[position_].pc;
    const Instruction& previous = instructions_[position_ - 1];
    if (previous.general == Opcode::iinc && previous.index == copy.a && test->comparison == Opcode::nop &&
        !depths_->isTarget(pc) && builder_.depth() == 0) {
        builder_.ops.pop_back();
        entries_[pc].op = CodeOffset::None;
        copy.run = handlers::incrementAndBranch(negated(test->condition), test->second);
        copy.c = static_cast<u16>(previous.value);
    }
    builder_.ops.push_back(copy);
    aimAt(head, pc);
}

void Translator::switchOn(const Instruction& instruction)
{
    const u16 key = builder_.source(1);
    builder_.settle(1);
    builder_.pop(1);
    Op& op =
        builder_.emit(instruction.general == Opcode::tableswitch ? handlers::tableSwitch() : handlers::lookupSwitch());
    op.a = key;
    op.x = static_cast<i32>(instruction.caseCount());
    builder_.emit(handlers::jump());
    aimAt(instruction.target, instruction.pc);
    for (u32 position = 0; position < instruction.caseCount(); ++position) {
        const SwitchCase each = instruction.caseAt(position);
        builder_.emit(handlers::jump()).y = each.key;
        aimAt(each.target, instruction.pc);
    }
}

} // namespace glass
