// The one program that runs outside the VM: the JDK's compiler.
#pragma once

#include "base/Check.h"
#include "session/SourceSet.h"

namespace glass {

class Jdk;

// Its text is javac's messages, in which the files have the user's names.
struct CompileError : InputError {
    using InputError::InputError;
};

// The folder of the compiled classes, which is in the cache. `classPath` has absolute entries, or is empty.
std::string compile(const SourceSet& sources, const Jdk& jdk, const std::string& classPath);

} // namespace glass
