// A class's mirror is its java.lang.Class object. As in HotSpot, it also holds the class's static fields.
#pragma once

#include "runtime/Class.h"

namespace glass {

struct Vm;

Ref mirrorOf(const Vm& vm, const Class& type);
// Throws NullPointerException for null.
const Class& mirroredClass(const Vm& vm, Ref mirror);

// Gives a new class its mirror.
void createMirror(Vm& vm, const Class& type, Ref protectionDomain = Ref::Null);
// Its java.lang.Module; null for the classes that are loaded before java.base is defined.
Ref moduleObjectOf(const Vm& vm, const Class& type);

// What Class.getModifiers returns.
u16 modifiersOf(const Class& type);

} // namespace glass
