// Instructions and constants as text, much as javap -c writes them. The results are valid UTF-8 on one line.
#pragma once

#include "classfile/ClassFile.h"
#include "classfile/Instruction.h"

namespace glass {

struct DisassembledInstruction {
    std::string mnemonic; // "invokevirtual", "wide iinc"
    std::string operands; // "#7", "1, 5", "23", "{1: 28, 2: 31, default: 34}"
    std::string comment;  // what a constant pool index names: "Method java/io/PrintStream.println:(I)V"
};

DisassembledInstruction disassemble(const ClassFile& file, const Instruction& instruction);

// The entry's contents with its indexes followed: "java/io/PrintStream.println:(I)V", "3.5d". Empty if it is Invalid.
std::string describeConstant(const ConstantPool& pool, u32 index);

// Modified UTF-8 as UTF-8, with Java's escapes for whatever would not show.
std::string printable(std::string_view text);

} // namespace glass
