// What -verbose:class, -verbose:gc and -Xlog print on standard output, in the format of HotSpot's unified logging.
#pragma once

#include "session/CommandLine.h"

#include <chrono>
#include <utility>

namespace glass {

struct Vm;

class VerboseLog final : public Observer {
public:
    enum class Destination : u8 { StandardOutput, Kept };

    // Starts with the classes of the boot.
    VerboseLog(const Vm& vm, const SessionOptions& options, Destination destination);

    EventTypes types() const;
    void observe(const Event& event) override;
    // At the end of the run.
    void finish();
    // The run has gone back, and will load its later classes anew.
    void forgetFuture();
    // What has been kept since the last time.
    std::string take() { return std::exchange(kept_, {}); }

private:
    void print(std::string_view text);
    // Those loaded since the last time, so that none is missed by listening in Scope::Own.
    void listNewClasses();
    // In real seconds: on the virtual clock a collection takes no time.
    double uptime() const;

    const Vm& vm_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    Destination destination_;
    std::string kept_;
    bool listsClasses_;
    size_t nextClass_ = 1;
    std::optional<GcLog> gcLog_;
};

} // namespace glass
