#include "classfile/Instruction.h"

#include "classfile/ConstantPool.h"
#include "classfile/Descriptor.h"

namespace glass {

namespace {

using Format = OperandFormat;

// With the opcode. The last three formats have no fixed length.
constexpr u8 lengthOfFormat[] = {1, 1, 1, 2, 3, 2, 3, 2, 3, 5, 5, 4, 2, 3, 5, 0, 0, 0};
static_assert(std::size(lengthOfFormat) == raw(Format::Wide) + 1);

i32 readS4(const u8* at)
{
    return static_cast<i32>(readU4(at));
}

// A switch's operands start at a multiple of four.
u32 switchOperandsAt(u32 pc)
{
    return alignUp(pc + 1, 4);
}

void decodeSwitch(Bytes code, Instruction& instruction)
{
    const u32 operands = switchOperandsAt(instruction.pc);
    instruction.target = instruction.pc + readU4(&code[operands]);
    instruction.cases = &code[operands + 4];
    const bool isTable = instruction.opcode == Opcode::tableswitch;
    const u32 count =
        isTable ? readU4(instruction.cases + 4) - readU4(instruction.cases) + 1 : readU4(instruction.cases);
    instruction.value = static_cast<i32>(count);
    instruction.length = operands - instruction.pc + (isTable ? 12 + 4 * count : 8 + 8 * count);
}

struct FixedEffect {
    u8 popped = 0;
    u8 pushed = 0;
    bool dependsOnOperands = false;
};

constexpr auto fixedEffects = [] {
    const auto slotsIn = [](std::string_view letters) {
        u8 slots = 0;
        for (const char letter : letters)
            slots += letter == '*' ? 0 : letter == 'J' || letter == 'D' ? 2 : 1;
        return slots;
    };
    std::array<FixedEffect, opcodeCount> effects;
    for (u32 code = 0; code < opcodeCount; ++code) {
        const OpcodeInfo& info = infoOf(static_cast<Opcode>(code));
        effects[code] = {slotsIn(info.pops), slotsIn(info.pushes), info.pops.ends_with('*') || info.pushes == "*"};
    }
    return effects;
}();

} // namespace

constexpr std::array<Stride, opcodeCount> strideOfOpcode = [] {
    std::array<Stride, opcodeCount> strides{};
    for (u32 code = 0; code < opcodeCount; ++code) {
        const OpcodeInfo& info = infoOf(static_cast<Opcode>(code));
        const FixedEffect effect = fixedEffects[code];
        if (info.flow == Flow::Next && !effect.dependsOnOperands)
            strides[code] = {lengthOfFormat[raw(info.format)], static_cast<i8>(effect.pushed - effect.popped)};
    }
    return strides;
}();

SwitchCase Instruction::caseAt(u32 position) const
{
    if (opcode == Opcode::tableswitch)
        return {static_cast<i32>(readU4(cases) + position), pc + readU4(cases + 8 + 4 * size_t{position})};
    const u8* pair = cases + 4 + 8 * size_t{position};
    return {readS4(pair), pc + readU4(pair + 4)};
}

Instruction decodeAt(Bytes code, u32 pc)
{
    const u8* at = &code[pc];
    const OpcodeInfo& info = infoOf(Opcode{at[0]});
    Instruction instruction{Opcode{at[0]}, info.general, 0, pc, lengthOfFormat[raw(info.format)], 0, 0, nullptr};
    switch (info.format) {
    case Format::None: break;
    case Format::ImpliedValue: instruction.value = info.implied; break;
    case Format::ImpliedLocal: instruction.index = static_cast<u16>(info.implied); break;
    case Format::Byte: instruction.value = static_cast<i8>(at[1]); break;
    case Format::Short: instruction.value = static_cast<i16>(readU2(at + 1)); break;
    case Format::ArrayType: instruction.value = at[1]; break;
    case Format::Increment: instruction.value = static_cast<i8>(at[2]); [[fallthrough]];
    case Format::Local:
    case Format::NarrowConstant: instruction.index = at[1]; break;
    case Format::InterfaceCall:
    case Format::MultiArray: instruction.value = at[3]; [[fallthrough]];
    case Format::Constant:
    case Format::DynamicCall: instruction.index = readU2(at + 1); break;
    case Format::Branch: instruction.target = pc + static_cast<u32>(static_cast<i16>(readU2(at + 1))); break;
    case Format::WideBranch: instruction.target = pc + readU4(at + 1); break;
    case Format::TableSwitch:
    case Format::LookupSwitch: decodeSwitch(code, instruction); break;
    case Format::Wide:
        instruction.general = Opcode{at[1]};
        instruction.index = readU2(at + 2);
        instruction.length = instruction.general == Opcode::iinc ? 6 : 4;
        if (instruction.general == Opcode::iinc)
            instruction.value = static_cast<i16>(readU2(at + 4));
        break;
    }
    return instruction;
}

bool isDecodableAt(Bytes code, u32 pc)
{
    const auto fits = [&](i64 end) { return end <= std::ssize(code); };
    if (!fits(i64{pc} + 1) || code[pc] >= opcodeCount)
        return false;
    const u32 operands = switchOperandsAt(pc);
    switch (const Format format = infoOf(Opcode{code[pc]}).format) {
    case Format::TableSwitch: {
        if (!fits(operands + 12))
            return false;
        const i64 count = i64{readS4(&code[operands + 8])} - readS4(&code[operands + 4]) + 1;
        return count > 0 && fits(operands + 12 + 4 * count);
    }
    case Format::LookupSwitch: return fits(operands + 8) && fits(operands + 8 + 8 * i64{readU4(&code[operands + 4])});
    case Format::Wide: {
        if (!fits(pc + 4) || code[pc + 1] >= opcodeCount)
            return false;
        const Format widened = infoOf(Opcode{code[pc + 1]}).format;
        return widened == Format::Local || (widened == Format::Increment && fits(pc + 6));
    }
    default: return fits(pc + lengthOfFormat[raw(format)]);
    }
}

StackEffect stackEffectOf(const Instruction& instruction, const ConstantPool& pool)
{
    const FixedEffect fixed = fixedEffects[raw(instruction.general)];
    if (!fixed.dependsOnOperands)
        return {fixed.popped, fixed.pushed};
    switch (instruction.general) {
    case Opcode::ldc: return {0, 1};
    case Opcode::ldc2_w: return {0, 2};
    case Opcode::multianewarray: return {static_cast<u32>(instruction.value), 1};
    case Opcode::getstatic:
    case Opcode::getfield: return {fixed.popped, slotsOf(basicTypeOf(pool.descriptorOf(instruction.index)))};
    case Opcode::putstatic:
    case Opcode::putfield: return {fixed.popped + slotsOf(basicTypeOf(pool.descriptorOf(instruction.index))), 0};
    default: {
        const MethodDescriptor descriptor(pool.descriptorOf(instruction.index));
        return {fixed.popped + descriptor.argumentSlots(), slotsOf(descriptor.returnType())};
    }
    }
}

} // namespace glass
