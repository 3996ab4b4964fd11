#include "inspect/StepView.h"

#include "classfile/Instruction.h"
#include "inspect/Reading.h"
#include "runtime/Resolution.h"
#include "runtime/Selection.h"

#include <algorithm>

namespace glass {
namespace {

// The values that fill the top `slots` slots of an operand stack.
std::vector<ValueView> topOf(const std::vector<ValueView>& stack, u32 slots)
{
    auto first = stack.end();
    for (u32 taken = 0; taken < slots && first != stack.begin();)
        taken += std::max(slotsOf((--first)->type), 1U);
    return {first, stack.end()};
}

StackEffect effectAt(const Method& method, u16 pc)
{
    return stackEffectOf(decodeAt(method.info->code.bytes, pc), method.owner->file->pool);
}

Ref topReference(const Thread& thread)
{
    const FrameSlots slots = slotsOf(thread, thread.stack.top());
    const bool found = !slots.stack.empty() && slots.stack.back().kind == SlotKind::Reference;
    return found ? slots.stack.back().slot.as<Ref>() : Ref::Null;
}

StepView::Detour detourOf(Task task)
{
    switch (task) {
    case Task::LoadClass: return StepView::Detour::Loading;
    case Task::InitializeClass: return StepView::Detour::Initializing;
    case Task::LinkConstant: return StepView::Detour::Linking;
    case Task::ConstructException: return StepView::Detour::ConstructingException;
    default: return StepView::Detour::None;
    }
}

// The task that the VM has started directly on top of a frame.
StepView::Detour detourAbove(const Thread& thread, const Frame& frame)
{
    size_t started = 0;
    for (const Frame& other : thread.stack.frames()) {
        if (&other == &frame + 1)
            return other.has(Frame::Started) ? detourOf(thread.natives[started].task) : StepView::Detour::None;
        started += other.has(Frame::Started);
    }
    return StepView::Detour::None;
}

class StepReader {
public:
    StepReader(const Vm& vm, StepStart start) : vm_(vm), step_{.start = std::move(start)}
    {
        if (const auto found = vm.threads.find(step_.start.thread); found != vm.threads.end())
            thread_ = &found->second;
        method_ = vm.findMethod(step_.start.frame.method.id);
    }

    StepView read(std::span<const Event> events)
    {
        for (const Event& event : events)
            std::visit([this](const auto& happened) { note(happened); }, event);
        readThreads();
        readOutcome();
        if (step_.exception && step_.exception->object.id != ObjectId::None)
            readUnwinding();
        if (method_ && step_.start.instruction.constant != 0)
            readConstant();
        return std::move(step_);
    }

private:
    void note(const auto&) {}

    void note(const ThreadChanged& event)
    {
        if (event.change == ThreadChanged::Change::Scheduled)
            onThread_ = event.thread == step_.start.thread;
    }

    void note(const CollectionBoundary& event) { step_.collections += event.phase == CollectionBoundary::Phase::End; }

    void note(const ClassPhaseEnded& event)
    {
        const Class& type = vm_.type(event.type);
        if (!onThread_ || !type.isOwn)
            return;
        if (event.phase == ClassPhase::Load)
            step_.loaded.push_back(readableClass(type.name));
        else if (event.phase == ClassPhase::Initialize)
            step_.initialized.push_back(readableClass(type.name));
    }

    // JDK code may throw and catch exceptions for itself on the way. One counts once it reaches a watched frame.
    void note(const ExceptionThrown& event)
    {
        if (!onThread_)
            return;
        const ObjectLabel thrown{
            .id = event.exception, .type = readableClass(vm_.type(event.type).name), .typeId = event.type};
        if (step_.exception && step_.exception->object.id != thrown.id) {
            if (step_.exception->replaced.empty())
                step_.exception->replaced = step_.exception->object.type;
            step_.exception->object = thrown;
        }
        thrown_ = thrown;
    }

    void note(const MethodExited& event)
    {
        if (onThread_ && event.abrupt)
            ++exception().framesPopped;
    }

    void note(const ExceptionCaught& event)
    {
        if (!onThread_)
            return;
        note(ExceptionThrown{.exception = event.exception, .type = event.type});

        exception().caught = true;
    }

    StepView::Exception& exception()
    {
        if (!step_.exception)
            step_.exception = {.object = thrown_};
        return *step_.exception;
    }

    std::string threadName(ThreadId id) const
    {
        return vm_.threads.contains(id) ? inspectThread(vm_, id, {0, 0}).name : "";
    }

    void readThreads()
    {
        step_.exitStatus = vm_.exitStatus;
        if (!vm_.exitStatus && vm_.schedule.current != step_.start.thread)
            step_.nextThread = threadName(vm_.schedule.current);
        if (!thread_) {
            step_.threadState = "TERMINATED";
            return;
        }
        ThreadView view = inspectThread(vm_, thread_->id, {1, 0});
        step_.threadState = std::move(view.state);
        if (!view.frames.empty() && !vm_.exitStatus)
            step_.landing = std::move(view.frames.front());
        if (thread_->wait == Wait::Monitor)
            if (const Monitor* monitor = monitorOf(vm_, thread_->awaitedObject))
                step_.blocker = threadName(monitor->owner);
    }

    // With no handler there is no frame that still holds the exception, but athrow's operand was read before.
    void readMessageOfThrownOperand()
    {
        for (const ObjectView& operand : step_.start.lent)
            for (const MemberView& member : operand.members)
                if (operand.label.id == step_.exception->object.id && member.name == "detailMessage")
                    step_.exception->message = member.value.object.literal;
    }

    void readOutcome()
    {
        using enum StepView::Outcome;
        const FrameView& before = step_.start.frame;
        if (step_.exception && step_.exception->caught && step_.landing && thread_->stack.top().isBytecode())
            step_.exception->message = literalOfString(vm_, jdkReference(vm_, topReference(*thread_), "detailMessage"));

        if (step_.exception && !step_.exception->caught)
            readMessageOfThrownOperand();

        const bool returns = infoOf(step_.start.instruction.general).flow == Flow::Return;
        if (returns || step_.exception) {
            step_.outcome = returns ? Returned : Threw;
        } else if (!step_.landing || step_.landing->depth < before.depth) {
            step_.outcome = Unfinished;
        } else {
            const Frame& frame = *methodFrames(*thread_)[before.depth];
            const Frame& top = thread_->stack.top();
            step_.detour = detourAbove(*thread_, frame);
            if (&frame == &top && !frame.has(Frame::Begun) && method_) {
                step_.outcome = Completed;
                step_.results = topOf(step_.landing->stack, effectAt(*method_, before.pc).pushed);
            } else {
                const bool entered = &frame != &top && top.isBytecode() && thread_->wait == Wait::None &&
                                     (thread_->id == vm_.schedule.current || top.has(Frame::Own));
                step_.outcome = entered ? Called : Unfinished;
            }
        }
    }

    void readUnwinding()
    {
        std::span<const CodePoint> reached = step_.start.stack;
        if (step_.outcome == StepView::Outcome::Returned) // that frame was gone before anything was thrown
            reached = reached.first(reached.size() - 1);
        std::optional<u16> handler;
        size_t untouched = 0;
        if (step_.exception->caught && step_.landing) {
            handler = step_.landing->pc;
            untouched = step_.landing->depth;
        } else if (thread_) {
            untouched = std::ranges::mismatch(reached, codePointsOf(vm_, thread_->id)).in1 - reached.begin();
        }
        if (untouched < reached.size())
            step_.exception->path =
                traceUnwinding(vm_, reached.subspan(untouched), step_.exception->object.typeId, handler);
    }

    void readConstant()
    {
        const InstructionView& instruction = step_.start.instruction;
        const ClassFile& file = *method_->owner->file;
        const ConstantTag tag = file.pool.tag(instruction.constant);
        if (tag == ConstantTag::InvokeDynamic) {
            const u16 handle =
                file.bootstrapMethods[file.pool.dynamic(instruction.constant).bootstrapIndex].methodHandle;
            const MemberRef member = file.pool.memberRef(file.pool.methodHandle(handle).memberIndex);
            step_.bootstrap = readableClass(member.className) + '.' + readableName(member.name);
        }
        if (!file.pool.isMemberRef(instruction.constant) || !isLinked(vm_, *method_, instruction.pc))
            return;
        const Resolution resolution = resolutionOf(vm_, *method_->owner, instruction.constant);
        if (tag == ConstantTag::Fieldref)
            step_.field = {resolution.field->owner->id, readableName(resolution.field->name), resolution.field->type};
        else if (resolution.object == Handle::None) // else it is the JDK's invoker for a signature-polymorphic method
            readCallee(*resolution.method);
    }

    void readCallee(const Method& resolved)
    {
        step_.resolved = inspectMethod(vm_, resolved.id);
        const Opcode opcode = step_.start.instruction.general;
        const bool isVirtual = opcode == Opcode::invokevirtual || opcode == Opcode::invokeinterface;
        if (!isVirtual || !needsSelection(resolved)) {
            step_.selected = step_.resolved;
            return;
        }
        const ClassId receiver = step_.start.operands.front().object.typeId;
        if (receiver == ClassId::None || vm_.stateOf(vm_.type(receiver)).status == ClassStatus::Unloaded)
            return;
        try {
            step_.selected = inspectMethod(vm_, selectMethod(vm_.type(receiver), resolved).id);
        } catch (const GuestException&) { // the instruction has thrown the same, and nothing was selected
        }
    }

    const Vm& vm_;
    StepView step_;
    const Thread* thread_ = nullptr; // null once it has ended
    const Method* method_ = nullptr; // null once its class has been unloaded
    bool onThread_ = true;           // the event in hand happened on the step's thread
    ObjectLabel thrown_;
};

} // namespace

StepStart beginStep(const Vm& vm)
{
    const Thread& thread = vm.thread();
    ThreadView view = inspectThread(vm, thread.id, {1, 0});
    check(!view.frames.empty() && thread.stack.top().isBytecode(), "a step begins at an instruction");
    const Method& method = *thread.stack.top().method;

    StepStart start{.thread = thread.id, .threadName = std::move(view.name), .frame = std::move(view.frames.front())};
    start.stack = codePointsOf(vm, thread.id);
    start.instruction = inspectInstruction(vm, method.id, start.frame.pc);
    start.operands = topOf(start.frame.stack, effectAt(method, start.frame.pc).popped);
    start.linked = start.instruction.constant != 0 && isLinked(vm, method, start.frame.pc);
    const Opcode opcode = start.instruction.general;
    if (infoOf(opcode).flow == Flow::Invoke || opcode == Opcode::athrow) {
        const FrameSlots slots = slotsOf(thread, thread.stack.top());
        for (const TypedSlot& argument : std::span(slots.stack).last(start.operands.size()))
            if (argument.kind == SlotKind::Reference && argument.slot.as<Ref>() != Ref::Null)
                start.lent.push_back(inspectObject(vm, argument.slot.as<Ref>(), false));
    }
    if ((opcode == Opcode::monitorenter || opcode == Opcode::monitorexit) && !start.operands.front().isNull()) {
        const Monitor* monitor = monitorOf(vm, topReference(thread));
        start.monitorCount = monitor && monitor->owner == thread.id ? monitor->count : 0;
    }
    return start;
}

StepView finishStep(const Vm& vm, StepStart start, std::span<const Event> events)
{
    return StepReader(vm, std::move(start)).read(events);
}

} // namespace glass
