// The constants that only Java code can resolve: method types, method handles (JVMS 5.4.3.5), dynamically-computed
// constants and call sites (5.4.3.6), and calls of signature-polymorphic methods. The JDK's MethodHandleNatives does
// the work; for a call it gives back an ordinary static method, the invoker, and an appendix to pass as a last
// argument.
#pragma once

#include "runtime/ClassState.h"

namespace glass {

struct Vm;

// Starts the work for a constant pool entry, and throws Suspended.
[[noreturn]] void linkInJava(Vm& vm, const Class& referrer, u16 index);

// Each invokedynamic instruction is a call site of its own, even if it shares its constant with another.
Resolution resolveCallSite(Vm& vm, const Method& method, u16 pc, u16 index);

// The signature-polymorphic methods from which the JDK builds its invokers. They take no frame: each finds a method
// from one of its arguments and enters that.
enum class Dispatcher : u8 {
    None,
    InvokeBasic,    // the receiver is a method handle: enter its lambda form
    LinkToDirect,   // pop a MemberName, and enter its method
    LinkToSelected, // pop a MemberName, and select its method for the receiver
};
Dispatcher dispatcherOf(const Method& method);

} // namespace glass
