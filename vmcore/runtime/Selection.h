// Finding methods in a class hierarchy: lookup for resolution (JVMS 5.4.3.3, 5.4.3.4), overriding (5.4.5) and
// selection (5.4.6). There are no method tables here; the engine remembers each answer.
#pragma once

#include "runtime/Class.h"

namespace glass {

const Method* lookUpMethod(const Class& type, std::string_view name, std::string_view descriptor);
const Field* lookUpField(const Class& type, std::string_view name, std::string_view descriptor);

bool canOverride(const Method& overrider, const Method& overridden);
// False if every receiver gets this very method.
bool needsSelection(const Method& resolved);

// For invokevirtual and invokeinterface. Throws AbstractMethodError or IncompatibleClassChangeError.
const Method& selectMethod(const Class& receiver, const Method& resolved);
// For invokespecial (JVMS 6.5), where `named` is the class in the method reference.
const Method& selectSpecial(const Class& current, const Class& named, const Method& resolved);

} // namespace glass
