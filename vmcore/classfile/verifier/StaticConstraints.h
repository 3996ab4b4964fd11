// The static constraints on code (JVMS 4.9.1): what can be checked of each instruction without knowing any types.
#pragma once

#include "classfile/ClassFile.h"

namespace glass {

// Returns, by pc, whether an instruction starts there. Throws Violation, and `pc` then says where.
std::vector<bool> checkStaticConstraints(const MethodInfo& method, u32& pc);

} // namespace glass
