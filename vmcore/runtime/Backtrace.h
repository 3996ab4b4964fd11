// Stack traces: the frames that Java code is shown, and the form in which a Throwable keeps them.
#pragma once

#include "runtime/Class.h"
#include "runtime/Thread.h"

namespace glass {

struct Vm;

struct CodeLocation {
    const Method* method;
    u16 pc;
};

// Innermost first, without tasks and hidden frames, and at most 1024 as in HotSpot.
std::vector<CodeLocation> visibleFrames(std::span<const Frame> frames);

void fillInStackTrace(Vm& vm, Ref throwable);
// Reads Throwable.backtrace.
std::vector<CodeLocation> locationsIn(const Vm& vm, Ref backtrace);
// Whether the frame that the backtrace was taken in is its first, rather than a hidden one.
bool startsAtThrowingFrame(const Vm& vm, Ref backtrace);

// Fills in a java.lang.StackTraceElement.
void describeLocation(Vm& vm, Ref element, CodeLocation location);

// A frame of the JDK's reflection or method handles, which "who called me?" looks past.
bool isCallMachinery(const Method& method);

} // namespace glass
