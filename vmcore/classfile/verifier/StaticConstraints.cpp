#include "classfile/verifier/StaticConstraints.h"

#include "classfile/Descriptor.h"
#include "classfile/Instruction.h"
#include "classfile/Names.h"
#include "classfile/verifier/TypeFrame.h"

#include <algorithm>
#include <fmt/core.h>

namespace glass {

namespace {

using Tag = ConstantTag;

class StaticChecker {
public:
    explicit StaticChecker(const MethodInfo& method)
        : file_(*method.owner), pool_(file_.pool), code_(method.code), starts_(code_.bytes.size())
    {
    }

    std::vector<bool> run(u32& pc)
    {
        for (pc = 0; pc < code_.bytes.size(); pc = decodeAt(code_.bytes, pc).nextPc()) {
            if (!isDecodableAt(code_.bytes, pc))
                failToDecode(pc);
            starts_[pc] = true;
        }
        pc = 0;
        checkHandlers();
        for (; pc < code_.bytes.size(); pc = decodeAt(code_.bytes, pc).nextPc())
            checkOperands(decodeAt(code_.bytes, pc));
        return std::move(starts_);
    }

private:
    bool isStart(u32 pc) const { return pc < starts_.size() && starts_[pc]; }

    [[noreturn]] void failToDecode(u32 pc) const
    {
        if (code_.bytes[pc] < opcodeCount)
            throw Violation{"Bad instruction",
                            fmt::format("Code stops in the middle of instruction  starting at offset {}", pc)};
        throw Violation{"Bad instruction", fmt::format("Illegal instruction found at offset {}", pc)};
    }

    void checkHandlers() const
    {
        for (const ExceptionHandler& handler : code_.handlers) {
            const auto require = [](bool holds, std::string_view item, u32 pc, std::string_view part) {
                if (!holds)
                    throw Violation{fmt::format("Illegal exception table {} {}", item, pc),
                                    fmt::format("Illegal exception table {}", part), "", true};
            };
            require(isStart(handler.startPc), "start_pc", handler.startPc, "range");
            require(isStart(handler.endPc) || handler.endPc == starts_.size(), "end_pc", handler.endPc, "range");
            require(isStart(handler.handlerPc), "handler_pc", handler.handlerPc, "handler");
        }
    }

    void checkOperands(const Instruction& instruction) const
    {
        const OpcodeInfo& info = instruction.info();
        if (info.flow == Flow::Switch)
            checkSwitch(instruction);
        instruction.forEachTarget([&](u32 target) {
            if (!isStart(target))
                throw Violation{fmt::format("Illegal target of jump or branch (bci {} + offset {})", instruction.pc,
                                            static_cast<i32>(target - instruction.pc)),
                                "Illegal target of jump or branch", "No instruction starts there."};
        });
        if (info.format == OperandFormat::Local || info.format == OperandFormat::Increment)
            return checkLocal(instruction);
        if (info.flow == Flow::Invoke)
            return checkCall(instruction);
        switch (instruction.general) {
        case Opcode::ldc:
        case Opcode::ldc2_w: return checkLoadedConstant(instruction);
        case Opcode::getstatic:
        case Opcode::putstatic:
        case Opcode::getfield:
        case Opcode::putfield: return checkField(instruction);
        case Opcode::new_:
        case Opcode::anewarray:
        case Opcode::multianewarray:
        case Opcode::checkcast:
        case Opcode::instanceof: return checkClass(instruction);
        case Opcode::newarray:
            if (instruction.value < raw(BasicType::Boolean) || instruction.value > raw(BasicType::Long))
                throw Violation{"Illegal newarray instruction", "Bad type passed to newarray"};
            return;
        default: return;
        }
    }

    void checkLocal(const Instruction& instruction) const
    {
        const StackEffect effect = stackEffectOf(instruction, pool_);
        const u32 slots = std::max({effect.popped, effect.pushed, 1U});
        if (instruction.index + slots > code_.maxLocals)
            throw Violation{
                slots == 2 && effect.pushed > 0 ? "get long/double overflows locals" : "Local variable table overflow",
                "Illegal local variable number", fmt::format("Local index {} is invalid", instruction.index)};
    }

    void checkSwitch(const Instruction& instruction) const
    {
        const Bytes padding(&code_.bytes[instruction.pc + 1], instruction.cases - 4);
        if (file_.majorVersion < version::java7 && std::ranges::any_of(padding, [](u8 byte) { return byte != 0; }))
            throw Violation{"Nonzero padding byte in lookupswitch or tableswitch", "Non zero padding bytes in switch"};
        for (u32 position = 1; position < instruction.caseCount(); ++position)
            if (instruction.caseAt(position - 1).key >= instruction.caseAt(position).key)
                throw Violation{"Bad lookupswitch instruction", "Unsorted lookup switch"};
    }

    void requireConstant(u32 index, bool isRightKind) const
    {
        if (index == 0 || index >= pool_.size())
            throw Violation{fmt::format("Illegal constant pool index {} in class {}", index, file_.name),
                            "Illegal constant pool index"};
        if (!isRightKind)
            throw Violation{fmt::format("Illegal type at constant pool entry {} in class {}", index, file_.name),
                            "Illegal type in constant pool"};
    }

    void checkLoadedConstant(const Instruction& instruction) const
    {
        const u16 index = instruction.index;
        const bool isTooNew = pool_.tag(index) == Tag::Class && file_.majorVersion < version::java5;
        requireConstant(index,
                        pool_.isLoadable(index) && !isTooNew &&
                            slotsOf(basicTypeOf(pool_.loadedType(index))) == stackEffectOf(instruction, pool_).pushed);
    }

    void checkField(const Instruction& instruction) const
    {
        requireConstant(instruction.index, pool_.tag(instruction.index) == Tag::Fieldref);
        if (instruction.info().pops.starts_with('A') && pool_.memberRef(instruction.index).className[0] == '[')
            throw Violation{fmt::format("Expecting reference to class in class {} at constant pool index {}",
                                        file_.name, instruction.index)};
    }

    void checkClass(const Instruction& instruction) const
    {
        requireConstant(instruction.index, pool_.tag(instruction.index) == Tag::Class);
        const i32 dimensions = static_cast<i32>(dimensionsOf(pool_.className(instruction.index)));
        if (instruction.general == Opcode::new_ && dimensions > 0)
            throw Violation{"Illegal new instruction", "Illegal creation of multi-dimensional array"};
        if (instruction.general == Opcode::anewarray && dimensions == mostArrayDimensions)
            throw Violation{"Illegal anewarray instruction, array has more than 255 dimensions",
                            "Array with too many dimensions"};
        if (instruction.general != Opcode::multianewarray)
            return;
        if (dimensions == 0)
            throw Violation{"Illegal constant pool index in multianewarray instruction", "Illegal dimension argument"};
        if (instruction.value == 0 || instruction.value > dimensions)
            throw Violation{fmt::format("Illegal dimension in multianewarray instruction: {}", instruction.value),
                            "Illegal dimension argument"};
    }

    void checkCall(const Instruction& instruction) const
    {
        const Opcode opcode = instruction.general;
        const u16 index = instruction.index;
        const Tag tag = pool_.tag(index);
        const bool takesEither = opcode != Opcode::invokevirtual && file_.majorVersion >= version::java8;
        requireConstant(index, opcode == Opcode::invokedynamic ? tag == Tag::InvokeDynamic
                               : opcode == Opcode::invokeinterface
                                   ? tag == Tag::InterfaceMethodref
                                   : tag == Tag::Methodref || (takesEither && tag == Tag::InterfaceMethodref));
        const u8* bytes = &code_.bytes[instruction.pc];
        if (opcode == Opcode::invokeinterface) {
            if (bytes[3] != stackEffectOf(instruction, pool_).popped)
                throw Violation{"Inconsistent args count operand in invokeinterface",
                                "Inconsistent args_size for invokeinterface"};
            if (bytes[4] != 0)
                throw Violation{"Fourth operand byte of invokeinterface must be zero"};
        }
        if (opcode == Opcode::invokedynamic && readU2(bytes + 3) != 0)
            throw Violation{"Third and fourth operand bytes of invokedynamic must be zero"};
        const std::string_view name =
            tag == Tag::InvokeDynamic ? pool_.dynamic(index).name : pool_.memberRef(index).name;
        if (name[0] == '<' && (opcode != Opcode::invokespecial || name != "<init>"))
            throw Violation{"Illegal call to internal method",
                            name == "<init>" ? "Must call initializers using invokespecial" : ""};
    }

    const ClassFile& file_;
    const ConstantPool& pool_;
    const Code& code_;
    std::vector<bool> starts_;
};

} // namespace

std::vector<bool> checkStaticConstraints(const MethodInfo& method, u32& pc)
{
    return StaticChecker(method).run(pc);
}

} // namespace glass
