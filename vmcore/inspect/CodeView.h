// A method's bytecode, and the run-time constant pool that it refers to (JVMS 2.5.5).
#pragma once

#include "classfile/Opcode.h"
#include "inspect/ThreadView.h"

namespace glass {

struct InstructionView {
    u16 pc = 0;
    Opcode opcode = Opcode::nop;  // as written
    Opcode general = Opcode::nop; // iload for iload_0 and for wide iload
    std::string mnemonic;
    u32 line = 0;
    std::string operands;     // as javap writes them: #7, 100
    std::string subject;      // what they name: a variable, field, method, class or constant
    u16 local = 0;            // the slot that it loads, stores or increments
    u16 constant = 0;         // its index in the constant pool
    i32 immediate = 0;        // the number that it holds: an increment, an array type, a count of dimensions
    std::vector<u16> targets; // where it may jump; a switch's default comes last
    std::vector<i32> keys;    // of a switch, one for each target but the last
};

// An entry of the exception table (JVMS 4.7.3).
struct HandlerView {
    u16 start = 0;
    u16 end = 0;
    u16 handler = 0;
    std::string type; // a simple name; empty for any exception
};

struct CodeView {
    MethodLabel method;
    std::vector<InstructionView> instructions;
    std::vector<HandlerView> handlers;
};

struct ConstantView {
    enum class Link : u8 { Literal, Symbolic, Resolved }; // a literal needs no resolution
    u16 index = 0;
    std::string kind; // Methodref, String
    std::string text;
    Link link = Link::Literal;
};

struct PoolView {
    ClassId type = ClassId::None;
    std::string className;
    std::vector<ConstantView> entries; // those that an instruction can name
};

// Of a very long method, the thousand or so instructions around `pc`.
CodeView inspectCode(const Vm& vm, MethodId method, u16 pc);
InstructionView inspectInstruction(const Vm& vm, MethodId method, u16 pc);
PoolView inspectPool(const Vm& vm, ClassId type);

} // namespace glass
