// The moves of a timeline that look for something.
#include "timeline/EventPages.h"
#include "timeline/Probes.h"
#include "timeline/TimelineState.h"

namespace glass {

void Timeline::runTo(MarkKind kind)
{
    state_->goToHit(probeFor(kind), Direction::Forward);
}

void Timeline::step(Stepping stepping)
{
    State& state = *state_;
    const bool isForward = stepping.direction == Direction::Forward;
    // At the end of the run, and in the middle of a step, there is no frame to keep to.
    if (!state.player.isPaused())
        stepping.reach = Reach::Into;
    if (stepping.grain == Grain::Instruction && stepping.reach == Reach::Into)
        return isForward ? step() : stepBack();
    if (isForward && stepping.reach == Reach::Out)
        return stepOut();
    if (isForward && stepping.grain == Grain::Instruction)
        return stepOver();
    if (stepping.reach == Reach::Out && !hasCaller(vm(), scope()))
        return;
    state.goToHit(probeFor(vm(), stepping, scope()), stepping.direction, std::max<Step>(state.floor(), 1) - 1);
}

bool Timeline::runTo(Goal goal, Direction direction)
{
    return state_->goToHit(probeFor(goal, scope()), direction);
}

bool Timeline::runTo(const Trigger& cursor, Direction direction)
{
    return state_->goToHit(probeFor(vm(), cursor), direction);
}

void Timeline::setBreakpoints(std::vector<Breakpoint> breakpoints)
{
    state_->breakpoints.set(std::move(breakpoints));
}

const std::vector<Breakpoint>& Timeline::breakpoints() const
{
    return state_->breakpoints.all();
}

std::optional<size_t> Timeline::runToBreakpoint(Direction direction)
{
    State& state = *state_;
    std::optional<Hit> hit;
    const auto findPrevious = [&](Step end, const Searcher::Judge& counts) {
        return hit = state.breakpoints.previous(end, counts);
    };
    if (direction == Direction::Forward ? state.advance([&] { return hit = state.breakpoints.next(); })
                                        : state.breakpoints.anyEnabled() && state.retreat(findPrevious))
        return hit->probe;
    if (direction == Direction::Backward)
        restart();
    return {};
}

std::vector<std::optional<u64>> Timeline::hitCounts(Step budget)
{
    const Step step = state_->player.lastWholeStep();
    if (state_->breakpoints.anyEnabled())
        state_->consult([&] { state_->breakpoints.countUpTo(step, budget); });
    return state_->breakpoints.countsAt(step);
}

std::optional<Write> Timeline::goToWriter(const ValuePlace& place)
{
    const std::vector<Write> writes = state_->trace(place, now(), [](const Write&) { return true; });
    return writes.empty() ? std::nullopt : std::optional(writes.back());
}

std::optional<Write> Timeline::goToSource(const Write& write)
{
    if (!write.source)
        return {};
    const auto isShown = [&](const Write& earlier) { return state_->isShown(earlier); };
    const std::vector<Write> writes = state_->trace(*write.source, write.sourceStep, isShown);
    return writes.empty() ? std::nullopt : std::optional(writes.back());
}

std::vector<Write> Timeline::goToOrigin(const ValuePlace& place)
{
    return goToOrigin(Write{.source = place, .sourceStep = now()});
}

std::vector<Write> Timeline::goToOrigin(const Write& write)
{
    if (!write.source)
        return {};
    return state_->trace(*write.source, write.sourceStep, [](const Write&) { return false; });
}

bool Timeline::goToBirth(ObjectId object)
{
    return state_->goToOnset(hasBeenBorn(vm(), object) ? now() : furthest(), [&] { return hasBeenBorn(vm(), object); });
}

bool Timeline::goToOutput(u64 offset)
{
    return state_->goToOnset(vm().host.consoleLength() > offset ? now() : furthest(),
                             [&] { return vm().host.consoleLength() > offset; });
}

EventPage Timeline::events(const EventQuery& query)
{
    EventPage page{.next = query.from};
    state_->consult([&] { readEvents(state_->searcher, query, page); });
    return page;
}

std::vector<Sample> Timeline::survey(Step from, Step to, size_t count)
{
    Player& player = state_->player;
    std::vector<Sample> samples;
    to = std::min(to, furthest());
    if (from > to || count == 0)
        return samples;
    state_->consult([&] {
        player.expect(from, to);
        for (Step step = from; step <= to; step += (to - from) / count + 1) {
            player.goTo(step);
            samples.push_back(sampleOf(vm()));
            player.checkIn();
        }
    });
    return samples;
}

} // namespace glass
