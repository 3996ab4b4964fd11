// Loading constraints (JVMS 5.3.4). Where code of two loaders passes a value across, both must mean the same class by
// its type's name, or one could treat the other's object as something it is not.
#pragma once

#include "runtime/Class.h"

namespace glass {

struct Vm;

// Each ties two loaders together for every class in a member's descriptor, and throws LinkageError if they already
// disagree: those of a member and of a class that refers to it, or those of two methods that `type` has.
void imposeConstraints(Vm& vm, const Class& referrer, const Field& field);
void imposeConstraints(Vm& vm, const Class& referrer, const Method& method);
void imposeConstraints(Vm& vm, const Class& type, const Method& overrider, const Method& overridden);

// Throws LinkageError if `loader` must mean another class by this one's name.
void checkConstraints(const Vm& vm, LoaderId loader, const Class& type);
// Makes `loader` an initiating loader of `type`, which has passed that check.
void recordInitiatingLoader(Vm& vm, LoaderId loader, const Class& type);

void dropDeadLoadersFromConstraints(Vm& vm);

} // namespace glass
