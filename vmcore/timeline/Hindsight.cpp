#include "timeline/Hindsight.h"

#include <algorithm>
#include <utility>

namespace glass {

namespace {

// A search watches a short window before its step, then ever longer ones before that. Watching is slow only in visible
// code, and there the first window finds enough for the next hundreds of steps back.
constexpr Step firstWindow = 2048;
constexpr Step windowGrowth = 16;
constexpr size_t trailLength = 4096;

constexpr size_t recordCount = 64;

// The first and the last events of a step. Between them it may have made millions of calls.
class EventSample {
public:
    void add(const Event& event)
    {
        if (first_.size() < half) {
            first_.push_back(event);
            return;
        }
        last_.push_back(event);
        if (last_.size() > half)
            last_.pop_front();
    }

    std::vector<Event> take()
    {
        first_.insert(first_.end(), last_.begin(), last_.end());
        return std::move(first_);
    }

private:
    static constexpr size_t half = 4096;
    std::vector<Event> first_;
    std::deque<Event> last_;
};

} // namespace

void Hindsight::setScope(Scope scope)
{
    if (std::exchange(scope_, scope) != scope)
        forget();
}

void Hindsight::forget()
{
    trail_.clear();
    records_.clear();
}

std::optional<Step> Hindsight::visibleBefore(Step step, Step floor)
{
    if (step <= floor)
        return {};
    if (scope_ == Scope::All)
        return step - 1;
    if (const auto known = stepEndingAt(step))
        return known->from;

    if (trail_.empty() || step <= trail_.front() || step > trailEnd_) {
        std::deque<Step> found;
        const Watch watch{.stopsHere = [&] {
            if (found.empty() || found.back() != player_.now())
                found.push_back(player_.now());
            if (found.size() > trailLength)
                found.pop_front();
            return false;
        }};
        for (Step end = step, window = firstWindow; found.empty() && end > floor; window *= windowGrowth) {
            const Step begin = end - std::min(window, end - floor);
            player_.goTo(begin);
            player_.play(end, watch);
            end = begin;
        }
        if (found.empty())
            return {};
        trail_ = std::move(found);
        trailEnd_ = step;
    }
    return *std::prev(std::ranges::lower_bound(trail_, step));
}

void Hindsight::recordStep(Step until)
{
    const Vm& vm = player_.vm();
    const Step from = player_.now();
    StepStart start = beginStep(vm);
    std::unique_ptr<StepWitness> witness = options_.makeWitness ? options_.makeWitness(vm) : nullptr;
    EventSample events;
    player_.play(until, {.scope = scope_,
                         .stopsHere = [&] { return player_.now() > from; },
                         .types = stepEventTypes | options_.witnessed,
                         .hears =
                             [&](const Event& event) {
                                 if (stepEventTypes.contains(event))
                                     events.add(event);
                                 if (witness && options_.witnessed.contains(event))
                                     witness->observe(vm, event);
                             }});
    // A step that waits for input is not over, and will read otherwise once it has some.
    if (player_.standing().kind == Standing::Kind::WaitingForInput)
        return;
    const bool requested = player_.isRequestedCollection(from);
    StepView view = requested ? StepView{std::move(start)} : finishStep(vm, std::move(start), events.take());
    auto step = std::make_shared<LastStep>(from, player_.now(), std::move(view), std::move(witness), requested);
    remember({std::move(step), player_.isVisible(scope_)});
}

// The longest steps stay longest, as they cost the most to replay.
void Hindsight::remember(Record record)
{
    std::erase_if(records_, [&](const Record& old) { return old.step->to == record.step->to; });
    if (records_.size() == recordCount)
        records_.erase(
            std::ranges::min_element(records_, {}, [](const Record& old) { return old.step->to - old.step->from; }));
    records_.push_back(std::move(record));
}

std::shared_ptr<const LastStep> Hindsight::stepEndingAt(Step step) const
{
    const auto found = std::ranges::find_if(records_, [&](const Record& record) { return record.step->to == step; });
    return found != records_.end() ? found->step : nullptr;
}

std::shared_ptr<const LastStep> Hindsight::stepStartingAt(Step step) const
{
    const auto found =
        std::ranges::find_if(records_, [&](const Record& record) { return record.whole && record.step->from == step; });
    return found != records_.end() ? found->step : nullptr;
}

} // namespace glass
