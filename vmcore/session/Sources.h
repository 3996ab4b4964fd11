// Finds the text that a class was compiled from.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace glass {

struct SourceText {
    std::string path;               // where it was found, for showing
    std::vector<std::string> lines; // UTF-8, without their ends; line 1 is the first
};

class Jdk;
struct Program;

// Safe to use from several threads.
class Sources {
public:
    Sources(const Program& program, std::shared_ptr<const Jdk> jdk, std::string encoding);
    ~Sources();

    // `file` is as in SourcePosition: com/example/Tour.java. Null if there is no such source. A program that we
    // compiled gives its text as it was compiled, whatever has become of the file since.
    std::shared_ptr<const SourceText> find(const std::string& file) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace glass
