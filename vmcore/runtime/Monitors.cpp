#include "runtime/Monitors.h"

#include "runtime/Vm.h"

namespace glass {
namespace {

// The mark word's bits above the identity hash.
constexpr u32 indexShift = 39;
constexpr u64 belowIndex = (u64{1} << indexShift) - 1;
constexpr u64 mostMonitors = u64{1} << (64 - indexShift);

Monitor* find(Vm& vm, Ref object)
{
    return const_cast<Monitor*>(monitorOf(vm, object));
}

Monitor& attach(Vm& vm, Ref object)
{
    MonitorTable& table = vm.monitors;
    if (table.free.empty()) {
        table.free.push_back(static_cast<u32>(table.entries.size()));
        table.entries.emplace_back();
    }
    const u64 index = table.free.back();
    table.free.pop_back();
    vm.objects.setMark(object, {vm.objects.mark(object).withTag(LockTag::Thin).bits | index << indexShift});
    table.entries[index].object = object;
    return table.entries[index];
}

// As in HotSpot, a lock is thin until a second thread wants it or its owner waits.
void inflate(Vm& vm, const Monitor& monitor)
{
    vm.objects.setMark(monitor.object, vm.objects.mark(monitor.object).withTag(LockTag::Monitor));
}

void release(Vm& vm, Monitor& monitor)
{
    monitor.owner = ThreadId::None;
    monitor.count = 0;
    if (!monitor.entryQueue.empty()) {
        // The lock is not handed over: the woken thread competes for it with any that comes by first.
        Thread& next = vm.thread(monitor.entryQueue.front());
        monitor.entryQueue.erase(monitor.entryQueue.begin());
        wake(vm, next);
    } else if (monitor.waiters == 0) {
        const MarkWord mark = vm.objects.mark(monitor.object);
        vm.objects.setMark(monitor.object, {mark.withTag(LockTag::Unlocked).bits & belowIndex});
        vm.monitors.free.push_back(static_cast<u32>(mark.bits >> indexShift));
        monitor.object = Ref::Null;
    }
}

Monitor& ownedMonitor(Vm& vm, Ref object)
{
    Monitor* monitor = find(vm, object);
    if (!monitor || monitor->owner != vm.schedule.current)
        raise(error::IllegalMonitorState, "current thread is not owner");
    return *monitor;
}

// Moves the longest waiting thread to the entry queue. False if the wait set is empty.
bool notifyNext(Vm& vm, Monitor& monitor)
{
    while (!monitor.waitSet.empty()) {
        Thread& thread = vm.thread(monitor.waitSet.front());
        monitor.waitSet.erase(monitor.waitSet.begin());
        // One that a timeout or an interrupt has woken must not use up the notification (JLS 17.2.4).
        if (thread.wait != Wait::Notification)
            continue;
        thread.notified = true;
        reblock(vm, thread, Wait::Monitor);
        monitor.entryQueue.push_back(thread.id);
        return true;
    }
    return false;
}

} // namespace

const Monitor* monitorOf(const Vm& vm, Ref object)
{
    const MarkWord mark = vm.objects.mark(object);
    const u64 index = mark.bits >> indexShift;
    return mark.tag() == LockTag::Unlocked || index >= vm.monitors.entries.size() ? nullptr
                                                                                  : &vm.monitors.entries[index];
}

bool holdsMonitor(const Vm& vm, ThreadId thread, Ref object)
{
    const Monitor* monitor = monitorOf(vm, object);
    return monitor && monitor->owner == thread;
}

bool tryEnterMonitor(Vm& vm, ThreadId thread, Ref object)
{
    Monitor* monitor = find(vm, object);
    if (!monitor) {
        if (vm.monitors.free.empty() && vm.monitors.entries.size() == mostMonitors)
            return false;
        monitor = &attach(vm, object);
    } else if (monitor->owner != thread && monitor->owner != ThreadId::None) {
        return false;
    }
    monitor->owner = thread;
    ++monitor->count;
    return true;
}

bool tryExitMonitor(Vm& vm, ThreadId thread, Ref object)
{
    Monitor* monitor = find(vm, object);
    if (!monitor || monitor->owner != thread || !monitor->entryQueue.empty())
        return false;
    if (--monitor->count == 0)
        release(vm, *monitor);
    return true;
}

bool enterMonitor(Vm& vm, Ref object)
{
    if (tryEnterMonitor(vm, vm.schedule.current, object))
        return true;
    Monitor* monitor = find(vm, object);
    if (!monitor)
        raise(error::OutOfMemory, "too many objects are locked at once");
    inflate(vm, *monitor);
    monitor->entryQueue.push_back(vm.schedule.current);
    block(vm, Wait::Monitor, {}, object);
    return false;
}

void exitMonitor(Vm& vm, Ref object)
{
    if (!holdsMonitor(vm, vm.schedule.current, object))
        raise(error::IllegalMonitorState); // unlike wait and notify, HotSpot's monitorexit gives no message
    Monitor& monitor = ownedMonitor(vm, object);
    if (--monitor.count == 0)
        release(vm, monitor);
}

u32 beginWait(Vm& vm, Ref object, std::optional<i64> deadline)
{
    Monitor& monitor = ownedMonitor(vm, object);
    const u32 count = monitor.count;
    inflate(vm, monitor);
    monitor.waitSet.push_back(vm.schedule.current);
    ++monitor.waiters;
    release(vm, monitor);
    vm.thread().notified = false;
    block(vm, Wait::Notification, deadline, object);
    return count;
}

bool endWait(Vm& vm, Ref object, u32 count)
{
    std::erase(find(vm, object)->waitSet, vm.schedule.current);
    if (!enterMonitor(vm, object))
        return false;
    Monitor& monitor = *find(vm, object);
    --monitor.waiters;
    monitor.count = count;
    return true;
}

void notifyOne(Vm& vm, Ref object)
{
    notifyNext(vm, ownedMonitor(vm, object));
}

void notifyAll(Vm& vm, Ref object)
{
    Monitor& monitor = ownedMonitor(vm, object);
    while (notifyNext(vm, monitor)) {
    }
}

void releaseMonitorsOf(Vm& vm, ThreadId thread)
{
    for (Monitor& monitor : vm.monitors.entries)
        if (monitor.owner == thread)
            release(vm, monitor);
}

} // namespace glass
