#include "timeline/Breakpoints.h"

#include "timeline/Probes.h"

#include <algorithm>

namespace glass {

void HitTally::note(Step step, u64 count)
{
    const auto after = counts_.upper_bound(step);
    const auto before = std::prev(after);
    // The last is where counting will go on from, so it moves along until it is far enough from the one before.
    if (step - before->first < spacing_) {
        if (after != counts_.end())
            return;
        if (before != counts_.begin() && before->first - std::prev(before)->first < spacing_)
            counts_.erase(before);
    }
    counts_.insert_or_assign(after, step, count);
    while (counts_.size() > limit) {
        spacing_ = std::max<Step>(2 * spacing_, 2);
        for (auto entry = std::next(counts_.begin()); std::next(entry) != counts_.end();)
            entry = entry->first - std::prev(entry)->first < spacing_ ? counts_.erase(entry) : std::next(entry);
    }
}

void HitTally::pin(Step step, u64 count)
{
    note(step, count);
    pinned_ = {step, count};
}

void HitTally::dropAfter(Step step)
{
    pinned_ = {};
    counts_.erase(counts_.upper_bound(step), counts_.end());
}

std::pair<Step, u64> HitTally::knownAt(Step step) const
{
    const auto after = counts_.upper_bound(step);
    const std::pair<Step, u64> before = *std::prev(after);
    const auto [known, count] = pinned_.first <= step ? std::max(before, pinned_) : before;
    return {after != counts_.end() && after->second == count ? step : known, count};
}

void Breakpoints::set(std::vector<Breakpoint> breakpoints)
{
    std::vector<HitTally> tallies;
    for (const Breakpoint& breakpoint : breakpoints) {
        const auto old = std::ranges::find(breakpoints_, breakpoint.trigger, &Breakpoint::trigger);
        tallies.push_back(old != breakpoints_.end() ? tallies_[old - breakpoints_.begin()] : HitTally());
    }
    breakpoints_ = std::move(breakpoints);
    tallies_ = std::move(tallies);
}

void Breakpoints::forgetFuture()
{
    // The present instruction goes too, since something else may come before it.
    for (HitTally& tally : tallies_)
        tally.dropAfter(std::max<Step>(player_.now(), 1) - 1);
}

Breakpoints::Indexes Breakpoints::enabled() const
{
    Indexes indexes;
    for (size_t index = 0; index < breakpoints_.size(); ++index)
        if (breakpoints_[index].enabled)
            indexes.push_back(index);
    return indexes;
}

void Breakpoints::scan(const Indexes& indexes, Step begin, Step end, const Searcher::Judge& stops, bool hurries)
{
    struct Counter {
        u64 hits;
        Step latest; // the step of the last of them
        bool isExact;
    };
    std::vector<Probe> probes;
    std::vector<Counter> counters;
    for (const size_t index : indexes) {
        probes.push_back(probeFor(player_.vm(), breakpoints_[index].trigger));
        const auto [known, hits] = tallies_[index].knownAt(begin);
        counters.push_back({hits, begin, known == begin});
    }
    const auto noteCount = [&](size_t probe, Step step) {
        const Counter& counter = counters[probe];
        if (!counter.isExact || step < counter.latest)
            return false;
        tallies_[indexes[probe]].note(counter.latest, counter.hits);
        tallies_[indexes[probe]].note(step, counter.hits);
        return true;
    };
    const auto take = [&](Hit hit) {
        noteCount(hit.probe, hit.at - 1);
        Counter& counter = counters[hit.probe];
        counter.latest = hit.at;
        hit.probe = indexes[hit.probe];
        return breakpoints_[hit.probe].stopsAtHit(++counter.hits) && stops(hit);
    };
    const auto noteCounts = [&](Step step) {
        for (size_t probe = 0; probe < probes.size(); ++probe)
            if (noteCount(probe, step))
                tallies_[indexes[probe]].pin(step, counters[probe].hits);
    };

    player_.goTo(begin);
    try {
        searcher_.scan(end, probes, take, hurries);
    } catch (const Cancelled&) {
        noteCounts(std::max<Step>(player_.now(), 1) - 1);
        throw;
    }
    noteCounts(player_.lastWholeStep());
}

void Breakpoints::count(const Indexes& indexes, Step step)
{
    for (const size_t index : indexes) {
        if (const Step known = tallies_[index].knownAt(step).first; known < step) {
            player_.expect(known, step);
            scan({index}, known, step, [](const Hit&) { return false; }, true);
        }
    }
}

void Breakpoints::countForConditions(Step step)
{
    Indexes indexes = enabled();
    std::erase_if(indexes, [&](size_t index) { return breakpoints_[index].stopsAtEveryHit(); });
    count(indexes, step);
}

void Breakpoints::countUpTo(Step step, Step budget)
{
    Indexes indexes = enabled();
    std::erase_if(indexes, [&](size_t index) { return step - tallies_[index].knownAt(step).first > budget; });
    count(indexes, step);
}

std::vector<std::optional<u64>> Breakpoints::countsAt(Step step) const
{
    std::vector<std::optional<u64>> counts;
    for (const HitTally& tally : tallies_) {
        const auto [known, hits] = tally.knownAt(step);
        counts.push_back(known == step ? std::optional(hits) : std::nullopt);
    }
    return counts;
}

std::optional<Hit> Breakpoints::next()
{
    const Step present = player_.lastWholeStep();
    try {
        const Player::Detour detour(player_, {});
        countForConditions(present);
    } catch (const Cancelled&) {
        const Player::Detour detour(player_, Player::uncancellable);
        player_.goTo(present);
        throw;
    }
    player_.expect(present, present);
    std::optional<Hit> first;
    const auto take = [&](const Hit& hit) {
        first = first.value_or(hit);
        return true;
    };
    scan(enabled(), present, lastPossibleStep, take, false);
    return first;
}

std::optional<Hit> Breakpoints::previous(Step end, const Searcher::Judge& counts)
{
    std::optional<Hit> last;
    const auto take = [&](const Hit& hit) {
        if (counts(hit))
            last = hit;
        return false;
    };
    countForConditions(end);
    searcher_.walkBack(end, 0, [&](Step from, Step to) {
        countForConditions(from);
        player_.expect(end, 0);
        player_.noteProgress(to);
        scan(enabled(), from, to, take, true);
        return last.has_value();
    });
    return last;
}

} // namespace glass
