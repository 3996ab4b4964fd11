// The life of a thread, and the java.lang.Thread object that stands for it.
#pragma once

#include "runtime/NativeCall.h"

namespace glass {

// Null unless the thread has been started and has not ended.
Thread* threadOf(Vm& vm, Ref object);
std::string nameOf(const Vm& vm, const Thread& thread);

// Thread.start0.
void startThread(Vm& vm, Ref object);

// Gives the current thread, which the VM created for itself, an object, by calling its constructor. The caller then
// calls publishStatus.
void attachThread(NativeCall& call, u32 nextStage, Ref group, std::string_view name);

// The bits of Thread.threadStatus.
i32 statusOf(const Thread& thread);
// Tells the object what Thread.getState should say.
void publishStatus(Vm& vm, const Thread& thread);

// Makes the current bottom task go on as any thread does once its run method has completed, perhaps by `thrown`.
void finishAsThread(NativeCall& call, Ref thrown);

// Ends the VM, and with it every thread.
void halt(NativeCall& call, i32 status);

bool isInterrupted(const Vm& vm, const Thread& thread);
// Throws InterruptedException, and clears the flag, if the current thread has been interrupted.
void throwIfInterrupted(Vm& vm, GuestException::Argument message = {});

} // namespace glass
