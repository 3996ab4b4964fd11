// From what the user names, be it a source file, a class file, a jar or a class, to what the launcher needs.
#pragma once

#include "session/CommandLine.h"
#include "session/SourceSet.h"

namespace glass {

class Jdk;

struct Program {
    std::string title;
    std::string folder;    // of its file; empty if it was named by its class
    std::string classPath; // absolute entries; with `isJar`, the jar
    std::string mainClass;
    bool isJar = false;
    std::vector<SourceFile> sources; // if we compiled it
};

// Compiles it if it is source. Throws InputError.
Program resolveProgram(const SessionOptions& options, const Jdk& jdk);

} // namespace glass
