#include "timeline/Timeline.h"

#include "timeline/Biographer.h"
#include "timeline/Breakpoints.h"
#include "timeline/EventPages.h"
#include "timeline/Hindsight.h"
#include "timeline/Probes.h"
#include "timeline/Writers.h"

#include <algorithm>

namespace glass {

using namespace std::chrono_literals;

namespace {

// How far a cancelled move goes on in search of a visible step: some milliseconds, and more than linking a call site.
constexpr Step settlingDistance = 2'000'000;
constexpr auto settlingGrace = 50ms;
// From inside the JDK, how far to look back for the program's instruction that led there.
constexpr Step hiddenLookBack = 20'000'000;
constexpr auto lookBackGrace = 250ms;
// A value that is passed round a loop has millions of writes. Beyond this many, only its origin is reported.
constexpr size_t longestTrace = 256;

} // namespace

class Timeline::State {
public:
    State(Machine& machine, TimelineOptions timelineOptions)
        : options(std::move(timelineOptions)), player(machine, options), hindsight(player, options)
    {
    }

    // Runs a move, and leaves the machine fit to be shown whatever happens.
    void move(const std::function<void()>& body)
    {
        if (player.isCancelled())
            return;
        player.expect(player.now(), player.now());
        guard([&] {
            try {
                body();
            } catch (const Cancelled&) {
                settle();
            }
        });
    }

    // Runs a search through the past, and comes back if it is cancelled.
    void search(const std::function<void()>& body, Player::Clock::duration grace)
    {
        const Step origin = player.now();
        player.expect(origin, origin);
        guard([&] {
            try {
                const Player::Detour detour(player, grace);
                body();
            } catch (const Cancelled&) {
                const Player::Detour detour(player, Player::uncancellable);
                player.goTo(origin);
            }
        });
    }

    // Plays at least one step, to a visible one at which `holds`.
    void playUntil(const std::function<bool()>& holds, Step until = lastPossibleStep)
    {
        const Step first = player.now() + (player.isPaused() ? 1 : 0);
        player.play(until, {.scope = hindsight.scope(), .stopsHere = [&] { return player.now() >= first && holds(); }});
    }

    void stepOnce(Step until = lastPossibleStep)
    {
        if (player.standing().hasEnded())
            return;
        if (const auto known = hindsight.stepStartingAt(player.now()))
            player.goTo(known->to);
        else if (isVisible())
            hindsight.recordStep(until);
        else
            playUntil([] { return true; }, until);
    }

    // To the next visible step at which the running thread has no more than `depth` frames. If it leaves the program's
    // code for good, any thread's step will do.
    void stepToDepth(u32 depth)
    {
        const Vm& vm = player.vm();
        const ThreadId id = vm.schedule.current;
        const auto arrived = [&] {
            const auto thread = vm.threads.find(id);
            if (thread == vm.threads.end())
                return true;
            const std::span<const Frame> frames = thread->second.stack.frames();
            return frames.size() <= depth &&
                   (vm.schedule.current == id ||
                    std::ranges::none_of(frames, [](const Frame& frame) { return frame.has(Frame::Own); }));
        };
        stepOnce();
        if (player.isPaused() && !arrived())
            playUntil(arrived);
    }

    void seekAfter(Step step)
    {
        player.goTo(step);
        if (player.isPaused())
            stepOnce();
    }

    void goToStart()
    {
        player.goTo(start.value_or(0));
        if (!start && player.play(lastPossibleStep, {.stopsHere = [] { return true; }}))
            start = player.now();
    }

    // Goes to `step` by way of the visible step before it, so that one restore also tells what just happened.
    void arriveAt(Step step, Step floor)
    {
        const auto from = hindsight.stepEndingAt(step) ? std::nullopt : hindsight.visibleBefore(step, floor);
        player.goTo(from.value_or(step));
        if (from)
            hindsight.recordStep(step);
    }

    // Runs a search that may end anywhere, or comes back if it finds nothing. False if so, or if it is cancelled.
    bool travel(const std::function<std::optional<Hit>()>& find)
    {
        const Step origin = player.now();
        bool arrived = false;
        const auto body = [&] {
            const std::optional<Hit> hit = find();
            land(hit.value_or(Hit{origin, false}));
            arrived = hit.has_value();
        };
        if (!player.isCancelled())
            search(body, 0ms);
        return arrived;
    }

    // Runs a search and comes back.
    void consult(const std::function<void()>& body)
    {
        travel([&] {
            body();
            return std::nullopt;
        });
    }

    // Plays on to the hit that `find` finds. False if the run ends or is stopped first.
    bool advance(const std::function<std::optional<Hit>()>& find)
    {
        bool arrived = false;
        move([&] {
            if (const std::optional<Hit> hit = find()) {
                land(*hit);
                arrived = true;
            }
        });
        return arrived;
    }

    // Looks for a hit that is shown before the present. `find` is given the last step to search, and a judge.
    bool retreat(const std::function<std::optional<Hit>(Step, const Finder::Judge&)>& find)
    {
        const Step present = player.now();
        return present > 0 && travel([&] {
                   const std::optional<Step> visible = hindsight.visibleBefore(present, floor());
                   return find(present - 1, [&](const Hit& hit) { return !hit.isEvent || hit.at <= visible; });
               });
    }

    bool goToHit(const Probe& probe, Direction direction, Step lowest = 0)
    {
        if (direction == Direction::Forward)
            return advance([&] { return finder.next(probe); });
        return retreat(
            [&](Step end, const Finder::Judge& counts) { return finder.previous(probe, end, lowest, counts); });
    }

    // The writes that brought a value to `place`, the latest first, as far as one that `suffices` or else its origin.
    // Those that the scope hides are left out, except at the two ends.
    std::vector<Write> trace(const ValuePlace& place, Step step, const std::function<bool(const Write&)>& suffices)
    {
        std::vector<Write> writes;
        const bool arrived = travel([&]() -> std::optional<Hit> {
            for (std::optional<Write> write = findWrite(finder, place, step); write;) {
                if (writes.size() > 1 && (!isShown(writes.back()) || writes.size() == longestTrace))
                    writes.pop_back();
                writes.push_back(*write);
                write = write->source && !suffices(*write) ? findWrite(finder, *write->source, write->sourceStep)
                                                           : std::nullopt;
            }
            return writes.empty() ? std::nullopt : std::optional(Hit{writes.back().step + 1, true});
        });
        return arrived ? writes : std::vector<Write>();
    }

    bool isShown(const Write& write) const { return write.method.own || hindsight.scope() == Scope::All; }

    // To where `holds` first does, unless it has since the boot.
    bool goToOnset(Step end, const std::function<bool()>& holds)
    {
        return travel([&] {
            const std::optional<Step> step = finder.bisect(end, holds);
            return step > 0U ? std::optional(Hit{*step, true}) : std::nullopt;
        });
    }

    // No step before this one is visible.
    Step floor() const { return hindsight.scope() == Scope::Own ? start.value_or(0) : 0; }
    bool isVisible() const { return player.isVisible(hindsight.scope()); }

    TimelineOptions options;
    Player player;
    Hindsight hindsight;
    Biographer biographer{player};
    std::optional<Step> start;
    Finder finder{player};
    Breakpoints breakpoints{finder};

private:
    void land(const Hit& hit)
    {
        player.goTo(hit.at);
        if (hit.isEvent && player.isPaused() && !isVisible())
            stepOnce();
    }

    void guard(const std::function<void()>& body)
    {
        try {
            body();
        } catch (const std::exception& failure) {
            player.fail(failure.what());
        }
    }

    // Goes one visible step further than it must, since looking back from the first could take as long as the run did.
    void settle()
    {
        const Player::Detour detour(player, settlingGrace);
        try {
            if (!isVisible())
                stepOnce(player.now() + settlingDistance);
            if (!isVisible())
                return;
            const Step visible = player.now();
            stepOnce(visible + settlingDistance);
            if (!isVisible() && player.isPaused())
                player.goTo(visible);
        } catch (const Cancelled&) { // NOLINT(bugprone-empty-catch): it stays in the JDK's code
        }
    }
};

Timeline::Timeline(Machine& machine, TimelineOptions options)
    : state_(std::make_unique<State>(machine, std::move(options)))
{
}

Timeline::~Timeline() = default;

const Vm& Timeline::vm() const
{
    return state_->player.vm();
}

Step Timeline::now() const
{
    return state_->player.now();
}

const Standing& Timeline::standing() const
{
    return state_->player.standing();
}

u64 Timeline::digest() const
{
    return state_->player.machine().digest();
}

const Marks& Timeline::marks() const
{
    return state_->player.chronicle().marks();
}

Step Timeline::furthest() const
{
    return state_->player.furthest();
}

std::optional<Step> Timeline::end() const
{
    return state_->player.end();
}

std::optional<Step> Timeline::start() const
{
    return state_->start;
}

Scope Timeline::scope() const
{
    return state_->hindsight.scope();
}

void Timeline::setScope(Scope scope)
{
    state_->hindsight.setScope(scope);
}

size_t Timeline::checkpointCount() const
{
    return state_->player.checkpoints().count();
}

u64 Timeline::checkpointBytes() const
{
    return state_->player.checkpoints().bytes();
}

void Timeline::cancel()
{
    state_->player.setCancelled(true);
}

void Timeline::resume()
{
    state_->player.setCancelled(false);
}

void Timeline::seek(Step target)
{
    Player& player = state_->player;
    state_->move([&] {
        const Step nearest = player.checkpoints().atOrBefore(target).step();
        if (target != lastPossibleStep)
            player.expect(target < now() ? nearest : std::max(nearest, now()), target);
        player.goTo(target);
    });
}

void Timeline::seekVisible(Step step)
{
    State& state = *state_;
    seek(step);
    if (state.isVisible() || !state.player.isPaused())
        return;
    const Step hidden = now();
    stepBack();
    if (now() == hidden)
        restart();
}

void Timeline::seekAfter(Step step)
{
    state_->move([&] { state_->seekAfter(step); });
}

void Timeline::restart()
{
    state_->move([&] { state_->goToStart(); });
}

void Timeline::collect(CollectionKind kind)
{
    if (!state_->player.isPaused())
        return;
    state_->move([&] {
        forgetFuture();
        state_->player.requestCollection(kind);
        state_->stepOnce();
    });
}

std::optional<LifeStory> Timeline::lifeStoryOf(ObjectId object)
{
    std::optional<LifeStory> story;
    if (standing().kind != Standing::Kind::WaitingForInput)
        state_->search([&] { story = state_->biographer.storyOf(object); }, lookBackGrace);
    return story;
}

void Timeline::forgetFuture()
{
    state_->player.forgetFuture();
    state_->hindsight.forget();
    state_->breakpoints.forgetFuture();
    state_->biographer.forget();
    if (start() > now())
        state_->start.reset();
}

void Timeline::setWaitsInRealTime(bool waits)
{
    state_->options.waitsInRealTime = waits;
}

void Timeline::step(u64 count)
{
    state_->move([&] {
        if (count > 1)
            state_->playUntil([left = count - 1]() mutable { return --left == 0; });
        if (count == 1 || (count > 1 && state_->player.isPaused()))
            state_->stepOnce();
    });
}

void Timeline::stepBack()
{
    State& state = *state_;
    if (state.player.isCancelled())
        return;
    const Step origin = now();
    state.search(
        [&] { state.arriveAt(state.hindsight.visibleBefore(origin, state.floor()).value_or(origin), state.floor()); },
        0ms);
}

void Timeline::stepOver()
{
    if (!state_->player.isPaused())
        return step();
    state_->move([&] { state_->stepToDepth(vm().thread().stack.depth()); });
}

void Timeline::stepOut()
{
    if (!state_->player.isPaused())
        return step();
    state_->move([&] { state_->stepToDepth(vm().thread().stack.depth() - 1); });
}

void Timeline::run()
{
    // It plays through steps that it has seen, where a seek would jump, so that the run can be watched again.
    state_->move([&] { state_->player.play(lastPossibleStep, {}); });
}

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
    const auto findPrevious = [&](Step end, const Finder::Judge& counts) {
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
    state_->consult([&] { readEvents(state_->finder, query, page); });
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

const Profile& Timeline::profile() const
{
    return state_->player.profile();
}

bool Timeline::hasInputAhead() const
{
    return vm().host.hasInputAhead();
}

std::shared_ptr<const LastStep> Timeline::lastStep()
{
    State& state = *state_;
    if (standing().kind == Standing::Kind::WaitingForInput)
        return nullptr;
    const Step present = now();
    const Step reach = state.isVisible() ? present : std::min(present, hiddenLookBack);
    state.search([&] { state.arriveAt(present, std::max(state.floor(), present - reach)); }, lookBackGrace);
    return state.hindsight.stepEndingAt(now());
}

} // namespace glass
