// Class files as they lie on the disk, for looking at without a VM.
#pragma once

#include "host/Jar.h"

namespace glass {

class ClassPath {
public:
    // Folders and jars, separated by colons. One that cannot be read holds nothing.
    explicit ClassPath(const std::string& entries);

    // By internal name.
    std::optional<std::vector<u8>> read(std::string_view className) const;

private:
    struct Entry {
        std::string folder;
        std::optional<Jar> jar;
    };
    std::vector<Entry> entries_;
};

// These throw InputError, also for a class file that is larger than maxProgramFileSize.
std::vector<u8> readClassFile(const std::string& path);
std::vector<u8> readClassFile(const Jar& jar, const std::string& entry);
std::vector<std::string> classFilesIn(const Jar& jar);

} // namespace glass
