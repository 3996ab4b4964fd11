// What -verbose:class, -verbose:gc and -Xlog print on standard output, in the format of HotSpot's unified logging.
#pragma once

#include "session/CommandLine.h"

#include <chrono>

namespace glass {

struct Vm;

class VerboseLog final : public Observer {
public:
    // Starts with the classes of the boot.
    VerboseLog(const Vm& vm, const SessionOptions& options);

    EventTypes types() const;
    void observe(const Event& event) override;
    // At the end of the run.
    void finish();

private:
    // Those loaded since the last time, so that none is missed by listening in Scope::Own.
    void listNewClasses();
    // In real seconds: on the virtual clock a collection takes no time.
    double uptime() const;

    const Vm& vm_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    bool listsClasses_;
    size_t nextClass_ = 1;
    std::optional<GcLog> gcLog_;
};

} // namespace glass
