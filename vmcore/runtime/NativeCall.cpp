#include "runtime/NativeCall.h"

#include "runtime/Invocation.h"
#include "runtime/Vm.h"

namespace glass {

void NativeCall::invoke(u32 nextStage, const Method& callee, std::span<const Value> arguments)
{
    continueAt(nextStage);
    const u32 base = thread.stack.firstFreeSlot();
    thread.stack.reserve(base + callee.frameSlots());
    Slot* const first = thread.stack.slotsOf(thread.stack.top()) + (base - thread.stack.top().base);
    u32 count = 0;
    for (const Value& argument : arguments) {
        check(count < callee.argumentSlots, "a native passes no more arguments than its callee takes");
        first[count] = argument.slot;
        count += slotsOf(argument.type);
    }
    check(count == callee.argumentSlots, "a native passes all the arguments that its callee takes");
    pushFrame(vm, callee, base);
}

void NativeCall::invokeCatching(u32 nextStage, const Method& callee, std::span<const Value> arguments)
{
    state().catches = true;
    state().thrown = Ref::Null;
    invoke(nextStage, callee, arguments);
}

void NativeCall::continueAt(u32 nextStage)
{
    state().stage = nextStage;
    finished_ = false;
}

NativeState& pushTask(Thread& thread, Task task, bool system)
{
    // A task is exempt from the stack's limit, so that there is always room to deal with reaching it.
    const u32 base = thread.stack.firstFreeSlot();
    thread.stack.reserve(base);
    const u16 flags = Frame::Any | Frame::Native | Frame::Started | (system ? Frame::System : 0);
    thread.stack.push({.method = nullptr, .base = base, .flags = flags});
    return thread.natives.emplace_back(NativeState{.task = task});
}

} // namespace glass
