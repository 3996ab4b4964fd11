// A JDK's lib/modules: every class and resource of its library in one file, in the jimage format. The file is mapped,
// and names are found through its own perfect hash table, so opening it reads next to nothing.
#pragma once

#include "base/Types.h"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace glass {

// Both are views into the image.
struct ImageClass {
    std::span<const u8> bytes;
    std::string_view module;
};

// Everything here throws InputError if the image turns out to be damaged or compressed.
class JdkImage {
public:
    explicit JdkImage(std::string path);

    const std::string& path() const { return path_; }
    std::span<const u8> bytes() const { return bytes_; }

    // In whichever module has it.
    std::optional<ImageClass> findClass(std::string_view internalName) const;
    // `name` is "/module/folder/file.extension".
    std::optional<std::span<const u8>> findResource(std::string_view name) const;
    // Sorted internal names, without module-info.
    std::vector<std::string> classesOf(std::string_view module) const;

private:
    struct Location;
    Location locationAt(u32 index) const;
    std::string_view stringAt(u64 offset) const;
    std::span<const u8> contentsOf(const Location& location) const;
    void require(bool holds, const char* problem) const;

    std::string path_;
    std::shared_ptr<void> mapping_;
    std::span<const u8> bytes_;
    u32 tableLength_ = 0;
    std::span<const u8> redirects_, offsets_, locations_, strings_, resources_;
};

} // namespace glass
