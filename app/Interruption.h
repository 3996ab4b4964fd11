// Ctrl+C ends the process at once, with no destructor run, so the guest's temporary folder must be removed there.
#pragma once

namespace glass {

class RealFiles;

// While it lives, a signal that asks the process to end removes the folder first. There can be one at a time.
class InterruptionGuard {
public:
    explicit InterruptionGuard(const RealFiles& files);
    ~InterruptionGuard();
};

} // namespace glass
