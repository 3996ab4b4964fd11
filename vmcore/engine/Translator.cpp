#include "engine/Translator.h"

#include "runtime/Invocation.h"
#include "runtime/Loading.h"
#include "runtime/NativeTable.h"
#include "runtime/Vm.h"

namespace glass {
namespace {

using handlers::Operand;

bool isStore(Opcode opcode)
{
    return opcode >= Opcode::istore && opcode <= Opcode::astore;
}

bool isLeaf(const Method& method)
{
    return method.native && method.native->kind != NativeBinding::Kind::Ordinary && !method.flags.isSynchronized();
}

} // namespace

Translator::Translator(Vm& vm, const Method& method, Pace pace)
    : vm_(vm), method_(method), pace_(pace), builder_(method.localSlots())
{
}

CodeOffset Translator::translate(Vm& vm, CodeCache& cache, const Method& method, Pace pace)
{
    Translator translator(vm, method, pace);
    if (!method.isNative)
        translator.translateCode();
    else if (isLeaf(method))
        translator.builder_.emit(handlers::callLeaf());
    return translator.install(cache);
}

void Translator::translateCode()
{
    const Bytes bytes = method_.info->code.bytes;
    depths_.emplace(*method_.info);
    instructions_.reserve(bytes.size());
    builder_.ops.reserve(bytes.size());
    for (u32 pc = 0; pc < bytes.size();)
        pc = depths_->isReachable(pc) ? instructions_.emplace_back(decodeAt(bytes, pc)).nextPc() : pc + 1;

    entries_.resize(bytes.size());
    u32 runLength = 0;
    for (auto instruction = instructions_.rbegin(); instruction != instructions_.rend(); ++instruction) {
        const Flow flow = instruction->info().flow;
        runLength = flow == Flow::Next || flow == Flow::Branch ? runLength + 1 : 1;
        entries_[instruction->pc].runLength = runLength;
    }

    if (method_.flags.isSynchronized())
        builder_.emit(handlers::lockMethod());
    for (bool fallsIn = true; position_ < instructions_.size(); ++position_) {
        const Instruction& instruction = instructions_[position_];
        if (!fallsIn)
            builder_.reset(depths_->depthAt(instruction.pc));
        else if (pace_ == Pace::Single || depths_->isTarget(instruction.pc))
            builder_.settle();
        builder_.pc = static_cast<u16>(instruction.pc);
        if (pace_ == Pace::Single)
            builder_.emit(handlers::stop());
        entries_[instruction.pc].op = static_cast<CodeOffset>(builder_.ops.size() + 1);
        translate(instruction);
        fallsIn = instruction.info().fallsThrough();
    }
}

void Translator::translate(const Instruction& instruction)
{
    using enum Opcode;
    const Opcode opcode = instruction.general;
    const StackEffect effect = stackEffectOf(instruction, method_.owner->file->pool);
    canFail_ = instruction.info().canThrow || instruction.info().flow != Flow::Next;
    if (opcode >= aconst_null && opcode <= ldc2_w)
        return loadConstant(instruction);
    if (opcode >= iload && opcode <= aload)
        return builder_.pushCopy(instruction.index, effect.pushed);
    if (isStore(opcode))
        return builder_.store(instruction.index, effect.popped);
    if ((opcode >= iaload && opcode <= saload) || (opcode >= iastore && opcode <= sastore))
        return accessArray(instruction, effect);
    if (opcode >= iadd && opcode <= dcmpg)
        return compute(instruction, effect);
    if (opcode >= getstatic && opcode <= putfield)
        return accessField(instruction, effect);

    switch (instruction.info().flow) {
    case Flow::Invoke: return invoke(instruction, effect);
    case Flow::Branch: return branch(instruction, nop);
    case Flow::Goto:
    case Flow::Jsr: return jump(instruction);
    case Flow::Switch: return switchOn(instruction);
    case Flow::Return: return leaveMethod(effect);
    default: break;
    }

    const u16 operand = effect.popped == 1 && opcode != pop && opcode != dup ? builder_.source(1) : 0;
    switch (opcode) {
    case nop:
    case pop:
    case pop2: return builder_.pop(effect.popped);
    case dup:
    case dup2: return builder_.duplicate(effect.popped);
    case dup_x1:
    case dup_x2:
    case dup2_x1:
    case dup2_x2:
    case swap:
        builder_.settle();
        builder_.emit(handlers::rearrange(opcode)).a = builder_.ownSlot(effect.popped);
        return builder_.pushSettled(effect.pushed - effect.popped);
    case arraylength: produce(handlers::arrayLength(), 1, 1).b = operand; return;
    case instanceof: produce(handlers::instanceOf(), 1, 1).b = operand; return;
    case checkcast: consume(handlers::checkCast(), 0).b = operand; return;
    case monitorenter: consume(handlers::monitorEnter(), 1).b = operand; return;
    case monitorexit: consume(handlers::monitorExit(), 1).b = operand; return;
    default: {
        // athrow, ret, and the allocations, whose slow paths finish the instruction and so need a way in at the next.
        Op& op = consume(handlers::slowPath(), effect.popped);
        op.a = builder_.ownSlot(0);
        op.b = operand;
        builder_.pushSettled(effect.pushed);
    }
    }
}

const Instruction* Translator::fusible() const
{
    const Instruction& next = instructions_[position_ + 1];
    return pace_ == Pace::Fused && !depths_->isTarget(next.pc) ? &next : nullptr;
}

Op& Translator::produce(Handler handler, u32 popped, u32 pushed)
{
    const Instruction* next = fusible();
    const bool isStored = next && isStore(next->general);
    if (isStored) {
        builder_.release(next->index, pushed, popped);
        ++position_;
    }
    Op& op = consume(handler, popped);
    op.a = isStored ? next->index : builder_.ownSlot(0);
    builder_.pushSettled(isStored ? 0 : pushed);
    return op;
}

Op& Translator::consume(Handler handler, u32 popped)
{
    Op& op = canFail_ ? builder_.emitFallible(handler) : builder_.emit(handler);
    builder_.pop(popped);
    return op;
}

void Translator::loadConstant(const Instruction& instruction)
{
    const ConstantPool& pool = method_.owner->file->pool;
    const u32 slots = stackEffectOf(instruction, pool).pushed;
    switch (instruction.info().pushes[0]) {
    case 'A': return builder_.pushConstant(0, slots);
    case 'I': return builder_.pushConstant(Slot::of(instruction.value).bits, slots);
    case 'J': return builder_.pushConstant(Slot::of<i64>(instruction.value).bits, slots);
    case 'F': return builder_.pushConstant(Slot::of(static_cast<float>(instruction.value)).bits, slots);
    case 'D': return builder_.pushConstant(Slot::of<double>(instruction.value).bits, slots);
    default: break;
    }
    if (const ConstantTag tag = pool.tag(instruction.index); tag >= ConstantTag::Integer && tag <= ConstantTag::Double)
        builder_.pushConstant(pool.numberBits(instruction.index), slots);
    else
        produce(handlers::slowPath(), 0, slots);
}

void Translator::compute(const Instruction& instruction, StackEffect effect)
{
    const Opcode opcode = instruction.general;
    if (opcode == Opcode::iinc) {
        builder_.release(instruction.index, 1, 0);
        Op& op = builder_.emit(handlers::binary(Opcode::iadd, Operand::Constant));
        op.a = op.b = instruction.index;
        return op.setWide(Slot::of(instruction.value));
    }
    if (const Instruction* next = opcode >= Opcode::lcmp ? fusible() : nullptr;
        next && next->general >= Opcode::ifeq && next->general <= Opcode::ifle) {
        ++position_;
        return branch(*next, opcode);
    }

    const u16 left = builder_.source(effect.popped);
    if (const Handler unary = handlers::unary(opcode)) {
        produce(unary, effect.popped, effect.pushed).b = left;
        return;
    }
    const char rightType = instruction.info().pops[1];
    const u32 rightSlots = rightType == 'J' || rightType == 'D' ? 2 : 1;
    const u64* constant = builder_.constantAt(rightSlots);
    const u64 bits = constant ? *constant : 0;
    const u16 right = constant ? 0 : builder_.source(rightSlots);
    Op& op =
        produce(handlers::binary(opcode, constant ? Operand::Constant : Operand::Slot), effect.popped, effect.pushed);
    op.b = left;
    op.c = right;
    op.setWide(bits);
}

// The Op starts as a slow path, which links it.
void Translator::accessField(const Instruction& instruction, StackEffect effect)
{
    const Opcode opcode = instruction.general;
    const bool hasObject = opcode == Opcode::getfield || opcode == Opcode::putfield;
    const u16 object = hasObject ? builder_.source(effect.popped) : 0;
    if (effect.pushed > 0) {
        produce(handlers::slowPath(), effect.popped, effect.pushed).b = object;
        return;
    }
    const u16 value = builder_.source(effect.popped - (hasObject ? 1 : 0));
    Op& op = consume(handlers::slowPath(), effect.popped);
    op.a = value;
    op.b = object;
}

void Translator::accessArray(const Instruction& instruction, StackEffect effect)
{
    const Opcode opcode = instruction.general;
    const u16 array = builder_.source(effect.popped);
    const u16 index = builder_.source(effect.popped - 1);
    Op* op = nullptr;
    if (effect.pushed > 0) {
        op = &produce(handlers::arrayLoad(opcode), effect.popped, effect.pushed);
    } else {
        const u16 value = builder_.source(effect.popped - 2);
        op = &consume(handlers::arrayStore(opcode), effect.popped);
        op->a = value;
        op->z = static_cast<i32>(opcode == Opcode::aastore ? vm_.known.objectArray->id
                                                           : primitiveArrayClass(vm_, BasicType::Boolean).id);
    }
    op->b = array;
    op->c = index;
}

void Translator::invoke(const Instruction& instruction, StackEffect effect)
{
    builder_.settle();
    Op& op = consume(handlers::slowPath(), effect.popped);
    op.a = builder_.ownSlot(0);
    op.b = static_cast<u16>(entries_[instruction.nextPc()].runLength);
    op.c = static_cast<u16>(effect.popped);
    builder_.pushSettled(effect.pushed);
}

void Translator::leaveMethod(StackEffect effect)
{
    const u16 result = effect.popped > 0 ? builder_.source(effect.popped) : 0;
    Handler handler = handlers::returnValue(method_.returns, method_.flags.isSynchronized());
    // Only the slow path tells those who watch.
    if (pace_ == Pace::Single || (entryFlagsOf(method_).given & Frame::Delegating) != 0)
        handler = handlers::slowPath();
    else if (method_.owner == vm_.known.object && method_.isConstructor())
        handler = handlers::returnFromObjectConstructor();
    consume(handler, effect.popped).a = result;
}

CodeOffset Translator::install(CodeCache& cache)
{
    std::vector<Op>& ops = builder_.ops;
    // At Single pace a jump lands on the stop that comes before its target.
    const i32 landing = pace_ == Pace::Single ? 2 : 1;
    for (const u32 index : jumps_) {
        const i32 target = static_cast<i32>(entries_[ops[index].d].op) - landing + ops[index].x;
        ops[index].x = (target - static_cast<i32>(index)) * static_cast<i32>(sizeof(Op));
    }

    for (size_t index = 0; pace_ == Pace::Fused && index + 1 < ops.size(); ++index)
        handlers::pairWithNext(ops[index]);

    const u64 opBytes = ops.size() * sizeof(Op);
    const u64 entryBytes = entries_.size() * sizeof(EntryPoint);
    const u64 deferredBytes = builder_.deferredValues.size() * sizeof(DeferredValue);
    const CodeOffset offset = cache.add(method_.id, pace_, sizeof(Translation) + opBytes + entryBytes + deferredBytes);
    const u32 firstOp = raw(offset) + sizeof(Translation);
    for (EntryPoint& entry : entries_)
        if (entry.op != CodeOffset::None)
            entry.op = static_cast<CodeOffset>(firstOp + (raw(entry.op) - 1) * sizeof(Op));

    const EntryFlags flags = entryFlagsOf(method_);
    const Translation& head = *cache.at<Translation>(offset) = {
        .method = &method_,
        .frameSlots = method_.frameSlots(),
        .firstRunLength = entries_.empty() ? 0 : entries_[0].runLength,
        .inheritedFlags = flags.inherited,
        .givenFlags = static_cast<u16>(isLeaf(method_) ? flags.given & ~Frame::Native : flags.given),
        .entryPoints = static_cast<CodeOffset>(firstOp + opBytes),
        .deferredValues = static_cast<CodeOffset>(firstOp + opBytes + entryBytes),
        .pace = pace_};
    std::copy(ops.begin(), ops.end(), cache.at<Op>(static_cast<CodeOffset>(firstOp)));
    std::copy(entries_.begin(), entries_.end(), cache.at<EntryPoint>(head.entryPoints));
    std::copy(builder_.deferredValues.begin(), builder_.deferredValues.end(),
              cache.at<DeferredValue>(head.deferredValues));
    return offset;
}

} // namespace glass
