// What a guest may ask about the process and the machine that it runs in. It is read once, so a replay sees the same.
#pragma once

#include "base/Types.h"

#include <array>
#include <string>
#include <vector>

namespace glass {

struct HostSettings;

struct Surroundings {
    static constexpr i64 processId = 4242;
    // Threads are green, but libraries size their pools by this and expect more than one.
    static constexpr i32 processors = 4;
    static constexpr std::string_view temporaryFolder = "/tmp/glassvm-guest";

    explicit Surroundings(const HostSettings& settings);

    i64 startTime = 0;                    // nanoseconds since 1970
    std::string workingFolder;            // absolute, with links resolved
    std::vector<std::string> environment; // NAME=value
    std::string userName = "?", userHome = "?", groupName = "?";
    u32 userId = 0, groupId = 0;
    std::vector<u32> groups; // with groupId
    std::string osName, osVersion;
    std::string timeZone;                                // "Asia/Shanghai", or empty if unknown
    i64 utcOffset = 0;                                   // seconds
    std::string messageLocale = "C", formatLocale = "C"; // "zh_CN.UTF-8"
    // These two are the process's own only where writes go through. Everywhere else a program takes the same steps,
    // whatever its console is.
    std::string encoding = "UTF-8";
    std::array<bool, 3> isTerminal{}; // stdin, stdout, stderr
};

} // namespace glass
