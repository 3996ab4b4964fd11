// What a source file declares and mentions, read from its tokens alone (JLS 3). That is enough to give javac the right
// files under the right names. Judging the program is left to javac.
#pragma once

#include <set>
#include <string>
#include <vector>

namespace glass {

struct SourceOutline {
    explicit SourceOutline(std::string_view text);

    // a.b.C for C in package a.b.
    std::string qualified(const std::string& type) const { return package.empty() ? type : package + "." + type; }

    std::string package;
    std::vector<std::string> types; // top-level, in order
    std::string publicType;
    bool isCompact = false; // it has methods outside any class, and so declares one named after the file (JLS 7.3)

    std::set<std::string> names;    // dotted names as written: Student, a.b.Util.max
    std::set<std::string> literals; // strings that could be a class's name
    std::set<std::string> imported; // the simple names of single-type imports
    std::vector<std::string> importedPackages;
};

// Roughly JLS 3.8: anything outside ASCII counts as a letter.
bool isJavaIdentifier(std::string_view text);

} // namespace glass
