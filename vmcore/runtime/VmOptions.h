#pragma once

#include "heap/HeapOptions.h"

#include <string>
#include <utility>
#include <vector>

namespace glass {

struct VmOptions {
    std::string classPath; // as java.class.path has it; with `mainIsJar`, the jar
    std::string mainClass; // binary name; unused with `mainIsJar`
    bool mainIsJar = false;
    std::vector<std::string> arguments;
    std::vector<std::string> flags; // those of java's options that were given, for a program that asks

    std::vector<std::pair<std::string, std::string>> properties; // -D, in order
    // -ea and -da, in order: a class, a package ending in "...", or empty for all of the program's classes.
    std::vector<std::pair<std::string, bool>> assertions;
    bool systemAssertions = false; // -esa

    HeapOptions heap;
    u64 stackSize = 1 * MiB; // -Xss, at most maxStackSize
    u64 seed = 0;            // 0 schedules by time slice

    static constexpr u64 maxStackSize = 1 * GiB;
};

} // namespace glass
