#pragma once

#include "classfile/ClassFile.h"

namespace glass {

// The message of a NullPointerException that the instruction at `pc` raised, in HotSpot's words (JEP 358):
//     Cannot invoke "String.length()" because "name" is null
// There is none if that instruction raises no such exception, as when the program constructs one itself.
std::optional<std::string> describeNullPointer(const MethodInfo& method, u32 pc);

} // namespace glass
