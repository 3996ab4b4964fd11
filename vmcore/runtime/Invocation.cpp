#include "runtime/Invocation.h"

#include "classfile/Instruction.h"
#include "runtime/Delegation.h"
#include "runtime/NativeTable.h"
#include "runtime/Recording.h"
#include "runtime/Tasks.h"
#include "runtime/Vm.h"

#include <fmt/core.h>

namespace glass {
namespace {

void popFrame(Vm& vm, Thread& thread, std::optional<Slot> result)
{
    const Frame& frame = thread.stack.top();
    if (frame.has(Frame::HoldsLock) && holdsMonitor(vm, thread.id, frame.monitor))
        exitMonitor(vm, frame.monitor);
    if (frame.has(Frame::Delegating))
        noteAnswer(vm, result ? result->as<Ref>() : Ref::Null);
    if (!frame.isTask())
        vm.events.send(MethodExited{frame.method->id, !result}, frame.owner());
    if (frame.has(Frame::Started))
        thread.natives.pop_back();
    thread.stack.pop();
}

[[noreturn]] void failToBind(const Method& method)
{
    const std::string name = fmt::format("'{}'", method.externalName());
    raise(error::UnsatisfiedLink,
          method.owner->isTrusted ? name + ": GlassVM does not implement this native method of the JDK" : name);
}

} // namespace

EntryFlags entryFlagsOf(const Method& method)
{
    u16 given = Frame::Any;
    if (method.owner->isOwn)
        given |= Frame::Own;
    if (method.isNative)
        given |= Frame::Native;
    if (method.flags.isSynchronized())
        given |= Frame::NeedsLock;
    if (answersRequests(method))
        given |= Frame::Delegating;
    return {static_cast<u16>(method.owner->isOwn ? 0 : Frame::System), given};
}

void pushFrame(Vm& vm, const Method& method, u32 base)
{
    if (!method.isNative && !method.info->hasCode())
        raise(error::AbstractMethod, fmt::format("'{}'", method.externalName()));
    Stack& stack = vm.thread().stack;
    const u32 end = base + method.frameSlots();
    if (!stack.hasRoomFor(end) || method.frameSlots() > largestFrame)
        raise(error::StackOverflow);
    stack.reserve(end);

    if (!method.info->isClassInitializer())
        noteUse(vm, *method.owner);
    const EntryFlags entry = entryFlagsOf(method);
    const u16 flags = (stack.top().flags & entry.inherited) | entry.given;
    stack.push({.method = &method, .base = base, .flags = flags});
    announceEntry(vm);
}

void announceEntry(Vm& vm)
{
    const Frame& frame = vm.thread().stack.top();
    vm.events.send(MethodEntered{frame.method->id}, frame.owner());
    if (frame.has(Frame::Delegating))
        noteRequest(vm);
}

Ref lockOf(const Vm& vm, const Method& method, const Slot* locals)
{
    return method.flags.isStatic() ? vm.at(method.owner->mirror) : locals[0].as<Ref>();
}

void lockFrame(Vm& vm)
{
    Stack& stack = vm.thread().stack;
    Frame& frame = stack.top();
    frame.monitor = lockOf(vm, *frame.method, stack.slotsOf(frame));
    if (enterMonitor(vm, frame.monitor))
        frame.flags ^= Frame::NeedsLock | Frame::HoldsLock;
}

void returnFromFrame(Vm& vm, Slot result)
{
    Thread& thread = vm.thread();
    const Frame callee = thread.stack.top();
    if (callee.has(Frame::HoldsLock) && !holdsMonitor(vm, thread.id, callee.monitor))
        raise(error::IllegalMonitorState);
    popFrame(vm, thread, result);
    // A task has no result: what asked for it is simply run again.
    if (!callee.isTask()) {
        *thread.stack.slotsOf(callee) = result;
        resumeCaller(thread, callee);
    }
}

void discardFrame(Vm& vm)
{
    popFrame(vm, vm.thread(), std::nullopt);
}

void resumeCaller(Thread& thread, const Frame& callee)
{
    Frame& caller = thread.stack.top();
    if (caller.isBytecode()) {
        caller.pc += decodeAt(caller.method->info->code.bytes, caller.pc).length;
    } else {
        NativeState& state = thread.natives.back();
        state.result = {callee.method->returns, *thread.stack.slotsOf(callee)};
        state.catches = false;
    }
}

void runNativeFrame(Vm& vm)
{
    Thread& thread = vm.thread();
    Frame& frame = thread.stack.top();
    if (!frame.has(Frame::Started)) {
        frame.set(Frame::Started);
        thread.natives.emplace_back();
    }
    NativeCall call(vm, thread, frame.method, thread.stack.slotsOf(frame));
    Slot result{};
    if (frame.isTask())
        runTask(call);
    else if (frame.method->native)
        result = (*frame.method->native)(call);
    else
        failToBind(*frame.method);
    if (call.isFinished())
        returnFromFrame(vm, result);
}

} // namespace glass
