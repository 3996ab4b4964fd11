// Makes class files from text, including ones that no compiler would write. It computes nothing but offsets and
// constant pool indexes. Statements end at a new line or at ", ", and a line that starts with // is a comment.
//
//     class FLAG... NAME [extends NAME] [implements NAME...]     version MAJOR      expect TEXT
//     field FLAG... NAME DESCRIPTOR [CONSTANT]                   method FLAG... NAME DESCRIPTOR
//     attribute NAME ITEM...      an attribute of the class, of u2 items: a #number, or a constant's index
//
// In a method:
//
//     LABEL:        limit STACK LOCALS        catch CLASS|any FROM TO HANDLER        bytes NUMBER...
//     frame TYPE... [| TYPE...]               locals and stack: top I F J D null this @LABEL or a class
//     [wide] MNEMONIC OPERAND...              a member is `[interface] CLASS.NAME DESCRIPTOR`
//     tableswitch LOW DEFAULT LABEL...        lookupswitch DEFAULT KEY LABEL...
//
// Constants: 1 1L 1.5f 1.5d "word", class NAME, utf8 WORD, type DESCRIPTOR, handle KIND MEMBER, and
// dynamic NAME DESCRIPTOR COUNT HANDLE ARGUMENT..., which without its first word is invokedynamic's operand.
#pragma once

#include "base/Types.h"

#include <string>
#include <vector>

namespace glass::test {

struct AssembledClass {
    std::string name;
    std::vector<u8> bytes;
    std::string expectation; // the text of its `expect`
};

std::vector<AssembledClass> assemble(const std::string& text);
// Assembles tests/classfile/assembled/NAME.txt.
std::vector<AssembledClass> assembleFile(const std::string& name);

} // namespace glass::test
