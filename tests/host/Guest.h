#pragma once

#include "host/Files.h"
#include "host/Host.h"

namespace glass {

// A host, used as a guest's natives use it.
struct Guest {
    explicit Guest(HostSettings settings, std::shared_ptr<const Jdk> jdk = Jdk::find());

    std::string read(int descriptor, u64 length);
    void write(int descriptor, std::string_view text);
    std::string readFile(const std::string& path);
    void writeFile(const std::string& path, std::string_view text);
    u64 digest() const;

    Host host;
    Files files;
};

// 0 if it succeeds.
template <typename Action>
int errorOf(Action action)
{
    try {
        action();
        return 0;
    } catch (const FileError& error) {
        return error.code;
    }
}

} // namespace glass
