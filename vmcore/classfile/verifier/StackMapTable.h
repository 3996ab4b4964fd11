// The frames that the compiler has declared at a method's branch targets and handlers (JVMS 4.7.4).
#pragma once

#include "classfile/verifier/TypeSystem.h"

#include <map>

namespace glass {

// The frames by pc. `starts` says where instructions start. Throws Violation.
std::map<u32, TypeFrame> readStackMapTable(const MethodInfo& method, const TypeFrame& initial,
                                           const std::vector<bool>& starts, TypeSystem& types, FlowBudget& budget);

} // namespace glass
