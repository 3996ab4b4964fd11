#include "classfile/verifier/TypeChecker.h"

#include "classfile/verifier/StackMapTable.h"
#include "classfile/verifier/TypeRules.h"

#include <fmt/core.h>

namespace glass {

namespace {

using Types = std::span<const VerificationType>;

class TypeChecker {
public:
    TypeChecker(const MethodInfo& method, const std::vector<bool>& starts, TypeSystem& types, TypeLog* log)
        : code_(method.code), log_(log), types_(types), rules_(method, types), frame_(rules_.initialFrame()),
          declared_(readStackMapTable(method, frame_, starts, types, budget_))
    {
    }

    void run(u32& pc)
    {
        if (log_)
            log_->declare(declared_);
        bool fallsIn = true;
        auto next = declared_.begin();
        for (pc = 0; pc < code_.bytes.size();) {
            if (next != declared_.end() && next->first == pc) {
                if (fallsIn && log_)
                    log_->note(pc, &TypeStep::arriving, frame_);
                if (fallsIn)
                    match(next->second, frame_.stack, "Instruction type does not match stack map", pc);
                frame_ = next++->second;
                checkedHandlers_.clear();
            } else if (!fallsIn) {
                throw Violation{"Expecting a stack map frame", "", "Expected stackmap frame at this location."};
            }
            const Instruction instruction = decodeAt(code_.bytes, pc);
            checkInstruction(instruction);
            fallsIn = instruction.info().fallsThrough();
            pc = instruction.nextPc();
        }
        if (fallsIn)
            throw Violation{"Control flow falls through code end"};
    }

private:
    void checkInstruction(const Instruction& instruction)
    {
        if (log_)
            log_->note(instruction.pc, &TypeStep::before, frame_);
        if (instruction.general == Opcode::jsr || instruction.general == Opcode::ret)
            throw Violation{fmt::format("Bad instruction: {:02x}", raw(instruction.opcode)), "",
                            "A class of this version may have no subroutines."};
        budget_.visit(code_.handlers.size() + (instruction.info().canThrow ? frame_.size() / 8 : 0));
        checkHandlers(instruction.pc);
        if (rules_.apply(instruction, frame_)) {
            checkedHandlers_.clear();
            // A constructor that throws leaves an object that is neither fresh nor initialized.
            if (instruction.general == Opcode::invokespecial)
                checkHandlers(instruction.pc);
        }
        if (log_)
            log_->note(instruction.pc, &TypeStep::after, frame_);
        instruction.forEachTarget([&](u32 target) {
            match(declaredAt(target, "Expecting a stackmap frame at branch target {}"), frame_.stack,
                  "Inconsistent stackmap frames at branch target {}", target);
        });
    }

    void checkHandlers(u32 pc)
    {
        checkedHandlers_.resize(code_.handlers.size());
        for (size_t position = 0; position < code_.handlers.size(); ++position) {
            const ExceptionHandler& handler = code_.handlers[position];
            if (!handler.covers(pc) || checkedHandlers_[position])
                continue;
            checkedHandlers_[position] = true;
            const VerificationType exception = types_.caughtBy(handler);
            match(declaredAt(handler.handlerPc, "Expecting a stackmap frame at branch target {}"), {&exception, 1},
                  "Stack map does not match the one at exception handler {}", handler.handlerPc);
        }
    }

    const TypeFrame& declaredAt(u32 pc, std::string_view message) const
    {
        const auto found = declared_.find(pc);
        if (found == declared_.end())
            throw Violation{fmt::format(fmt::runtime(message), pc), "", "Expected stackmap frame at this location."};
        return found->second;
    }

    // frameIsAssignable (JVMS 4.10.1.4), for the current locals with the given stack.
    void match(const TypeFrame& target, Types stack, std::string_view message, u32 pc)
    {
        const auto fail = [&](const std::string& reason) {
            throw Violation{fmt::format(fmt::runtime(message), pc), "", reason};
        };
        const auto matchSlot = [&](VerificationType from, VerificationType to, std::string_view part, size_t slot) {
            if (from != to && !types_.isAssignable(from, to))
                fail(fmt::format("Type {0} (current frame, {2}[{3}]) is not assignable to {1} (stack map, {2}[{3}])",
                                 types_.describe(from), types_.describe(to), part, slot));
        };
        budget_.visit(target.size() + 16);
        if (stack.size() != target.stack.size())
            fail("Current frame's stack size doesn't match stackmap.");
        for (size_t slot = 0; slot < target.locals.size(); ++slot)
            matchSlot(frame_.local(slot), target.locals[slot], "locals", slot);
        for (size_t slot = 0; slot < stack.size(); ++slot)
            matchSlot(stack[slot], target.stack[slot], "stack", slot);
        if (frame_.thisIsUninitialized && !target.thisIsUninitialized)
            fail("Current frame's flags are not assignable to stack map frame's.");
    }

    const Code& code_;
    TypeLog* log_;
    TypeSystem& types_;
    TypeRules rules_;
    FlowBudget budget_;
    TypeFrame frame_;
    std::map<u32, TypeFrame> declared_;
    std::vector<bool> checkedHandlers_; // those that the current locals are known to suit
};

void checkLocalVariableRanges(const MethodInfo& method, const std::vector<bool>& starts)
{
    for (const LocalVariable& variable : method.localVariables()) {
        const size_t end = size_t{variable.startPc} + variable.length;
        if (!starts[variable.startPc])
            throw Violation{fmt::format("Illegal local variable table start_pc {}", variable.startPc), "", "", true};
        if (end < starts.size() && !starts[end])
            throw Violation{fmt::format("Illegal local variable table length {}", variable.length), "", "", true};
    }
}

} // namespace

void checkTypes(const MethodInfo& method, const std::vector<bool>& starts, TypeSystem& types, u32& pc, TypeLog* log)
{
    checkLocalVariableRanges(method, starts);
    TypeChecker(method, starts, types, log).run(pc);
}

} // namespace glass
