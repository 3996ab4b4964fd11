// The loop that makes a Vm go. It looks at the current thread's top frame and does the one thing that comes next:
// switch thread, take a lock, run a native, or hand the frame to the handlers for as many steps as nobody needs to see.
#pragma once

#include "engine/CodeCache.h"
#include "engine/Machine.h"

#include <atomic>

namespace glass {

class Engine {
public:
    explicit Engine(Vm& vm) : vm_(vm) {}

    Outcome run(Step until);
    void stopSoon() { until_ = 0; }

    CodeCache& cache() { return cache_; }

private:
    Outcome runUntilThrown();
    std::optional<Outcome> idle();
    // Runs the top frame's bytecode, to step `limit` at most. False if the observer stopped it.
    bool interpret(Thread& thread, Step limit);
    Exit execute(Thread& thread, Translation& translation, Step budget);
    void prepareContext(Thread& thread);
    void takeSlowPath(Thread& thread, const Translation& translation);
    void clearCache();

    Vm& vm_;
    CodeCache cache_;
    RunContext context_{};
    std::atomic<Step> until_ = 0;
    u16 watchedFlags_ = 0; // frames with any of these go one instruction at a time
};

} // namespace glass
