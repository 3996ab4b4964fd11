// Who wrote a local variable or an operand. A frame is known by its thread and its index in the stack: while it lives
// no other has that index, and each slot that it can read has been written since it was pushed.
#include "classfile/Instruction.h"
#include "inspect/Reading.h"
#include "timeline/Probes.h"
#include "timeline/Writers.h"

namespace glass {

namespace {

using Kind = Write::Kind;

Instruction instructionOf(const Frame& frame)
{
    return decodeAt(frame.method->info->code.bytes, frame.pc);
}

bool isBetween(Opcode opcode, Opcode first, Opcode last)
{
    return opcode >= first && opcode <= last;
}

// Null unless it is a frame of bytecode.
const Frame* frameAt(const Vm& vm, ThreadId thread, u32 depth)
{
    if (!vm.threads.contains(thread))
        return nullptr;
    const std::vector<const Frame*> frames = methodFrames(vm.thread(thread));
    return depth < frames.size() && frames[depth]->isBytecode() ? frames[depth] : nullptr;
}

// The index of the running frame, if it is this thread's.
std::optional<size_t> runningIndex(const Vm& vm, ThreadId thread)
{
    return vm.schedule.current == thread ? std::optional<size_t>(vm.thread().stack.depth() - 1) : std::nullopt;
}

// The slots of the operand stack that an instruction takes start at `first`, and so do those that it leaves.
struct Exchange {
    size_t first;
    size_t pushed;
};

Exchange exchangeOf(const Frame& frame, const Instruction& instruction)
{
    const StackEffect effect = stackEffectOf(instruction, frame.method->owner->file->pool);
    return {frame.method->slotMap().at(frame.pc).stack().size() - effect.popped, effect.pushed};
}

// For the instructions that only pass values on: the slot whose value ends up in `slot`.
std::optional<size_t> slotPassedTo(size_t slot, const Instruction& instruction, const Exchange& exchange)
{
    if (instruction.general == Opcode::checkcast)
        return slot;
    if (!isBetween(instruction.general, Opcode::dup, Opcode::swap))
        return {};
    return exchange.first + instruction.info().pops.find(instruction.info().pushes[slot - exchange.first]);
}

bool pushesTo(const Frame& frame, size_t slot)
{
    const Instruction instruction = instructionOf(frame);
    const Exchange exchange = exchangeOf(frame, instruction);
    return slot >= exchange.first && slot < exchange.first + exchange.pushed &&
           slotPassedTo(slot, instruction, exchange) != slot;
}

// The instruction passes on its first operand: it is a store, or a return.
Write copyOfOperand(const Vm& vm)
{
    const Frame& top = vm.thread().stack.top();
    return writeHere(vm, Kind::Copied, operandPlace(vm.thread(), top, exchangeOf(top, instructionOf(top)).first));
}

// A getstatic may first have its class loaded and initialized, so it reads its field when all of that is over.
Write readOfStatic(Searcher& searcher)
{
    const Vm& vm = searcher.player().vm();
    Write write = writeHere(vm, Kind::Copied);
    const size_t index = vm.thread().stack.depth() - 1;
    const auto isBack = [&](const Frame&) { return runningIndex(vm, write.thread) == index; };
    const Frame reader = vm.thread().stack.top();
    const auto back = searcher.next({.scope = reader.has(Frame::Own) ? Scope::Own : Scope::All, .before = isBack});
    if (const Field* field = back ? fieldNamedAt(vm, reader) : nullptr) {
        write.source = StaticPlace{field->owner->id, readableName(field->name)};
        write.sourceStep = back->at;
    }
    return write;
}

// With the machine before the instruction that pushed to `slot`.
Write describePush(Searcher& searcher, size_t slot)
{
    const Vm& vm = searcher.player().vm();
    const Thread& thread = vm.thread();
    const Frame& top = thread.stack.top();
    const Instruction instruction = instructionOf(top);
    const Opcode opcode = instruction.general;
    const Exchange exchange = exchangeOf(top, instruction);
    const std::span<const Slot> operands = operandsOf(thread, top).subspan(exchange.first);

    if (const std::optional<size_t> source = slotPassedTo(slot, instruction, exchange))
        return writeHere(vm, Kind::Copied, operandPlace(thread, top, *source));
    if (isBetween(opcode, Opcode::iload, Opcode::aload))
        return writeHere(vm, Kind::Copied,
                         LocalPlace{thread.id, static_cast<u32>(methodFrames(thread).size() - 1), instruction.index});
    if (isBetween(opcode, Opcode::iaload, Opcode::saload))
        return writeHere(vm, Kind::Copied, ElementPlace{vm.objects.idOf(operands[0].as<Ref>()), operands[1].as<u32>()});
    if (opcode == Opcode::getstatic)
        return readOfStatic(searcher);
    if (opcode == Opcode::getfield) {
        const Field* field = fieldNamedAt(vm, top);
        const std::string_view name = top.method->owner->file->pool.memberRef(instruction.index).name;
        return writeHere(vm, Kind::Copied,
                         FieldPlace{vm.objects.idOf(operands[0].as<Ref>()), readableName(name),
                                    field ? field->owner->id : ClassId::None});
    }
    if (isBetween(opcode, Opcode::new_, Opcode::anewarray) || opcode == Opcode::multianewarray)
        return writeHere(vm, Kind::Allocated);
    // A method of bytecode would have been found by its return instruction.
    if (instruction.info().flow == Flow::Invoke)
        return writeHere(vm, Kind::Native);
    return writeHere(vm, operands.empty() ? Kind::Constant : Kind::Computed);
}

std::optional<size_t> slotOfOperand(const Thread& thread, const Frame& frame, size_t position)
{
    if (position >= slotsOf(thread, frame).stack.size())
        return {};
    const FrameShape shape = frame.method->slotMap().at(frame.pc);
    size_t slot = 0;
    for (; position > 0; --position)
        slot += shape.stack()[slot + 1] == SlotKind::SecondHalf ? 2 : 1;
    return slot;
}

} // namespace

std::optional<Write> findWriteOf(Searcher& searcher, const LocalPlace& place)
{
    Player& player = searcher.player();
    const Vm& vm = player.vm();
    const Frame* found = frameAt(vm, place.thread, place.depth);
    if (!found || place.slot >= found->method->info->code.maxLocals)
        return {};
    const Frame frame = *found;
    const Frame caller = found[-1]; // a thread's bottom frame is a task
    const size_t index = found - vm.thread(place.thread).stack.frames().data();
    const SlotKind kind = slotsOf(vm.thread(place.thread), *found).locals[place.slot].kind;
    if (kind == SlotKind::Unset)
        return {};
    const u16 slot = place.slot - (kind == SlotKind::SecondHalf ? 1 : 0);

    // An argument is written by the call, which is the last instruction that the caller began.
    const auto writes = [&](const Frame& top) {
        const std::optional<size_t> running = runningIndex(vm, place.thread);
        if (running != index)
            return running == index - 1;
        const Instruction instruction = instructionOf(top);
        return instruction.index == slot &&
               (isBetween(instruction.general, Opcode::istore, Opcode::astore) || instruction.general == Opcode::iinc);
    };
    const bool isOwn = frame.has(Frame::Own) && (caller.has(Frame::Own) || !caller.isBytecode());
    const Probe probe{.scope = isOwn ? Scope::Own : Scope::All,
                      .before = writes,
                      .types = caller.isBytecode() ? EventTypes() : EventTypes::of<MethodEntered>(),
                      .hears = [&](const Event&) { return runningIndex(vm, place.thread) == index; }};
    const Step present = player.now();
    const std::optional<Hit> hit =
        searcher.previous(probe, present, 0, [&](const Hit& hit) { return hit.isEvent || hit.at < present; });
    if (!hit)
        return {};

    player.goTo(hit->at - (hit->isEvent ? 1 : 0));
    const Frame& top = vm.thread().stack.top();
    if (hit->isEvent)
        return writeHere(vm, Kind::Native);
    if (runningIndex(vm, place.thread) == index)
        return instructionOf(top).general == Opcode::iinc ? writeHere(vm, Kind::Computed) : copyOfOperand(vm);
    // A linked call site passes one argument more than was pushed.
    const size_t operand = size_t{frame.base} + slot - top.base - top.method->localSlots();
    if (operand >= operandsOf(vm.thread(), top).size())
        return writeHere(vm, Kind::Native);
    return writeHere(vm, Kind::Copied, operandPlace(vm.thread(), top, operand));
}

std::optional<Write> findWriteOf(Searcher& searcher, const OperandPlace& place)
{
    Player& player = searcher.player();
    const Vm& vm = player.vm();
    const Frame* found = frameAt(vm, place.thread, place.depth);
    const std::optional<size_t> slot =
        found ? slotOfOperand(vm.thread(place.thread), *found, place.position) : std::nullopt;
    if (!slot)
        return {};
    const Stack& stack = vm.thread(place.thread).stack;
    const size_t index = found - stack.frames().data();
    const size_t address = found->base + found->method->localSlots() + *slot;

    // An instruction that is under way has pushed nothing yet.
    Step end = player.now();
    if (found != &stack.top() || found->has(Frame::Begun))
        end = lastInstructionOf(searcher, place.thread, index, end).value_or(0);

    const auto writes = [&](const Frame& top) {
        const std::optional<size_t> running = runningIndex(vm, place.thread);
        if (running == index + 1)
            return top.base == address && isBetween(instructionOf(top).general, Opcode::ireturn, Opcode::areturn);
        return running == index && pushesTo(top, *slot);
    };
    const Probe probe{.scope = Scope::All,
                      .before = writes,
                      .types = EventTypes::of<ExceptionCaught>(),
                      .hears = [&](const Event&) { return *slot == 0 && runningIndex(vm, place.thread) == index; }};
    const std::optional<Hit> hit =
        searcher.previous(probe, end, 0, [&](const Hit& hit) { return hit.isEvent || hit.at < end; });
    if (!hit)
        return {};

    player.goTo(hit->at - (hit->isEvent ? 1 : 0));
    if (hit->isEvent) {
        // What athrow throws is the value that is caught.
        Write write = writeHere(vm, Kind::Caught);
        if (instructionOf(vm.thread().stack.top()).general == Opcode::athrow)
            write.source = copyOfOperand(vm).source;
        return write;
    }
    return runningIndex(vm, place.thread) == index ? describePush(searcher, *slot) : copyOfOperand(vm);
}

} // namespace glass
