#include "timeline/Timeline.h"

#include "timeline/Hindsight.h"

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

    // No step before this one is visible.
    Step floor() const { return hindsight.scope() == Scope::Own ? start.value_or(0) : 0; }
    bool isVisible() const { return player.isVisible(hindsight.scope()); }

    TimelineOptions options;
    Player player;
    Hindsight hindsight;
    std::optional<Step> start;

private:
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
    state_->move([&] { state_->player.goTo(target); });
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

void Timeline::forgetFuture()
{
    state_->player.forgetFuture();
    state_->hindsight.forget();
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
    Player& player = state_->player;
    state_->move([&] {
        std::optional<Step> found;
        player.play(lastPossibleStep, {.types = Chronicle::types,
                                       .hears =
                                           [&](const Event& event) {
                                               if (!found && player.chronicle().kindOf(event) == kind)
                                                   found = vm().eventStep();
                                           },
                                       .hasHeardEnough = [&] { return found.has_value(); }});
        if (found)
            state_->seekAfter(*found);
    });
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
