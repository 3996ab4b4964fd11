// Verification by type checking (JVMS 4.10.1): one pass from the first instruction to the last. Wherever paths meet,
// the StackMapTable declares a frame, and each path need only arrive with types that are assignable to it.
#pragma once

#include "classfile/verifier/TypeLog.h"

namespace glass {

// `starts` comes from the static constraints. Throws Violation, and `pc` then says where. `log` may be null.
void checkTypes(const MethodInfo& method, const std::vector<bool>& starts, TypeSystem& types, u32& pc, TypeLog* log);

} // namespace glass
