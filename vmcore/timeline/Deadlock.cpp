#include "timeline/Deadlock.h"

#include "inspect/Reading.h"
#include "inspect/ThreadView.h"
#include "runtime/Backtrace.h"

#include <fmt/core.h>

#include <algorithm>

namespace glass {

namespace {

constexpr u32 threadsShown = 32;
constexpr size_t framesShown = 16;

std::string threadName(const Vm& vm, const Thread& thread)
{
    return fmt::format("\"{}\"", inspectThread(vm, thread.id, {0, 0}).name);
}

std::string objectName(const Vm& vm, Ref object)
{
    const ObjectLabel label = viewOf(vm, Value(object)).object;
    return glass::objectName(label.type, label.id);
}

// The name of the live thread that `object` is, if it is one.
std::optional<std::string> threadBehind(const Vm& vm, Ref object)
{
    for (const auto& [id, thread] : vm.threads)
        if (object != Ref::Null && thread.object == object)
            return threadName(vm, thread);
    return {};
}

std::string describeParking(const Vm& vm, const Thread& thread)
{
    const Ref blocker = jdkReference(vm, thread.object, "parkBlocker");
    if (blocker == Ref::Null)
        return "is parked";
    const auto owner = threadBehind(vm, jdkReference(vm, blocker, "exclusiveOwnerThread"));
    return fmt::format("is parked on {}{}", objectName(vm, blocker), owner ? ", which " + *owner + " holds" : "");
}

std::string describeWait(const Vm& vm, const Thread& thread)
{
    const Ref object = thread.awaitedObject;
    switch (thread.wait) {
    case Wait::Monitor: {
        const Monitor* monitor = monitorOf(vm, object);
        const bool isHeld = monitor && vm.threads.contains(monitor->owner);
        return fmt::format("waits to lock {}{}", objectName(vm, object),
                           isHeld ? ", which " + threadName(vm, vm.thread(monitor->owner)) + " holds" : "");
    }
    case Wait::Notification:
        if (const auto joined = threadBehind(vm, object))
            return fmt::format("waits for {} to end", *joined);
        return fmt::format("waits for a notify() on {}", objectName(vm, object));
    case Wait::Park: return describeParking(vm, thread);
    case Wait::ClassInitialization: return "waits for another thread to initialize a class";
    default: return "waits";
    }
}

// As in a stack trace.
std::string describeFrame(const Vm& vm, CodeLocation frame)
{
    const MethodLabel method = inspectMethod(vm, frame.method->id);
    const SourcePosition source = sourceOf(vm, frame.method->id, frame.pc);
    const std::string file = source.file.substr(source.file.rfind('/') + 1);
    return fmt::format("{}.{}({})", method.className, method.name,
                       method.native      ? "Native Method"
                       : file.empty()     ? "Unknown Source"
                       : source.line == 0 ? file
                                          : fmt::format("{}:{}", file, source.line));
}

} // namespace

std::string describeDeadlock(const Vm& vm)
{
    std::string report = fmt::format("deadlock at step {}: no thread can ever run again", vm.steps);
    u32 count = 0;
    for (const auto& [id, thread] : vm.threads) {
        const std::vector<CodeLocation> frames = visibleFrames(thread.stack.frames());
        const bool runsOwnCode =
            std::ranges::any_of(frames, [](CodeLocation frame) { return frame.method->owner->isOwn; });
        if (frames.empty() || (thread.system && !runsOwnCode) || ++count > threadsShown)
            continue;
        report += fmt::format("\n{} {}", threadName(vm, thread), describeWait(vm, thread));
        for (size_t index = 0; index < std::min(frames.size(), framesShown); ++index)
            report += "\n\tat " + describeFrame(vm, frames[index]);
    }
    if (count > threadsShown)
        report += fmt::format("\nand {} more threads", count - threadsShown);
    return report;
}

} // namespace glass
