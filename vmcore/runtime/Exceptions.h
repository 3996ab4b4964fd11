// Throwing and catching (JVMS 2.10).
#pragma once

#include "runtime/Class.h"
#include "runtime/GuestException.h"

namespace glass {

struct Vm;

// Searches the current thread's frames for a handler, popping those that have none.
void throwException(Vm& vm, Ref exception);

// Whether an exception of this class, thrown now, would come to a frame of the program's own code.
bool wouldReachOwnCode(const Vm& vm, const Class& thrown);

// Starts the task that constructs the exception and then throws it.
void throwNew(Vm& vm, const GuestException& exception);

// A Throwable as its constructor would leave it, but with no stack trace, made without running Java.
Ref newThrowable(Vm& vm, const Class& type, std::optional<std::string_view> message, Owner owner = Owner::Library);

// "java.lang.Error: message", without running Java.
std::string describeThrowable(const Vm& vm, Ref exception);

} // namespace glass
