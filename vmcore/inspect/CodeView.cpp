#include "inspect/CodeView.h"

#include "base/Text.h"
#include "classfile/Descriptor.h"
#include "classfile/Disassembler.h"
#include "inspect/Reading.h"

#include <algorithm>

namespace glass {
namespace {

constexpr u32 constantLength = 60;
constexpr u32 codeBlock = 1024; // bytes

std::string memberText(const MemberRef& member)
{
    std::string text = readableClass(member.className) + '.' + readableName(member.name);
    return member.descriptor[0] == '(' ? text + '(' + readableParameters(member.descriptor) + ')' : text;
}

// A constant as Java source would name it.
std::string constantText(const ConstantPool& pool, u16 index)
{
    const auto number = [&](BasicType type) {
        return textOf(ValueView::primitive(type, static_cast<i64>(pool.numberBits(index))));
    };
    switch (pool.tag(index)) {
    case ConstantTag::Integer: return std::to_string(pool.intValue(index));
    case ConstantTag::Float: return number(BasicType::Float);
    case ConstantTag::Long: return number(BasicType::Long);
    case ConstantTag::Double: return number(BasicType::Double);
    case ConstantTag::Class: return readableClass(pool.className(index));
    case ConstantTag::String: return stringLiteral(toUtf16(pool.string(index)), constantLength);
    case ConstantTag::Fieldref:
    case ConstantTag::Methodref:
    case ConstantTag::InterfaceMethodref: return memberText(pool.memberRef(index));
    case ConstantTag::MethodHandle: return memberText(pool.memberRef(pool.methodHandle(index).memberIndex));
    case ConstantTag::MethodType:
        return '(' + readableParameters(pool.methodType(index)) + ')' +
               readableType(MethodDescriptor(pool.methodType(index)).returnDescriptor());
    case ConstantTag::Dynamic: return readableName(pool.dynamic(index).name);
    case ConstantTag::InvokeDynamic:
        return readableName(pool.dynamic(index).name) + '(' + readableParameters(pool.dynamic(index).descriptor) + ')';
    default: return {};
    }
}

class CodeReader {
public:
    explicit CodeReader(const Method& method)
        : file_(*method.owner->file), lines_(method.info->lineNumbers()), variables_(method.info->localVariables())
    {
        std::ranges::sort(lines_, {}, &LineNumber::startPc);
        std::ranges::sort(variables_, {}, &LocalVariable::slot);
    }

    InstructionView read(const Instruction& instruction) const
    {
        DisassembledInstruction text = disassemble(file_, instruction);
        InstructionView view{.pc = static_cast<u16>(instruction.pc),
                             .opcode = instruction.opcode,
                             .general = instruction.general,
                             .mnemonic = std::move(text.mnemonic),
                             .line = lineAt(instruction.pc),
                             .operands = std::move(text.operands),
                             .immediate = instruction.value};
        addSubject(view, instruction);
        if (instruction.info().flow == Flow::Switch) {
            for (u32 position = 0; position < instruction.caseCount(); ++position) {
                view.keys.push_back(instruction.caseAt(position).key);
                view.targets.push_back(static_cast<u16>(instruction.caseAt(position).target));
            }
        }
        if (instruction.info().flow >= Flow::Branch && instruction.info().flow <= Flow::Jsr)
            view.targets.push_back(static_cast<u16>(instruction.target));
        return view;
    }

private:
    u32 lineAt(u32 pc) const
    {
        const auto after = std::ranges::upper_bound(lines_, pc, {}, &LineNumber::startPc);
        return after == lines_.begin() ? 0 : after[-1].line;
    }

    // A variable's scope begins just after the store that initializes it.
    std::string variableOf(const Instruction& instruction) const
    {
        const auto candidates = std::ranges::equal_range(variables_, instruction.index, {}, &LocalVariable::slot);
        const bool stores = !instruction.info().pops.empty();
        for (const LocalVariable& variable : candidates)
            if (variable.covers(instruction.pc) || (stores && variable.startPc == instruction.nextPc()))
                return readableName(variable.name);
        return {};
    }

    void addSubject(InstructionView& view, const Instruction& instruction) const
    {
        switch (instruction.info().format) {
        case OperandFormat::Local:
        case OperandFormat::Increment:
            view.local = instruction.index;
            view.subject = variableOf(instruction);
            break;
        case OperandFormat::NarrowConstant:
        case OperandFormat::Constant:
        case OperandFormat::InterfaceCall:
        case OperandFormat::DynamicCall:
        case OperandFormat::MultiArray:
            view.constant = instruction.index;
            view.subject = constantText(file_.pool, instruction.index);
            break;
        default: break;
        }
    }

    const ClassFile& file_;
    std::vector<LineNumber> lines_;
    std::vector<LocalVariable> variables_;
};

} // namespace

CodeView inspectCode(const Vm& vm, MethodId id, u16 around)
{
    CodeView view{.method = inspectMethod(vm, id)};
    const Method& method = vm.method(id);
    if (method.isNative)
        return view;
    const Code& code = method.info->code;
    const CodeReader reader(method);
    // The stretch changes only when the pc crosses into another block.
    const u32 block = around / codeBlock;
    for (u32 pc = 0; pc < std::min<size_t>(code.bytes.size(), (block + 2) * codeBlock);) {
        const Instruction instruction = decodeAt(code.bytes, pc);
        if (pc / codeBlock + 1 >= block)
            view.instructions.push_back(reader.read(instruction));
        pc = instruction.nextPc();
    }
    for (const ExceptionHandler& handler : code.handlers)
        view.handlers.push_back(viewOf(handler, method.owner->file->pool));
    return view;
}

InstructionView inspectInstruction(const Vm& vm, MethodId id, u16 pc)
{
    const Method& method = vm.method(id);
    return CodeReader(method).read(decodeAt(method.info->code.bytes, pc));
}

PoolView inspectPool(const Vm& vm, ClassId id)
{
    const Class& type = vm.type(id);
    const ConstantPool& pool = type.file->pool;
    const std::vector<bool> resolved = resolvedConstants(vm, type);
    PoolView view{.type = id, .className = readableName(type.displayName())};
    for (u32 position = 1; position < pool.size(); ++position) {
        const auto index = static_cast<u16>(position);
        const ConstantTag tag = pool.tag(index);
        if (!needsResolution(tag) && !pool.isLoadable(index))
            continue;
        using enum ConstantView::Link;
        const auto link = !needsResolution(tag) ? Literal : resolved[index] ? Resolved : Symbolic;
        view.entries.push_back({index, std::string(nameOf(tag)), constantText(pool, index), link});
    }
    return view;
}

} // namespace glass
