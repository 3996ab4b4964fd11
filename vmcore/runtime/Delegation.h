// Follows each request for a class through the loaders. Delegation is ordinary Java code, so it is traced by watching
// the methods that do it being entered and left.
#pragma once

#include "runtime/Class.h"

namespace glass {

struct Vm;

// Whether a call of this method asks a loader for the class named by its first argument.
bool answersRequests(const Method& method);

// The top frame is such a method's, and has just been pushed, or is about to be popped.
void noteRequest(Vm& vm);
void noteAnswer(Vm& vm, Ref mirror);

// Whether the current thread is loading this class (an internal name) because the program asked for it.
bool isRequestedByProgram(const Vm& vm, std::string_view name);

} // namespace glass
