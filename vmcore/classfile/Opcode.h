// Each opcode is defined once, in Opcodes.inc. The decoder, the verifier, the reference maps, the disassembler and the
// explanations all read that table.
#pragma once

#include "base/Types.h"

#include <string_view>

namespace glass {

enum class Opcode : u8 {
#define OPCODE(code, name, ...) name = code,
#include "classfile/Opcodes.inc"
#undef OPCODE
};

inline constexpr u32 opcodeCount = raw(Opcode::jsr_w) + 1;

// What follows the opcode in the code.
enum class OperandFormat : u8 {
    None,
    ImpliedValue,   // nothing: the opcode holds a constant, as iconst_3 does
    ImpliedLocal,   // nothing: the opcode holds a local's index, as iload_0 does
    Byte,           // s1 value
    Short,          // s2 value
    Local,          // u1 index of a local
    Increment,      // u1 index of a local, s1 value
    NarrowConstant, // u1 constant pool index
    Constant,       // u2 constant pool index
    InterfaceCall,  // u2 constant pool index, u1 count, 0
    DynamicCall,    // u2 constant pool index, 0, 0
    MultiArray,     // u2 constant pool index, u1 dimensions
    ArrayType,      // u1 BasicType
    Branch,         // s2 offset
    WideBranch,     // s4 offset
    TableSwitch,
    LookupSwitch,
    Wide, // another opcode, whose operands are twice as wide
};

// Where control goes when the instruction completes.
enum class Flow : u8 { Next, Invoke, Branch, Goto, Switch, Jsr, Ret, Return, Throw };

// `pops` and `pushes` have a letter for each value, the top of the stack last:
//     I J F D           int, long, float, double
//     A R               reference, returnAddress
//     i j f d a b c s   an array of int, long, float, double, references, byte or boolean, char, short
//     [                 any array
//     1 2 3 4           one slot of any type, for the instructions that only rearrange the stack
//     *                 the values that the operands call for: a constant, a field, arguments, a result or dimensions
struct OpcodeInfo {
    std::string_view name; // the mnemonic
    Opcode general;        // the form that takes any operand: iload for iload_0, sipush for iconst_3, ldc for ldc_w
    OperandFormat format;
    i8 implied; // the operand of ImpliedValue and ImpliedLocal
    std::string_view pops;
    std::string_view pushes;
    Flow flow;
    bool canThrow; // whether a handler of the same method can be entered from it

    constexpr bool fallsThrough() const { return flow <= Flow::Branch; }
};

namespace detail {

// Three mnemonics are C++ keywords, and their enumerators end in an underscore.
constexpr std::string_view mnemonic(std::string_view name)
{
    return name.substr(0, name.size() - (name.back() == '_' ? 1 : 0));
}

inline constexpr OpcodeInfo opcodeTable[opcodeCount] = {
#define OPCODE(code, name, general, format, implied, pops, pushes, flow, canThrow)                                     \
    {mnemonic(#name), Opcode::general, OperandFormat::format, implied, pops, pushes, Flow::flow, canThrow},
#include "classfile/Opcodes.inc" // NOLINT(readability-duplicate-include)
#undef OPCODE
};

} // namespace detail

constexpr const OpcodeInfo& infoOf(Opcode opcode)
{
    return detail::opcodeTable[raw(opcode)];
}

constexpr std::string_view nameOf(Opcode opcode)
{
    return infoOf(opcode).name;
}

} // namespace glass
