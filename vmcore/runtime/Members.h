// The fields and methods of a class that is being derived, and what the heap must know of them.
#pragma once

#include "runtime/Class.h"

namespace glass {

struct Vm;

// These need the class's file, name, loader and superclass to be set.
void addFields(const Vm& vm, Class& type);
void addMethods(const Vm& vm, Class& type);

} // namespace glass
