#include "ui/execution/Family.h"

#include <QStringList>

#include <algorithm>

namespace glass {
namespace {

// The instruction set is laid out in runs of like instructions (JVMS 7). Each entry here starts one.
constexpr std::pair<Opcode, Family> runs[] = {
    {Opcode::nop, Family::Nop},
    {Opcode::aconst_null, Family::Constant},
    {Opcode::ldc, Family::PoolConstant},
    {Opcode::iload, Family::Load},
    {Opcode::iaload, Family::ArrayLoad},
    {Opcode::istore, Family::Store},
    {Opcode::iastore, Family::ArrayStore},
    {Opcode::pop, Family::Pop},
    {Opcode::dup, Family::Duplicate},
    {Opcode::swap, Family::Swap},
    {Opcode::iadd, Family::Arithmetic},
    {Opcode::ineg, Family::Negate},
    {Opcode::ishl, Family::Arithmetic},
    {Opcode::iinc, Family::Increment},
    {Opcode::i2l, Family::Convert},
    {Opcode::lcmp, Family::Compare},
    {Opcode::ifeq, Family::Branch},
    {Opcode::goto_, Family::Goto},
    {Opcode::jsr, Family::Jsr},
    {Opcode::ret, Family::Ret},
    {Opcode::tableswitch, Family::Switch},
    {Opcode::ireturn, Family::Return},
    {Opcode::getstatic, Family::GetField},
    {Opcode::putstatic, Family::PutField},
    {Opcode::getfield, Family::GetField},
    {Opcode::putfield, Family::PutField},
    {Opcode::invokevirtual, Family::Invoke},
    {Opcode::invokedynamic, Family::InvokeDynamic},
    {Opcode::new_, Family::New},
    {Opcode::newarray, Family::NewArray},
    {Opcode::arraylength, Family::ArrayLength},
    {Opcode::athrow, Family::Throw},
    {Opcode::checkcast, Family::CheckCast},
    {Opcode::instanceof, Family::InstanceOf},
    {Opcode::monitorenter, Family::MonitorEnter},
    {Opcode::monitorexit, Family::MonitorExit},
    {Opcode::wide, Family::Wide},
    {Opcode::multianewarray, Family::NewArray},
    {Opcode::ifnull, Family::Branch},
};

QString invocationPurpose(Opcode opcode)
{
    switch (opcode) {
    case Opcode::invokestatic: return Ui::tr("Calls a static method, initializing its class first if need be.");
    case Opcode::invokespecial:
        return Ui::tr("Calls a constructor or a superclass's method, without selecting by the object's class.");
    case Opcode::invokeinterface:
        return Ui::tr("Calls an interface's method. The class of the object selects which code runs.");
    default: return Ui::tr("Calls an instance method. The class of the object selects which override runs.");
    }
}

QString purposeOf(Opcode opcode)
{
    const Opcode general = infoOf(opcode).general;
    switch (familyOf(opcode)) {
    case Family::Nop: return Ui::tr("Does nothing.");
    case Family::Constant: return Ui::tr("Pushes a constant that is part of the instruction.");
    case Family::PoolConstant: return Ui::tr("Pushes a constant from the run-time constant pool.");
    case Family::Load: return Ui::tr("Pushes a copy of a local variable.");
    case Family::ArrayLoad: return Ui::tr("Pops an array and an index, checks the index, and pushes that element.");
    case Family::Store: return Ui::tr("Pops a value into a local variable.");
    case Family::ArrayStore:
        return Ui::tr("Pops an array, an index and a value, checks the index, and stores the value there.");
    case Family::Pop: return Ui::tr("Discards the top of the operand stack.");
    case Family::Duplicate: return Ui::tr("Copies the top of the operand stack. A long or double fills two slots.");
    case Family::Swap: return Ui::tr("Exchanges the two values on top of the operand stack.");
    case Family::Arithmetic: return Ui::tr("Pops a and b, and pushes a %1 b.").arg(operatorOf(opcode));
    case Family::Negate: return Ui::tr("Pops a number and pushes its negation.");
    case Family::Increment: return Ui::tr("Adds a constant to a local variable, without using the operand stack.");
    case Family::Convert: return Ui::tr("Converts a number to another type.");
    case Family::Compare: return Ui::tr("Pops a and b, and pushes -1 if a < b, 0 if they are equal, or 1 if a > b.");
    case Family::Branch:
        if (infoOf(opcode).pops.size() == 2)
            return Ui::tr("Pops a and b, and jumps if a %1 b.").arg(operatorOf(opcode));
        return Ui::tr("Pops a, and jumps if a %1 %2.")
            .arg(operatorOf(opcode), infoOf(opcode).pops == "A" ? "null" : "0");
    case Family::Goto: return Ui::tr("Jumps to another instruction of the same method.");
    case Family::Jsr: return Ui::tr("Jumps to a subroutine, as old compilers did for finally.");
    case Family::Ret: return Ui::tr("Returns from a subroutine, to the address in a local variable.");
    case Family::Switch:
        return general == Opcode::tableswitch ? Ui::tr("Pops an int and uses it as an index into a table of jumps.")
                                              : Ui::tr("Pops an int and looks it up in a sorted list of cases.");
    case Family::Return: return Ui::tr("Pops this frame. The caller goes on, with the result if there is one.");
    case Family::GetField:
        return general == Opcode::getstatic ? Ui::tr("Pushes a static field, initializing its class first if need be.")
                                            : Ui::tr("Pops an object and pushes one of its fields.");
    case Family::PutField:
        return general == Opcode::putstatic
                   ? Ui::tr("Pops a value into a static field, initializing its class first if need be.")
                   : Ui::tr("Pops an object and a value, and stores the value in one of its fields.");
    case Family::Invoke: return invocationPurpose(general);
    case Family::InvokeDynamic:
        return Ui::tr("Calls the code that a bootstrap method chose when this instruction first ran. Lambdas and "
                      "string concatenation are compiled to it.");
    case Family::New: return Ui::tr("Allocates an object with every field zero. Its constructor is a separate call.");
    case Family::NewArray: return Ui::tr("Pops a length for each dimension, and allocates an array of zeros or nulls.");
    case Family::ArrayLength: return Ui::tr("Pops an array and pushes its length.");
    case Family::Throw: return Ui::tr("Throws an exception. Frames are popped until one has a handler for it.");
    case Family::CheckCast: return Ui::tr("Throws ClassCastException unless the reference is null or of the type.");
    case Family::InstanceOf: return Ui::tr("Pops a reference, and pushes 1 if it is of the type, or else 0.");
    case Family::MonitorEnter: return Ui::tr("Locks an object's monitor, waiting while another thread owns it.");
    case Family::MonitorExit: return Ui::tr("Undoes one monitorenter. The last one unlocks the monitor.");
    case Family::Wide: return Ui::tr("Gives the instruction that follows operands of two bytes.");
    }
    return {};
}

// A column of the opcode table, spelt out.
QString stackPicture(std::string_view letters)
{
    constexpr std::string_view known = "IJFDARijfdabcs[1234";
    const QStringList names = {"int",    "long",    "float",    "double",      "reference", "returnAddress", "int[]",
                               "long[]", "float[]", "double[]", "reference[]", "byte[]",    "char[]",        "short[]",
                               "array",  "a",       "b",        "c",           "d"};
    QStringList parts = {"…"};
    for (const char letter : letters)
        parts << names[static_cast<qsizetype>(known.find(letter))];
    return parts.join(", ");
}

} // namespace

Family familyOf(Opcode opcode)
{
    return std::ranges::upper_bound(runs, infoOf(opcode).general, {}, &std::pair<Opcode, Family>::first)[-1].second;
}

QString operatorOf(Opcode opcode)
{
    // A mnemonic is its operand type followed by its operation.
    constexpr std::pair<std::string_view, const char*> operations[] = {
        {"add", "+"},  {"sub", "-"}, {"mul", "*"}, {"div", "/"},      {"rem", "%"},  {"shl", "<<"}, {"ushr", ">>>"},
        {"shr", ">>"}, {"and", "&"}, {"xor", "^"}, {"or", "|"},       {"eq", "=="},  {"ne", "!="},  {"lt", "<"},
        {"ge", ">="},  {"gt", ">"},  {"le", "<="}, {"nonnull", "!="}, {"null", "=="}};
    for (const auto& [ending, symbol] : operations)
        if (nameOf(opcode).ends_with(ending))
            return symbol;
    return {};
}

Tip explainOpcode(Opcode opcode)
{
    const OpcodeInfo& info = infoOf(opcode);
    QString text = purposeOf(opcode);
    const std::string effect = std::string(info.pops) + std::string(info.pushes);
    if (!effect.empty() && effect.find('*') == effect.npos)
        text += '\n' + stackPicture(info.pops) + "  →  " + stackPicture(info.pushes);
    return {QString("%1  ·  0x%2  ·  JVMS §6.5").arg(qt(info.name)).arg(raw(opcode), 2, 16, QChar('0')), text};
}

} // namespace glass
