// Continuing to breakpoints, in both directions, and counting their hits.
//
// A hit's number counts from the start of the run, and finding it takes a replay from there. So counts are remembered
// at some steps, and the count at any other is replayed from the nearest of those before it.
#pragma once

#include "timeline/Searcher.h"

#include <map>

namespace glass {

// What is known of one breakpoint's hits.
class HitTally {
public:
    // There are `count` hits up to and including `step`.
    void note(Step step, u64 count);
    // The same, and it is certain to be kept until the next such call.
    void pin(Step step, u64 count);
    void dropAfter(Step step);
    // The latest step, up to `step`, whose count is known; and that count.
    std::pair<Step, u64> knownAt(Step step) const;

private:
    // Any of them may be dropped, which only makes a replay longer.
    static constexpr size_t limit = 1 << 15;
    std::map<Step, u64> counts_{{0, 0}};
    std::pair<Step, u64> pinned_;
    Step spacing_ = 0;
};

class Breakpoints {
public:
    explicit Breakpoints(Searcher& searcher) : searcher_(searcher), player_(searcher.player()) {}

    const std::vector<Breakpoint>& all() const { return breakpoints_; }
    bool anyEnabled() const { return !enabled().empty(); }
    // One whose trigger is unchanged keeps what has been counted.
    void set(std::vector<Breakpoint> breakpoints);
    void forgetFuture();

    // In a hit, `probe` is the index of the breakpoint. These three leave the machine anywhere.
    std::optional<Hit> next();
    std::optional<Hit> previous(Step end, const Searcher::Judge& counts);
    void countUpTo(Step step, Step budget);
    std::vector<std::optional<u64>> countsAt(Step step) const;

private:
    using Indexes = std::vector<size_t>;
    Indexes enabled() const;
    // Replays what it takes to know the counts at `step`.
    void count(const Indexes& indexes, Step step);
    // Scans (begin, end], and tells `stops` of the hits that their breakpoints stop at.
    void scan(const Indexes& indexes, Step begin, Step end, const Searcher::Judge& stops, bool hurries);
    void countForConditions(Step step);

    Searcher& searcher_;
    Player& player_;
    std::vector<Breakpoint> breakpoints_;
    std::vector<HitTally> tallies_;
};

} // namespace glass
