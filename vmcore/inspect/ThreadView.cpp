#include "inspect/ThreadView.h"

#include "base/Text.h"
#include "classfile/Descriptor.h"
#include "classfile/Instruction.h"
#include "inspect/Reading.h"
#include "runtime/Strings.h"

#include <algorithm>

namespace glass {
namespace {

constexpr u32 threadNameLength = 200;

BasicType typeOf(SlotKind kind)
{
    switch (kind) {
    case SlotKind::Int: return BasicType::Int;
    case SlotKind::Float: return BasicType::Float;
    case SlotKind::Long: return BasicType::Long;
    case SlotKind::Double: return BasicType::Double;
    case SlotKind::Reference: return BasicType::Reference;
    default: return BasicType::Void;
    }
}

ValueView viewOf(const Vm& vm, TypedSlot typed)
{
    switch (typed.kind) {
    case SlotKind::Unset: return {};
    case SlotKind::SecondHalf: return {.state = ValueView::State::SecondHalf};
    case SlotKind::ReturnAddress: return {.state = ValueView::State::ReturnAddress, .bits = typed.slot.as<i32>()};
    default: return viewOf(vm, Value(typeOf(typed.kind), typed.slot));
    }
}

// The variables of one method, as seen from one of its instructions.
class Variables {
public:
    Variables(const MethodInfo& method, u16 pc) : method_(method), pc_(pc), bySlot_(method.code.maxLocals)
    {
        for (const LocalVariable& variable : method.localVariables()) {
            if (variable.slot >= bySlot_.size())
                continue;
            Candidates& slot = bySlot_[variable.slot];
            if (variable.covers(pc))
                slot.current = variable;
            else if (variable.startPc > pc && (!slot.next || variable.startPc < slot.next->startPc))
                slot.next = variable;
            else if (variable.startPc <= pc && (!slot.last || variable.startPc > slot.last->startPc))
                slot.last = variable;
        }
    }

    const std::optional<LocalVariable>& inScope(u16 slot) const { return bySlot_[slot].current; }

    // For an empty slot, the variable that it is kept for. For a full one, the variable whose value has outlived its
    // scope, unless the compiler has put something of its own there since.
    std::optional<LocalVariable> outOfScope(u16 slot, bool full)
    {
        const Candidates& candidates = bySlot_[slot];
        if (!full)
            return candidates.next ? candidates.next : candidates.last;
        if (candidates.last && lastStore(slot) < u32{candidates.last->startPc} + candidates.last->length)
            return candidates.last;
        return {};
    }

private:
    struct Candidates {
        std::optional<LocalVariable> last, current, next;
    };

    u32 lastStore(u16 slot)
    {
        if (lastStores_.empty()) {
            lastStores_.resize(bySlot_.size());
            for (u32 pc = 0; pc < pc_;) {
                const Instruction instruction = decodeAt(method_.code.bytes, pc);
                if (instruction.general >= Opcode::istore && instruction.general <= Opcode::astore &&
                    instruction.index < lastStores_.size())
                    lastStores_[instruction.index] = pc;
                pc = instruction.nextPc();
            }
        }
        return lastStores_[slot];
    }

    const MethodInfo& method_;
    u16 pc_;
    std::vector<Candidates> bySlot_;
    std::vector<u32> lastStores_;
};

// A slot holds a boolean, byte, char or short as an int (JVMS 2.6.1); only its declaration tells them apart.
void declare(LocalView& local, const LocalVariable& variable)
{
    local.name = readableName(variable.name);
    local.declaredType = readableName(prettyType(variable.descriptor));
    const BasicType declared = basicTypeOf(variable.descriptor);
    if (local.value.type == BasicType::Int && sizeOf(declared) < 4)
        local.value.type = declared;
}

std::vector<LocalView> localsOf(const Vm& vm, const Frame& frame, const std::vector<TypedSlot>& slots)
{
    Variables variables(*frame.method->info, frame.pc);
    std::vector<LocalView> locals;
    u16 reservedHalf = 0;
    for (const TypedSlot& typed : slots) {
        const auto slot = static_cast<u16>(locals.size());
        LocalView local{.slot = slot, .value = viewOf(vm, typed)};
        std::optional<LocalVariable> variable = variables.inScope(slot);
        local.inScope = variable.has_value();
        if (typed.kind == SlotKind::Unset && slot != 0 && slot == reservedHalf && !variable) {
            local.value.state = ValueView::State::SecondHalf;
        } else if (typed.kind != SlotKind::SecondHalf) {
            if (!variable)
                variable = variables.outOfScope(slot, typed.kind != SlotKind::Unset);
            if (variable)
                declare(local, *variable);
            if (variable && slotsOf(basicTypeOf(variable->descriptor)) == 2)
                reservedHalf = slot + 1;
        }
        locals.push_back(std::move(local));
    }
    return locals;
}

std::optional<FrameView::ReturnAddress> returnAddressOf(const Vm& vm, const Thread& thread, const Frame& frame)
{
    if (&frame == thread.stack.frames().data() || (&frame)[-1].isTask())
        return {};
    const Frame& caller = (&frame)[-1];
    FrameView::ReturnAddress address{.method = inspectMethod(vm, caller.method->id)};
    if (caller.isBytecode()) {
        address.pc = static_cast<u16>(decodeAt(caller.method->info->code.bytes, caller.pc).nextPc());
        address.line = caller.method->info->lineAt(caller.pc).value_or(0);
    }
    return address;
}

FrameView viewOf(const Vm& vm, const Thread& thread, const Frame& frame, u32 depth)
{
    const Method& method = *frame.method;
    FrameView view{.depth = depth, .method = inspectMethod(vm, method.id)};
    view.returnsTo = returnAddressOf(vm, thread, frame);
    view.source = sourceOf(vm, method.id, frame.pc);
    if (!frame.isBytecode())
        return view;

    view.pc = frame.pc;
    view.maxStack = method.info->code.maxStack;
    const FrameSlots slots = slotsOf(thread, frame);
    view.locals = localsOf(vm, frame, slots.locals);
    for (const TypedSlot& operand : slots.stack)
        view.stack.push_back(viewOf(vm, operand));

    const std::vector<bool> resolved = resolvedConstants(vm, *method.owner);
    for (u32 index = 0; index < resolved.size(); ++index) {
        if (needsResolution(method.owner->file->pool.tag(index))) {
            ++view.constants;
            view.resolvedConstants += resolved[index];
        }
    }
    return view;
}

std::string stateOf(const Thread& thread)
{
    switch (thread.wait) {
    case Wait::Monitor: return "BLOCKED";
    case Wait::Notification:
    case Wait::Park:
    case Wait::Sleep: return thread.deadline ? "TIMED_WAITING" : "WAITING";
    default: return "RUNNABLE"; // as HotSpot reports a thread that waits inside the VM or for the operating system
    }
}

} // namespace

std::string nameOf(const MethodLabel& method)
{
    return simpleName(method.className) + '.' + method.name;
}

std::string signatureOf(const MethodLabel& method)
{
    return nameOf(method) + '(' + method.parameters + ')';
}

MethodLabel inspectMethod(const Vm& vm, MethodId id)
{
    const Method* method = vm.findMethod(id);
    if (!method)
        return {};
    return {.id = id,
            .owner = method->owner->id,
            .className = readableName(method->owner->displayName()),
            .name = readableName(method->name),
            .parameters = readableParameters(method->descriptor),
            .returns = method->returns,
            .own = method->owner->isOwn,
            .native = method->isNative};
}

SourcePosition sourceOf(const Vm& vm, MethodId id, u16 pc)
{
    const Method* method = vm.findMethod(id);
    if (!method || !method->info)
        return {};
    SourcePosition position{.line = method->isNative ? 0U : method->info->lineAt(pc).value_or(0)};
    if (const auto file = method->owner->file->sourceFile()) {
        const std::string_view package = method->owner->packageName();
        position.file = readableName(std::string(package) + (package.empty() ? "" : "/") + std::string(*file));
    }
    return position;
}

FrameView inspectFrame(const Vm& vm, ThreadId id, u32 depth)
{
    const Thread& thread = vm.thread(id);
    return viewOf(vm, thread, *methodFrames(thread).at(depth), depth);
}

ThreadView inspectThread(const Vm& vm, ThreadId id, FrameLimit limit)
{
    const Thread& thread = vm.thread(id);
    const std::vector<const Frame*> frames = methodFrames(thread);
    ThreadView view{.id = id, .state = stateOf(thread), .daemon = thread.daemon, .current = id == vm.schedule.current};
    if (const Ref name = jdkReference(vm, thread.object, "name"); name != Ref::Null)
        view.name = toUtf8(utf16Of(vm, name, threadNameLength));
    view.own = id == ThreadId::Main || std::ranges::any_of(frames, [](auto* frame) { return frame->has(Frame::Own); });
    view.depth = static_cast<u32>(frames.size());
    for (u32 depth = view.depth; depth-- > 0;)
        if (view.depth - depth <= limit.innermost || depth < limit.outermost)
            view.frames.push_back(viewOf(vm, thread, *frames[depth], depth));
    return view;
}

std::vector<ThreadView> inspectThreads(const Vm& vm, FrameLimit limit)
{
    std::vector<ThreadView> threads;
    for (const auto& [id, thread] : vm.threads)
        threads.push_back(inspectThread(vm, id, limit));
    return threads;
}

} // namespace glass
