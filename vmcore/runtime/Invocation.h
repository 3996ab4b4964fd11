// Pushing and popping frames (JVMS 2.6) in the general case. The interpreter does the common case for itself.
#pragma once

#include "runtime/Class.h"
#include "runtime/Thread.h"

namespace glass {

struct Vm;

// A callee's frame has the flags `(caller's & inherited) | given`.
struct EntryFlags {
    u16 inherited;
    u16 given;
};
EntryFlags entryFlagsOf(const Method& method);

// Slots are named by 16 bits, so a larger frame overflows any stack.
inline constexpr u32 largestFrame = 0xFFFF;

// The arguments are already in the slots from `base`. Throws StackOverflowError and AbstractMethodError.
void pushFrame(Vm& vm, const Method& method, u32 base);

// Tells those who watch that the top frame has just been pushed.
void announceEntry(Vm& vm);

// What a synchronized method locks: its receiver, or its class's mirror.
Ref lockOf(const Vm& vm, const Method& method, const Slot* locals);
// Enters the monitor of a frame that NeedsLock, or blocks the thread.
void lockFrame(Vm& vm);

// Normal completion of the top frame (JVMS 2.6.4).
void returnFromFrame(Vm& vm, Slot result);
// Abrupt completion (JVMS 2.6.5).
void discardFrame(Vm& vm);
// Lets the top frame go on, now that its callee has returned and left the result where its own slots began.
void resumeCaller(Thread& thread, const Frame& callee);

// Runs the top frame, a native method or a task, until it returns, calls or blocks.
void runNativeFrame(Vm& vm);

} // namespace glass
