// Which green thread runs, and the virtual clock. Both depend only on the step count, the seed and logged input, so a
// replay schedules as the first run did.
#pragma once

#include "base/Random.h"
#include "runtime/Thread.h"

#include <deque>
#include <set>

namespace glass {

struct Vm;

struct Schedule {
    static constexpr i64 longestWait = i64{1} << 60; // 36 years, in nanoseconds: sums of it do not overflow

    ThreadId current = ThreadId::None; // it may have just blocked or ended
    std::deque<ThreadId> ready;        // the other threads that can run
    Step sliceEnd = 0;                 // when `current` gives way, if another is ready
    std::set<std::pair<i64, ThreadId>> timers;
    i64 clockOffset = 0;                             // nanoseconds that passed without steps
    std::array<u32, raw(Wait::Input) + 1> blocked{}; // how many threads, by reason
    Step nextInputPoll = 0;
    u32 lastThreadId = 0;
    bool seeded = false;
    Random random;

    bool anyWaitsFor(Wait reason) const { return blocked[raw(reason)] > 0; }
};

// Nanoseconds since the VM started. One step takes one.
i64 nanoTime(const Vm& vm);
// Nanoseconds since 1970.
i64 wallTime(const Vm& vm);
// The time `nanos` from now, which may be as far off as Long.MAX_VALUE.
i64 deadlineIn(const Vm& vm, i64 nanos);

// Creates a thread for a java.lang.Thread and queues it. The caller gives it its first frame.
Thread& createThread(Vm& vm, Ref object);
void removeCurrentThread(Vm& vm);

// Stops the current thread until wake() or the deadline.
void block(Vm& vm, Wait reason, std::optional<i64> deadline = {}, Ref awaitedObject = Ref::Null);
// Changes what a blocked thread waits for, with no deadline.
void reblock(Vm& vm, Thread& thread, Wait reason);
void wake(Vm& vm, Thread& thread);
void wakeAll(Vm& vm, Wait reason);
// Ends the current thread's time slice.
void yield(Vm& vm);

// The step at which the scheduler next has something to do.
Step nextSchedulingPoint(const Vm& vm);
// Serves timers and input, and switches thread if the current one cannot go on or has had its turn. False if no
// thread can run.
bool reschedule(Vm& vm);
// The next time at which a thread wakes by itself. The JDK's housekeeping timers count only if there is another.
std::optional<i64> nextWakeUp(const Vm& vm);

} // namespace glass
