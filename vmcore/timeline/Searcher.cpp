#include "timeline/Searcher.h"

#include <algorithm>

namespace glass {

namespace {

constexpr Step firstWindow = 1024;
constexpr Step windowGrowth = 4;
// Half a second of watching. Longer ones would save no time, and overshoot further.
constexpr Step longestWindow = 16'000'000;

} // namespace

void Searcher::scan(Step until, std::span<const Probe> probes, const Judge& suffices, bool hurries)
{
    const Vm& vm = player_.vm();
    bool isEnough = false;
    Step asked = player_.isPaused() ? player_.now() : player_.now() - 1;
    const auto ask = [&] {
        if (vm.steps <= asked || player_.isRequestedCollection(vm.steps))
            return isEnough;
        asked = vm.steps;
        const Frame& top = vm.thread().stack.top();
        for (size_t index = 0; index < probes.size(); ++index) {
            const Probe& probe = probes[index];
            if (probe.before && (probe.scope == Scope::All || top.has(Frame::Own)) && probe.before(top))
                isEnough = suffices({vm.steps, false, index}) || isEnough;
        }
        return isEnough;
    };
    const auto hear = [&](const Event& event) {
        for (size_t index = 0; index < probes.size(); ++index) {
            const Probe& probe = probes[index];
            if (probe.types.contains(event) && isInScope(vm, event, probe.scope) && probe.hears(event))
                isEnough = suffices({vm.eventStep() + 1, true, index}) || isEnough;
        }
    };

    Watch watch{.hears = hear, .hasHeardEnough = [&] { return isEnough; }, .hurries = hurries};
    for (const Probe& probe : probes) {
        watch.scope = std::max(watch.scope, probe.scope);
        watch.types = watch.types | probe.types;
        if (probe.before)
            watch.stopsHere = ask;
        if (probe.begin)
            probe.begin();
    }
    player_.play(until, watch);
    if (player_.isPaused())
        ask();
}

std::optional<Hit> Searcher::next(const Probe& probe)
{
    std::optional<Hit> first;
    const auto take = [&](const Hit& hit) {
        first = first.value_or(hit);
        return true;
    };
    scan(lastPossibleStep, {&probe, 1}, take, false);
    return first;
}

std::optional<Hit> Searcher::previous(const Probe& probe, Step end, Step floor, const Judge& counts)
{
    std::optional<Hit> last;
    walkBack(end, floor, [&](Step from, Step to) {
        player_.goTo(from);
        scan(to, {&probe, 1}, [&](const Hit& hit) {
            if (!counts || counts(hit))
                last = hit;
            return false;
        });
        return last.has_value();
    });
    return last;
}

void Searcher::walkBack(Step end, Step floor, const Stretch& stretch)
{
    player_.expect(end, floor);
    for (Step window = firstWindow; end > floor; window = std::min(window * windowGrowth, longestWindow)) {
        const Step begin = end - std::min(window, end - floor);
        player_.checkIn();
        if (stretch(begin, end))
            return;
        end = begin;
        player_.noteProgress(end);
    }
}

std::optional<Step> Searcher::bisect(Step end, const std::function<bool()>& holds, Step grain)
{
    const auto holdsAt = [&](Step step) {
        player_.checkIn();
        player_.goTo(step);
        return holds();
    };
    // What is looked for is most often recent, and going far back costs more than going a little way.
    if (!holdsAt(end))
        return {};
    Step high = end;
    Step low = 0;
    for (Step stride = firstWindow;; stride *= windowGrowth * windowGrowth) {
        low = high - std::min(stride, high);
        if (!holdsAt(low))
            break;
        high = low;
        if (low == 0)
            return 0;
    }
    while (high - low > grain) {
        const Step middle = low + (high - low) / 2;
        (holdsAt(middle) ? high : low) = middle;
    }
    return high;
}

void InstructionSet::learn(const Method& method)
{
    methods_.resize(std::max<size_t>(methods_.size(), raw(method.id) + 1));
    std::vector<bool>& chosen = methods_[raw(method.id)].emplace();
    for (const u16 pc : choose_(method)) {
        chosen.resize(std::max<size_t>(chosen.size(), pc + 1));
        chosen[pc] = true;
    }
}

} // namespace glass
