// A jar as GlassVM itself reads it, to find a program's main class or to show its classes. The guest's class loaders
// read jars in Java.
#pragma once

#include "base/Types.h"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace glass {

// Everything here throws an InputError that names the file if it is unreadable or damaged.
class Jar {
public:
    static constexpr u64 maxEntrySize = 256 * MiB;

    explicit Jar(std::string path);

    // The names of its files, sorted.
    std::vector<std::string> entries() const;
    std::optional<std::vector<u8>> read(std::string_view entry) const;

    // From the manifest's main section. Names ignore case.
    std::optional<std::string> attribute(std::string_view name) const;
    std::optional<std::string> mainClass() const { return attribute("Main-Class"); }
    // The manifest's Class-Path as absolute paths, which need not exist.
    std::vector<std::string> classPath() const;

private:
    struct Position {
        u64 offset, number;
    };

    std::string path_;
    std::shared_ptr<void> zip_;
    std::map<std::string, Position, std::less<>> entries_;
};

} // namespace glass
