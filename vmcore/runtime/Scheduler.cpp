#include "runtime/Scheduler.h"

#include "runtime/JavaThreads.h"
#include "runtime/Vm.h"

#include <algorithm>
#include <limits>

namespace glass {
namespace {

// Short enough for a classroom loop to be interrupted several times, and prime, so that the interruptions do not keep
// falling on the same instruction of it.
constexpr Step timeSlice = 10'007;
constexpr Step inputPollInterval = 1'000'000;

// A seeded schedule picks the order of magnitude first, so that very short turns are as common as long ones.
Step nextSlice(Schedule& schedule)
{
    return schedule.seeded ? 1 + schedule.random.below(Step{4} << schedule.random.below(12)) : timeSlice;
}

void makeReady(Vm& vm, ThreadId thread)
{
    Schedule& schedule = vm.schedule;
    // A slice starts to count when somebody is waiting for its end.
    if (schedule.ready.empty())
        schedule.sliceEnd = vm.steps + nextSlice(schedule);
    schedule.ready.push_back(thread);
}

void cancelTimer(Vm& vm, Thread& thread)
{
    if (thread.deadline)
        vm.schedule.timers.erase({*thread.deadline, thread.id});
    thread.deadline.reset();
}

bool currentCanRun(const Vm& vm)
{
    const auto current = vm.threads.find(vm.schedule.current);
    return current != vm.threads.end() && current->second.wait == Wait::None;
}

void switchThread(Vm& vm)
{
    Schedule& schedule = vm.schedule;
    const auto next =
        schedule.ready.begin() + static_cast<long>(schedule.seeded ? schedule.random.below(schedule.ready.size()) : 0);
    const ThreadId chosen = *next;
    schedule.ready.erase(next);
    if (currentCanRun(vm))
        schedule.ready.push_back(schedule.current);
    schedule.current = chosen;
    schedule.sliceEnd = vm.steps + nextSlice(schedule);
    vm.events.send(ThreadChanged{chosen, ThreadChanged::Change::Scheduled}, vm.thread().owner());
}

// A Cleaner's thread wakes every minute for ever, to no effect.
bool isHousekeeping(const Thread& thread)
{
    const std::span<const Frame> frames = thread.stack.frames();
    return std::any_of(frames.begin(), frames.end(),
                       [](const Frame& frame) {
                           return !frame.isTask() && frame.method->owner->name == "jdk/internal/ref/CleanerImpl";
                       }) &&
           std::none_of(frames.begin(), frames.end(), [](const Frame& frame) { return frame.has(Frame::Own); });
}

} // namespace

i64 nanoTime(const Vm& vm)
{
    return static_cast<i64>(vm.steps) + vm.schedule.clockOffset;
}

i64 wallTime(const Vm& vm)
{
    return vm.host.startTime() + nanoTime(vm);
}

i64 deadlineIn(const Vm& vm, i64 nanos)
{
    return nanoTime(vm) + std::min(nanos, Schedule::longestWait);
}

Thread& createThread(Vm& vm, Ref object)
{
    const auto id = static_cast<ThreadId>(++vm.schedule.lastThreadId);
    Thread& thread = vm.threads[id];
    thread.id = id;
    thread.object = object;
    thread.stack.setLimit(vm.options.stackSize);
    makeReady(vm, id);
    return thread;
}

void removeCurrentThread(Vm& vm)
{
    vm.heap.retire(vm.thread().tlab);
    vm.threads.erase(vm.schedule.current);
}

void block(Vm& vm, Wait reason, std::optional<i64> deadline, Ref awaitedObject)
{
    Thread& thread = vm.thread();
    thread.wait = reason;
    thread.deadline = deadline;
    thread.awaitedObject = awaitedObject;
    if (deadline)
        vm.schedule.timers.emplace(*deadline, thread.id);
    if (vm.schedule.blocked[raw(reason)]++ == 0 && reason == Wait::Input)
        vm.schedule.nextInputPoll = vm.steps + inputPollInterval;
    publishStatus(vm, thread);
}

void reblock(Vm& vm, Thread& thread, Wait reason)
{
    cancelTimer(vm, thread);
    --vm.schedule.blocked[raw(thread.wait)];
    vm.schedule.blocked[raw(reason)] += reason == Wait::None ? 0 : 1;
    thread.wait = reason;
    publishStatus(vm, thread);
}

void wake(Vm& vm, Thread& thread)
{
    if (thread.wait == Wait::None)
        return;
    thread.awaitedObject = Ref::Null;
    reblock(vm, thread, Wait::None);
    if (thread.id != vm.schedule.current)
        makeReady(vm, thread.id);
}

void wakeAll(Vm& vm, Wait reason)
{
    if (!vm.schedule.anyWaitsFor(reason))
        return;
    for (auto& [id, thread] : vm.threads)
        if (thread.wait == reason)
            wake(vm, thread);
}

void yield(Vm& vm)
{
    vm.schedule.sliceEnd = vm.steps;
}

Step nextSchedulingPoint(const Vm& vm)
{
    const Schedule& schedule = vm.schedule;
    Step point = schedule.ready.empty() ? std::numeric_limits<Step>::max() : schedule.sliceEnd;
    if (!schedule.timers.empty())
        point = std::min<Step>(point, std::max<i64>(schedule.timers.begin()->first - schedule.clockOffset, 0));
    return schedule.anyWaitsFor(Wait::Input) ? std::min(point, schedule.nextInputPoll) : point;
}

bool reschedule(Vm& vm)
{
    Schedule& schedule = vm.schedule;
    while (!schedule.timers.empty() && schedule.timers.begin()->first <= nanoTime(vm))
        wake(vm, vm.thread(schedule.timers.begin()->second));
    if (schedule.anyWaitsFor(Wait::Input) && vm.steps >= schedule.nextInputPoll) {
        schedule.nextInputPoll = vm.steps + inputPollInterval;
        if (vm.host.pollInput(vm.steps))
            wakeAll(vm, Wait::Input);
    }
    if (!schedule.ready.empty() && (!currentCanRun(vm) || vm.steps >= schedule.sliceEnd))
        switchThread(vm);
    return currentCanRun(vm);
}

std::optional<i64> nextWakeUp(const Vm& vm)
{
    const auto& timers = vm.schedule.timers;
    const bool anyMatters = std::any_of(timers.begin(), timers.end(),
                                        [&](const auto& timer) { return !isHousekeeping(vm.thread(timer.second)); });
    return anyMatters ? std::optional(timers.begin()->first) : std::nullopt;
}

} // namespace glass
