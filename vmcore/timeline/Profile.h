// The curves of the timeline bar: call depth and heap use, sampled as the run goes. A run of any length keeps a bounded
// number of samples, spread evenly over its steps.
#pragma once

#include "base/Types.h"

#include <vector>

namespace glass {

struct Vm;

struct Sample {
    Step step = 0;
    u32 depth = 0; // the program's own frames on the running thread's stack
    ThreadId thread = ThreadId::None;
    u64 heapUsed = 0;
    u64 heapCapacity = 0;
    bool operator==(const Sample&) const = default;
};

Sample sampleOf(const Vm& vm);

class Profile {
public:
    static constexpr size_t limit = 4096;

    // Takes a sample, unless there is one nearby.
    void consider(const Vm& vm);
    void dropAfter(Step step);

    // By ascending step.
    const std::vector<Sample>& samples() const { return samples_; }
    // Changes whenever the samples do.
    u64 revision() const { return revision_; }

private:
    std::vector<Sample> samples_;
    Step spacing_ = 1; // no two samples are nearer
    u64 revision_ = 0;
};

} // namespace glass
