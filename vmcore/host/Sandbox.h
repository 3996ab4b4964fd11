// What a guest may touch. It judges absolute paths whose links and ".." have been resolved, so neither leads out.
#pragma once

#include <string>
#include <vector>

namespace glass {

struct HostSettings;

class Sandbox {
public:
    Sandbox(const std::string& jdkHome, const std::string& workingFolder, const HostSettings& settings);

    bool mayWrite(std::string_view path) const;
    bool mayRead(std::string_view path) const;
    // Whether it is on the way to something readable. The guest may learn that such a folder exists, and no more.
    bool isOnTheWay(std::string_view path) const;
    // Whether a link there is one of those that make up the JDK, so that its target counts as part of it.
    bool trustsLinkAt(std::string_view path) const;

private:
    void allowClassPathEntry(const std::string& path);

    std::string jdkHome_;
    std::vector<std::string> writable_;
    std::vector<std::string> readable_;  // with the writable ones
    std::vector<std::string> waypoints_; // links and missing entries of the class path
};

} // namespace glass
