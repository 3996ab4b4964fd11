// The source files that make up a program. A student's folder also holds last week's exercises, some broken and many
// with a class Student of their own, so we take only the files that the main one leads to. They are found by what they
// declare, not by what they are called.
#pragma once

#include "session/SourceOutline.h"

#include <optional>

namespace glass {

struct SourceFile {
    std::string path; // the user's
    std::string name; // where javac expects it: com/example/Main.java
    std::string text; // UTF-8
    SourceOutline outline;
    bool mustCompile = false; // else javac looks for it by name, if it needs it
};

struct SourceSet {
    std::string root;              // the folder that holds the top package, or else the main file's
    std::vector<SourceFile> files; // the main one first
};

// Throws InputError if a file cannot be read, or is not in that encoding.
SourceSet gatherSources(const std::string& mainFile, const std::string& encoding);

// The folder that holds the top package, if `folder` ends in `package` (com/example) and the result is fit to be on a
// class path. A program may read its class path, so a package's name must not lead up to the user's home or above it.
std::optional<std::string> packageRootOf(const std::string& folder, const std::string& package);

} // namespace glass
