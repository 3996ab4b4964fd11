// Loading constraints (JVMS 5.3.4). Where code of two loaders passes a value across, both must mean the same class by
// its type's name, or one could treat the other's object as something it is not.
#pragma once

#include "runtime/Class.h"

namespace glass {

struct Vm;

// Ties the two loaders together for every class that the descriptor names. Throws LinkageError, which starts with
// `occasion`, if they already disagree.
void imposeConstraints(Vm& vm, std::string_view descriptor, LoaderId first, LoaderId second, std::string_view occasion,
                       std::string_view memberName);

// Throws LinkageError if `loader` must mean another class by this one's name.
void checkConstraints(const Vm& vm, LoaderId loader, const Class& type);
// Makes `loader` an initiating loader of `type`, which has passed that check.
void recordInitiatingLoader(Vm& vm, LoaderId loader, const Class& type);

void dropDeadLoadersFromConstraints(Vm& vm);

} // namespace glass
