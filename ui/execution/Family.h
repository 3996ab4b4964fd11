// The instructions that are explained alike. What each pops and pushes comes from the one opcode table.
#pragma once

#include "classfile/Opcode.h"
#include "ui/kit/Words.h"

namespace glass {

enum class Family : u8 {
    Nop,
    Constant,
    PoolConstant,
    Load,
    ArrayLoad,
    Store,
    ArrayStore,
    Pop,
    Duplicate,
    Swap,
    Arithmetic,
    Negate,
    Increment,
    Convert,
    Compare,
    Branch,
    Goto,
    Jsr,
    Ret,
    Switch,
    Return,
    GetField,
    PutField,
    Invoke,
    InvokeDynamic,
    New,
    NewArray,
    ArrayLength,
    Throw,
    CheckCast,
    InstanceOf,
    MonitorEnter,
    MonitorExit,
    Wide,
};

Family familyOf(Opcode opcode);

// The Java operator of an Arithmetic instruction, or the one that a Branch tests: /, >>>, <=.
QString operatorOf(Opcode opcode);

// What the instruction does in general, for hovering.
Tip explainOpcode(Opcode opcode);

} // namespace glass
