// Timing for the benchmarks, by the clock and by the processor: only the second means much on a busy computer.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <sys/resource.h>
#include <vector>

namespace glass::test {

// Of this process and the children that it has waited for.
inline double processorMillis()
{
    double millis = 0;
    for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage usage{};
        getrusage(who, &usage);
        for (const timeval time : {usage.ru_utime, usage.ru_stime})
            millis += static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
    }
    return millis;
}

struct Millis {
    double real;
    double processor;
};

inline Millis millisOf(const std::function<void()>& work)
{
    const double used = processorMillis();
    const auto began = std::chrono::steady_clock::now();
    work();
    return {std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count(),
            processorMillis() - used};
}

inline void report(
    std::string_view what, int rounds, const std::function<void()>& work, const std::function<void()>& prepare = [] {})
{
    std::vector<double> real;
    std::vector<double> processor;
    for (int round = 0; round < rounds; ++round) {
        prepare();
        const Millis millis = millisOf(work);
        real.push_back(millis.real);
        processor.push_back(millis.processor);
    }
    std::ranges::sort(real);
    std::ranges::sort(processor);
    fmt::print("{:<52}{:8.2f} ms, worst {:7.2f}; of processor time {:7.2f}, worst {:.2f}\n", what,
               real[real.size() / 2], real.back(), processor[processor.size() / 2], processor.back());
    std::fflush(stdout);
}

} // namespace glass::test
