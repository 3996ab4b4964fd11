#include "classfile/verifier/TypeInference.h"

#include <algorithm>
#include <fmt/core.h>

namespace glass {

namespace {

using Kind = VerificationType::Kind;

const ActiveSubroutine* findActive(const TypeFrame& frame, u32 entryPc)
{
    const auto found = std::ranges::find(frame.subroutines, entryPc, &ActiveSubroutine::entryPc);
    return found == frame.subroutines.end() ? nullptr : &*found;
}

// Locals that were put together from two frames may hold half of a long or a double.
void dropBrokenPairs(std::vector<VerificationType>& locals)
{
    for (size_t slot = 0; slot < locals.size(); ++slot) {
        if (locals[slot].isWide() && slot + 1 < locals.size() && locals[slot + 1] == locals[slot].secondHalf())
            ++slot;
        else if (locals[slot].isWide() || locals[slot].kind() == Kind::SecondHalf)
            locals[slot] = Kind::Top;
    }
}

// What a subroutine has written keeps its type from inside, and the other locals get back their caller's.
std::vector<VerificationType> combineLocals(const TypeFrame& inside, const ActiveSubroutine& subroutine,
                                            const TypeFrame& caller)
{
    std::vector<VerificationType> locals(std::max(inside.locals.size(), caller.locals.size()));
    for (size_t slot = 0; slot < locals.size(); ++slot)
        locals[slot] = subroutine.wrote(slot) ? inside.local(slot) : caller.local(slot);
    dropBrokenPairs(locals);
    return locals;
}

// Leaves the subroutine: the result is the caller's frame with all that the subroutine has done to it.
TypeFrame returnToCaller(const TypeFrame& inside, const ActiveSubroutine& subroutine, const TypeFrame& caller)
{
    TypeFrame frame{combineLocals(inside, subroutine, caller), inside.stack,
                    inside.thisIsUninitialized && caller.thisIsUninitialized, caller.subroutines};
    for (ActiveSubroutine& outer : frame.subroutines)
        outer.noteWritesOf(subroutine);
    return frame;
}

bool mergeSubroutines(TypeFrame& known, const TypeFrame& frame)
{
    bool changed =
        std::erase_if(known.subroutines, [&](const auto& active) { return !findActive(frame, active.entryPc); }) > 0;
    for (ActiveSubroutine& active : known.subroutines)
        changed |= active.noteWritesOf(*findActive(frame, active.entryPc));
    return changed;
}

} // namespace

TypeInference::TypeInference(const MethodInfo& method, TypeSystem& types, TypeLog* log)
    : method_(method), code_(method.code), types_(types), rules_(method, types), log_(log)
{
}

TypeInference::TypeInference(const MethodInfo& method)
    : method_(method), code_(method.code), erasedTypes_(std::in_place, *method.owner, nullptr), types_(*erasedTypes_),
      rules_(method, types_)
{
    try {
        u32 pc = 0;
        run(pc);
    } catch (const Violation& violation) {
        throw InputError(fmt::format("{}.{}{} is not verifiable: {}", method.owner->name, method.name,
                                     method.descriptor, violation.message));
    }
}

void TypeInference::run(u32& pc)
{
    findBlocks();
    flowTo(0, rules_.initialFrame());
    while (!pending_.empty()) {
        pc = pending_.extract(pending_.begin()).value();
        runBlock(pc);
    }
    if (!types_.isErased())
        checkSubroutines(pc);
}

// A jsr and a ret each start a block, so that the frames before them are kept.
void TypeInference::findBlocks()
{
    startsBlock_.resize(code_.bytes.size() + 1);
    startsBlock_[0] = startsBlock_[code_.bytes.size()] = true;
    std::vector<u32> throwing;
    for (u32 pc = 0; pc < code_.bytes.size();) {
        const Instruction instruction = decodeAt(code_.bytes, pc);
        instruction.forEachTarget([&](u32 target) { startsBlock_[target] = true; });
        if (instruction.general == Opcode::jsr || instruction.general == Opcode::ret)
            startsBlock_[pc] = startsBlock_[instruction.nextPc()] = true;
        if (instruction.info().canThrow && !code_.handlers.empty())
            throwing.push_back(pc);
        pc = instruction.nextPc();
    }
    for (const ExceptionHandler& handler : code_.handlers) {
        startsBlock_[handler.handlerPc] = true;
        const auto next = std::ranges::lower_bound(throwing, handler.startPc);
        guardsAThrow_.push_back(next != throwing.end() && handler.covers(*next));
    }
}

void TypeInference::runBlock(u32& pc)
{
    TypeFrame frame = frames_.at(pc);
    bool localsChanged = true;
    while (true) {
        const Instruction instruction = decodeAt(code_.bytes, pc);
        budget_.visit(code_.handlers.size() + (instruction.info().canThrow ? frame.size() / 8 : 0) + 16);
        if (localsChanged)
            knowsTheseLocals_.assign(code_.handlers.size(), false);
        if (log_)
            log_->note(pc, &TypeStep::before, frame);
        flowToHandlers(instruction, frame);
        localsChanged = rules_.apply(instruction, frame);
        if (log_)
            log_->note(pc, &TypeStep::after, frame);
        if (localsChanged && instruction.general == Opcode::invokespecial) {
            // A constructor that throws leaves an object that is neither fresh nor initialized.
            knowsTheseLocals_.assign(code_.handlers.size(), false);
            flowToHandlers(instruction, frame);
        }
        if (instruction.general == Opcode::jsr)
            return call(instruction, std::move(frame));
        if (instruction.general == Opcode::ret)
            return returnFrom(instruction, frame);
        instruction.forEachTarget([&](u32 target) { flowTo(target, frame); });
        if (!instruction.info().fallsThrough())
            return;
        if (startsBlock_[instruction.nextPc()])
            return flowTo(instruction.nextPc(), frame);
        pc = instruction.nextPc();
    }
}

// The verifier lets every instruction throw. HotSpot's reference maps follow only those that can, and so do ours.
void TypeInference::flowToHandlers(const Instruction& instruction, const TypeFrame& frame)
{
    for (size_t position = 0; position < code_.handlers.size(); ++position) {
        const ExceptionHandler& handler = code_.handlers[position];
        if (!handler.covers(instruction.pc) || knowsTheseLocals_[position])
            continue;
        if (types_.isErased() && guardsAThrow_[position] && !instruction.info().canThrow)
            continue;
        if (code_.maxStack == 0)
            throw Violation{"Stack size too large"};
        knowsTheseLocals_[position] = true;
        flowTo(handler.handlerPc,
               {frame.locals, {types_.caughtBy(handler)}, frame.thisIsUninitialized, frame.subroutines});
    }
}

void TypeInference::flowTo(u32 pc, const TypeFrame& frame)
{
    if (pc == code_.bytes.size())
        throw Violation{"Falling off the end of the code"};
    const u64 size = (frame.size() + 1) * (frame.subroutines.size() + 1);
    budget_.visit(size + 16);
    const auto [known, isNew] = frames_.try_emplace(pc, frame);
    if (isNew)
        budget_.store(size);
    if (isNew || mergeInto(known->second, frame))
        pending_.insert(pc);
}

// JVMS 4.10.2.2. Returns whether the known frame changed.
bool TypeInference::mergeInto(TypeFrame& known, const TypeFrame& frame)
{
    if (known.stack.size() != frame.stack.size())
        throw Violation{fmt::format("Inconsistent stack height {} != {}", frame.stack.size(), known.stack.size())};
    bool changed = mergeSubroutines(known, frame);
    const auto merge = [&](VerificationType& slot, VerificationType other) {
        const VerificationType merged = slot == other ? slot : types_.merge(slot, other);
        changed |= merged != slot;
        slot = merged;
    };
    for (size_t slot = 0; slot < known.stack.size(); ++slot) {
        merge(known.stack[slot], frame.stack[slot]);
        if (known.stack[slot] == Kind::Top && !types_.isErased())
            throw Violation{"Mismatched stack types"};
    }
    for (size_t slot = 0; slot < known.locals.size(); ++slot)
        merge(known.locals[slot], frame.local(slot));
    known.locals.resize(std::min(known.locals.size(), frame.locals.size()));
    changed |= frame.thisIsUninitialized && !known.thisIsUninitialized;
    known.thisIsUninitialized |= frame.thisIsUninitialized;
    return changed;
}

void TypeInference::call(const Instruction& jsr, TypeFrame frame)
{
    Subroutine& subroutine = subroutines_[jsr.target];
    subroutine.calls.insert(jsr.pc);
    // This may look like recursion only because some path has yet to be merged in. checkSubroutines has the last word.
    std::erase_if(frame.subroutines, [&](const ActiveSubroutine& active) { return active.entryPc == jsr.target; });
    frame.subroutines.push_back({jsr.target});
    flowTo(jsr.target, frame);
    pending_.insert(subroutine.returns.begin(), subroutine.returns.end());
}

void TypeInference::returnFrom(const Instruction& ret, const TypeFrame& frame)
{
    const VerificationType address = frame.local(ret.index);
    const ActiveSubroutine* active =
        address.kind() == Kind::ReturnAddress ? findActive(frame, address.detail()) : nullptr;
    if (!active)
        throw Violation{"Illegal return from subroutine"};
    Subroutine& subroutine = subroutines_[active->entryPc];
    subroutine.returns.insert(ret.pc);
    for (const u32 call : subroutine.calls)
        flowTo(decodeAt(code_.bytes, call).nextPc(), returnToCaller(frame, *active, frames_.at(call)));
}

void TypeInference::checkSubroutines(u32& pc) const
{
    for (const auto& [entryPc, subroutine] : subroutines_) {
        for (const u32 call : subroutine.calls) {
            pc = call;
            if (findActive(frames_.at(call), entryPc))
                throw Violation{"Recursive call to jsr entry"};
            if (subroutine.returns.size() > 1)
                throw Violation{"Multiple returns to single jsr"};
        }
    }
}

void TypeInference::replay(const std::function<void(const Instruction&, const TypeFrame&, bool)>& visit)
{
    TypeFrame frame;
    for (const auto& [start, first] : frames_) {
        frame = first;
        bool localsChanged = true;
        for (u32 pc = start; pc == start || !startsBlock_[pc];) {
            const Instruction instruction = decodeAt(code_.bytes, pc);
            visit(instruction, frame, localsChanged);
            if (!instruction.info().fallsThrough())
                break;
            localsChanged = rules_.apply(instruction, frame);
            pc = instruction.nextPc();
        }
    }
}

// It has rules of its own because machines on several threads may share one map.
TypeFrame TypeInference::frameBefore(u32 pc) const
{
    const auto block = std::prev(frames_.upper_bound(pc));
    TypeFrame frame = block->second;
    TypeRules rules(method_, types_);
    for (u32 at = block->first; at < pc;) {
        const Instruction instruction = decodeAt(code_.bytes, at);
        rules.apply(instruction, frame);
        at = instruction.nextPc();
    }
    return frame;
}

// Leaves the subroutines one by one, as their ret instructions would. One that has lost its returnAddress cannot
// return, so nobody will read what only its caller knew.
std::vector<VerificationType> TypeInference::localsOfOneFrame(u32 pc, const u64* locals, const u64* stack) const
{
    TypeFrame frame = frameBefore(pc);
    const auto valueOf = [](VerificationType address, const std::vector<VerificationType>& types, const u64* values) {
        const auto found = std::ranges::find(types, address);
        return found == types.end() ? std::nullopt : std::optional(static_cast<u32>(values[found - types.begin()]));
    };
    while (!frame.subroutines.empty()) {
        const ActiveSubroutine& innermost = frame.subroutines.back();
        const VerificationType address(Kind::ReturnAddress, innermost.entryPc);
        auto returnPc = valueOf(address, frame.locals, locals);
        if (!returnPc)
            returnPc = valueOf(address, frame.stack, stack);
        if (!returnPc) {
            frame.subroutines.pop_back();
            continue;
        }
        const std::set<u32>& calls = subroutines_.at(innermost.entryPc).calls;
        const auto next = calls.lower_bound(*returnPc);
        check(next != calls.begin(), "a returnAddress is the pc after a jsr");
        frame = returnToCaller(frame, innermost, frames_.at(*std::prev(next)));
    }
    return frame.locals;
}

} // namespace glass
