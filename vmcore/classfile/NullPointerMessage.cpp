// Follows each operand stack slot back to the instruction that pushed it, and spells that out as a Java expression.
#include "classfile/NullPointerMessage.h"

#include "base/Text.h"
#include "classfile/Descriptor.h"
#include "classfile/Instruction.h"

#include <fmt/core.h>
#include <map>

namespace glass {

namespace {

constexpr u16 severalSources = 0xFFFF;
constexpr u32 trackedLocals = 64;
constexpr u32 mostStepsNamed = 5; // a.b.c.d.e
constexpr size_t mostSlotsTracked = 1'000'000;

struct Sources {
    std::vector<u16> stack; // the pc that pushed each slot
    u64 writtenLocals = 0;  // a parameter that has been assigned to is called a local

    bool isWritten(u32 slot) const { return slot >= trackedLocals || (writtenLocals >> slot & 1) != 0; }
};

std::string shortName(std::string_view className)
{
    const bool isCommon = className == "java/lang/Object" || className == "java/lang/String";
    return dotted(isCommon ? className.substr(packageOf(className).size() + 1) : className);
}

std::string describeMethod(const MemberRef& method)
{
    std::string parameters;
    for (const std::string_view parameter : MethodDescriptor(method.descriptor)) {
        std::string type = prettyType(parameter);
        if (type.starts_with("java.lang.Object") || type.starts_with("java.lang.String"))
            type.erase(0, std::string_view("java.lang.").size());
        parameters += (parameters.empty() ? "" : ", ") + type;
    }
    return fmt::format("{}.{}({})", shortName(method.className), method.name, parameters);
}

// What the instruction could not do, if it is one that needs an object.
std::optional<std::string> describeAction(const Instruction& instruction, const ConstantPool& pool)
{
    const OpcodeInfo& info = instruction.info();
    switch (instruction.general) {
    case Opcode::arraylength: return "Cannot read the array length";
    case Opcode::athrow: return "Cannot throw exception";
    case Opcode::monitorenter: return "Cannot enter synchronized block";
    case Opcode::monitorexit: return "Cannot exit synchronized block";
    case Opcode::getfield: return fmt::format("Cannot read field \"{}\"", pool.memberRef(instruction.index).name);
    case Opcode::putfield: return fmt::format("Cannot assign field \"{}\"", pool.memberRef(instruction.index).name);
    default: break;
    }
    if (info.flow == Flow::Invoke && info.pops.starts_with('A')) {
        const MemberRef method = pool.memberRef(instruction.index);
        return method.name == "<init>" ? std::nullopt
                                       : std::optional(fmt::format("Cannot invoke \"{}\"", describeMethod(method)));
    }
    if (info.pops.empty() || info.pops[0] < 'a')
        return std::nullopt;
    const char element = static_cast<char>(info.pops[0] - 'a' + 'A');
    return fmt::format("Cannot {} {} array", info.pushes.empty() ? "store to" : "load from",
                       element == 'A'   ? "object"
                       : element == 'B' ? "byte/boolean"
                                        : keywordOf(basicTypeOf({&element, 1})));
}

class SourceFlow {
public:
    // Like HotSpot, we stop sweeping once every instruction has been reached, short of a fixed point.
    explicit SourceFlow(const MethodInfo& method) : method_(method), pool_(method.owner->pool)
    {
        before_[0] = {};
        for (const ExceptionHandler& handler : method.code.handlers)
            before_.try_emplace(handler.handlerPc, Sources{{handler.handlerPc}});
        for (size_t reached = 0; reached != before_.size();) {
            reached = before_.size();
            if (sweep())
                break;
        }
    }

    // The instruction that pushed the slot `below` the top of the stack before `pc`, if only one can have.
    std::optional<Instruction> sourceOf(u32 pc, u32 below) const
    {
        const auto found = before_.find(pc);
        if (found == before_.end() || below >= found->second.stack.size())
            return std::nullopt;
        const u16 source = found->second.stack.rbegin()[below];
        return source == severalSources ? std::nullopt : std::optional(decodeAt(method_.code.bytes, source));
    }

    // Empty if there is no simple expression for the slot.
    std::string describe(u32 pc, u32 below, u32 steps, u32 nesting = 0) const
    {
        const auto source = sourceOf(pc, below);
        if (!source || steps == 0 || nesting > trackedLocals)
            return {};
        const auto part = [&](u32 slot, u32 stepsLeft) { return describe(source->pc, slot, stepsLeft, nesting + 1); };
        const auto orDots = [](const std::string& text) { return text.empty() ? "..." : text; };
        const auto member = [&] { return pool_.memberRef(source->index); };
        switch (source->general) {
        case Opcode::iload:
        case Opcode::aload: return describeLocal(*source, !before_.at(pc).isWritten(source->index));
        case Opcode::aconst_null: return "null";
        case Opcode::sipush: return std::to_string(source->value);
        case Opcode::iaload:
        case Opcode::aaload: return orDots(part(1, steps - 1)) + '[' + orDots(part(0, steps)) + ']';
        case Opcode::getstatic: return fmt::format("{}.{}", shortName(member().className), member().name);
        case Opcode::getfield: {
            const std::string object = part(0, steps - 1);
            return object + (object.empty() ? "" : ".") + std::string(member().name);
        }
        case Opcode::invokevirtual:
        case Opcode::invokespecial:
        case Opcode::invokestatic:
        case Opcode::invokeinterface: return describeMethod(member());
        default: return {};
        }
    }

private:
    // Returns whether there is no point in another.
    bool sweep()
    {
        bool complete = true;
        for (u32 pc = 0; pc < method_.code.bytes.size() && slotsTracked_ < mostSlotsTracked;) {
            const Instruction instruction = decodeAt(method_.code.bytes, pc);
            const auto found = before_.find(pc);
            pc = instruction.nextPc();
            if (found == before_.end()) {
                complete = false;
                continue;
            }
            Sources sources = found->second;
            if (!apply(instruction, sources))
                continue;
            if (instruction.info().fallsThrough())
                flowTo(pc, sources);
            instruction.forEachTarget([&](u32 target) { flowTo(target, sources); });
        }
        return complete;
    }

    // Fails only in a dead handler of an old class, which nothing has verified.
    bool apply(const Instruction& instruction, Sources& sources) const
    {
        const OpcodeInfo& info = instruction.info();
        const auto [popped, pushed] = stackEffectOf(instruction, pool_);
        std::vector<u16>& stack = sources.stack;
        if (popped > stack.size())
            return false;
        if (instruction.general == Opcode::checkcast)
            return true;
        const std::vector<u16> operands(stack.end() - popped, stack.end());
        stack.resize(stack.size() - popped);
        for (u32 slot = 0; slot < pushed; ++slot)
            stack.push_back(info.pops.starts_with('1') ? operands[info.pushes[slot] - '1']
                                                       : static_cast<u16>(instruction.pc));
        if (info.format == OperandFormat::Local)
            for (u32 slot = instruction.index; slot < instruction.index + popped && slot < trackedLocals; ++slot)
                sources.writtenLocals |= u64{1} << slot;
        return true;
    }

    void flowTo(u32 pc, const Sources& sources)
    {
        slotsTracked_ += sources.stack.size() + 1;
        Sources& known = before_.try_emplace(pc, sources).first->second;
        known.writtenLocals |= sources.writtenLocals;
        for (size_t slot = 0; slot < std::min(known.stack.size(), sources.stack.size()); ++slot)
            if (known.stack[slot] != sources.stack[slot])
                known.stack[slot] = severalSources;
    }

    std::string describeLocal(const Instruction& load, bool holdsItsArgument) const
    {
        for (const LocalVariable& variable : method_.localVariables())
            if (variable.slot == load.index &&
                (variable.covers(load.pc) || load.pc == u32{variable.startPc} + variable.length))
                return std::string(variable.name);
        u32 slot = method_.flags.isStatic() ? 0 : 1;
        if (holdsItsArgument && load.index < slot)
            return "this";
        u32 number = 1;
        for (const std::string_view parameter : MethodDescriptor(method_.descriptor)) {
            slot += slotsOf(basicTypeOf(parameter));
            if (holdsItsArgument && load.index < slot)
                return fmt::format("<parameter{}>", number);
            ++number;
        }
        return fmt::format("<local{}>", load.index);
    }

    const MethodInfo& method_;
    const ConstantPool& pool_;
    std::map<u32, Sources> before_;
    size_t slotsTracked_ = 0;
};

} // namespace

std::optional<std::string> describeNullPointer(const MethodInfo& method, u32 pc)
{
    if (!isDecodableAt(method.code.bytes, pc))
        return std::nullopt;
    const Instruction instruction = decodeAt(method.code.bytes, pc);
    const auto action = describeAction(instruction, method.owner->pool);
    if (!action)
        return std::nullopt;
    const u32 below = stackEffectOf(instruction, method.owner->pool).popped - 1;
    const SourceFlow flow(method);
    const std::string expression = flow.describe(pc, below, mostStepsNamed);
    if (expression.empty())
        return action;
    const bool isResult = flow.sourceOf(pc, below)->info().flow == Flow::Invoke;
    return fmt::format("{} because {}\"{}\" is null", *action, isResult ? "the return value of " : "", expression);
}

} // namespace glass
