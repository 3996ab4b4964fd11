// Monitors (JVMS 2.11.10, JLS 17.1 and 17.2). An object has an entry here only while it is locked or waited on; its
// mark word then holds the entry's index.
#pragma once

#include "base/Types.h"

#include <optional>
#include <vector>

namespace glass {

struct Thread;
struct Vm;

struct Monitor {
    Ref object = Ref::Null; // null in a free entry
    ThreadId owner = ThreadId::None;
    u32 count = 0;
    u32 waiters = 0; // threads inside Object.wait, in the wait set or on their way back
    std::vector<ThreadId> entryQueue;
    std::vector<ThreadId> waitSet;
};

struct MonitorTable {
    std::vector<Monitor> entries;
    std::vector<u32> free;
};

const Monitor* monitorOf(const Vm& vm, Ref object);
bool holdsMonitor(const Vm& vm, ThreadId thread, Ref object);

// For the interpreter: each does the whole job if no other thread is involved, or else nothing.
bool tryEnterMonitor(Vm& vm, ThreadId thread, Ref object);
bool tryExitMonitor(Vm& vm, ThreadId thread, Ref object);

// If another thread owns it, blocks the current one and returns false; the caller tries again when it next runs.
bool enterMonitor(Vm& vm, Ref object);
void exitMonitor(Vm& vm, Ref object);

// The halves of Object.wait: the first returns the count that the second restores, once it returns true.
u32 beginWait(Vm& vm, Ref object, std::optional<i64> deadline);
bool endWait(Vm& vm, Ref object, u32 count);

void notifyOne(Vm& vm, Ref object);
void notifyAll(Vm& vm, Ref object);

// For a thread that ends with monitors held, which javac's code never does.
void releaseMonitorsOf(Vm& vm, ThreadId thread);

} // namespace glass
