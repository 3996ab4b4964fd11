#include "timeline/Player.h"

#include "timeline/Deadlock.h"

#include <algorithm>
#include <bit>
#include <ctime>
#include <thread>
#include <utility>

namespace glass {

using namespace std::chrono_literals;

namespace {

// A slice should take about this long. Steps differ in cost by a factor of millions, so slices start small and follow
// the clock. Where they end makes no difference to the guest.
constexpr auto sliceTime = 2ms;
constexpr Step firstSlice = 4096;
constexpr Step longestSlice = 1 << 20;
constexpr Step samplesPerDoubling = 128;

// Far from its goal a run lays a checkpoint every 4 ms, or less often if they cost more than these ratios allow.
// Near the goal, where the user will go back, one is laid as soon as it saves more than it costs, or whatever it
// costs if a step back would otherwise be slow.
constexpr auto sparseSpacing = 4ms;
constexpr int costRatioAfterCollection = 10;
constexpr int costRatioElsewhere = 20;
constexpr auto denseSpacing = 500us;
constexpr auto longestStepBack = 3ms;
// Each slice towards a goal leaves an eighth of the way, so the checkpoints before it close in geometrically.
constexpr Step approachRatio = 8;

// A restore costs about as much as this many steps.
constexpr Step stepsPerRestore = 50'000;

// Costs are in this thread's processor time, which a busy computer does not distort.
std::chrono::nanoseconds processorTime()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

} // namespace

Player::Player(Machine& machine, const TimelineOptions& options)
    : machine_(machine), options_(options), checkpoints_(machine, options.memoryCap), chronicle_(machine, options)
{
    take({Outcome::Kind::Reached});
}

Player::~Player()
{
    machine_.events().detach();
}

Player::Detour::Detour(Player& player, Clock::duration grace) : player_(player), outerDeadline_(player.deadline_)
{
    player.deadline_ = Clock::now() + grace;
}

Player::Detour::~Detour()
{
    player_.deadline_ = outerDeadline_;
}

const Standing& Player::standing() const
{
    return settled_ && now() == end_ ? ending_ : standing_;
}

bool Player::isVisible(Scope scope) const
{
    return standing().hasEnded() || (settled_ && (scope == Scope::All || vm().thread().stack.top().has(Frame::Own)));
}

bool Player::play(Step until, const Watch& watch)
{
    watch_ = &watch;
    const EventTypes instructions = watch.stopsHere ? EventTypes::of<InstructionBegun>() : EventTypes();
    machine_.events().attach(*this, Chronicle::types | watch.types | instructions, watch.scope);
    until = std::min({until, options_.maxSteps.value_or(until), end_.value_or(until)});
    slice_ = firstSlice;
    std::chrono::nanoseconds slept{};

    while (!standing().hasEnded() && (now() < until || !settled_)) {
        const Outcome outcome = playSlice(until);
        take(outcome);
        if (outcome.kind == Outcome::Kind::Slept) {
            slept += std::chrono::nanoseconds(outcome.nanos);
            continue;
        }
        // The wait comes once the machine can be shown, so that what was printed before the sleep is seen during it.
        if (slept > 0ns && !watch.hurries)
            wait(std::exchange(slept, 0ns));
        if (!settled_)
            return false;

        const bool stopped = outcome.kind == Outcome::Kind::Stopped || (watch.hasHeardEnough && watch.hasHeardEnough());
        const bool isOver = stopped || now() == until || standing().hasEnded();
        considerCheckpoint(isOver ? 0 : until - now());
        if (isOver)
            return stopped;
        checkIn();
        reportProgress();
    }
    return false;
}

void Player::checkIn()
{
    if (options_.onSearch) {
        const auto [from, to, reached] = journey_;
        const Step done =
            to < from ? from - reached : std::clamp(now(), from, to > from ? to : lastPossibleStep) - from;
        options_.onSearch({done, std::max(from, to) - std::min(from, to), isOnDetour()});
    }
    if (cancelled_ && Clock::now() > deadline_)
        throw Cancelled();
}

Outcome Player::playSlice(Step until)
{
    const Step start = now();
    if (const auto request = requests_.lower_bound(start); settled_ && request != requests_.end()) {
        if (request->first == start)
            return playRequest(request->second);
        until = std::min(until, request->first);
    }
    const Step remaining = until - start;
    const Step length = !settled_                 ? 0
                        : remaining <= firstSlice ? std::min(remaining, slice_)
                                                  : std::min(remaining - remaining / approachRatio, slice_);
    // The profile is sampled between slices, so the first time through they also end at evenly spaced steps.
    const Step grid = std::bit_floor(std::max(firstSlice, start / samplesPerDoubling));
    const Step sampled = start < furthest_ ? length : grid - start % grid;
    const auto began = processorTime();
    const Outcome outcome = machine_.run(start + std::min(length, sampled));
    const auto spent = processorTime() - began;

    replayCost_ += spent;
    if (spent > 2 * sliceTime)
        slice_ = std::max<Step>(1, slice_ / 4);
    else if (spent < sliceTime / 2 && now() - start == slice_)
        slice_ = std::min(longestSlice, slice_ * 4);
    return outcome;
}

// It is as visible as the instruction that it comes before.
Outcome Player::playRequest(CollectionKind kind)
{
    if (watch_->stopsHere && isVisible(watch_->scope) && watch_->stopsHere())
        return {Outcome::Kind::Stopped};
    const auto began = processorTime();
    const Outcome outcome = machine_.collectOnRequest(kind);
    replayCost_ += processorTime() - began;
    return outcome;
}

void Player::take(const Outcome& outcome)
{
    using enum Outcome::Kind;
    settled_ = outcome.kind != Slept && outcome.kind != WaitingForInput;
    standing_.kind = outcome.kind == WaitingForInput ? Standing::Kind::WaitingForInput : Standing::Kind::Paused;
    furthest_ = std::max(furthest_, now());
    // Every collection ends a slice, and samples taken there would show an Eden that is always empty.
    if (settled_ && !justCollected_)
        profile_.consider(vm());
    if (outcome.kind == Exited)
        chronicle_.noteExit();
    if (end_)
        return;
    if (outcome.kind == Exited)
        ending_ = {Standing::Kind::Exited, outcome.status};
    else if (outcome.kind == Deadlock)
        ending_ = {.kind = Standing::Kind::Deadlock, .message = describeDeadlock(vm())};
    else if (settled_ && now() == options_.maxSteps)
        ending_ = {Standing::Kind::StepLimit};
    if (ending_.hasEnded())
        end_ = now();
}

void Player::wait(std::chrono::nanoseconds duration)
{
    const i64 time = nanoTime(vm());
    if (!options_.waitsInRealTime || isOnDetour() || time <= latestTime_)
        return;
    latestTime_ = time;
    constexpr std::chrono::nanoseconds nap = 5ms;
    const auto began = Clock::now();
    while (!cancelled_ && Clock::now() - began < duration) {
        reportProgress();
        std::this_thread::sleep_for(std::min(duration - (Clock::now() - began), nap));
    }
}

void Player::reportProgress() const
{
    if (options_.onProgress && !isOnDetour())
        options_.onProgress();
}

void Player::considerCheckpoint(Step remaining)
{
    if (const Step nearest = checkpoints_.atOrBefore(now()).step(); nearest > base_) {
        base_ = nearest;
        replayCost_ = {};
    }
    const bool nearGoal = remaining <= std::min(longestSlice, (now() - base_) / (approachRatio - 1));
    const bool collected = std::exchange(justCollected_, false);
    Clock::duration& cost = collected ? costAfterCollection_ : costElsewhere_;
    const int costRatio = collected ? costRatioAfterCollection : costRatioElsewhere;
    const auto spacing = nearGoal ? std::clamp<Clock::duration>(cost, denseSpacing, longestStepBack)
                                  : std::max<Clock::duration>(sparseSpacing, costRatio * cost);
    // One of the dearer kind just before a collection must not take the place of the one after it.
    if (replayCost_ + (collected ? costSinceCollected_ : 0ns) < spacing)
        return;
    costSinceCollected_ = collected ? 0ns : costSinceCollected_ + replayCost_;
    const auto began = processorTime();
    checkpoints_.add(machine_, collected);
    cost = processorTime() - began;
    base_ = now();
    replayCost_ = {};
}

void Player::goTo(Step target)
{
    const Checkpoint& nearest = checkpoints_.atOrBefore(target);
    if (target < now() || nearest.step() > now() + stepsPerRestore)
        restore(nearest);
    play(target, {.hurries = true});
}

void Player::forgetFuture()
{
    machine_.host().forgetFuture();
    checkpoints_.dropAfter(now());
    chronicle_.forgetFuture();
    profile_.dropAfter(now());
    requests_.erase(requests_.lower_bound(now()), requests_.end());
    furthest_ = now();
    latestTime_ = nanoTime(vm());
    if (!standing().hasEnded()) {
        end_.reset();
        ending_ = {};
    }
}

void Player::restore(const Checkpoint& checkpoint)
{
    machine_.restore(checkpoint);
    chronicle_.noteRestore();
    standing_ = {};
    settled_ = true;
    base_ = checkpoint.step();
    replayCost_ = costSinceCollected_ = {};
}

void Player::fail(const std::string& message)
{
    const Detour detour(*this, uncancellable);
    ending_ = {.kind = Standing::Kind::Failed, .message = message};
    end_ = vm().eventStep();
    checkpoints_.dropAfter(*end_);
    restore(checkpoints_.atOrBefore(*end_));
    try {
        play(*end_, {});
    } catch (const std::exception&) {
        // Not even the steps before the failure can be replayed.
        restore(checkpoints_.atOrBefore(*end_));
        end_ = now();
    }
    furthest_ = *end_;
}

void Player::setCancelled(bool cancelled)
{
    cancelled_ = cancelled;
    if (cancelled)
        machine_.stopSoon();
}

void Player::observe(const Event& event)
{
    chronicle_.observe(event);
    if (watch_->hears && watch_->types.contains(event))
        watch_->hears(event);

    // Eden is empty now, so this is where a checkpoint costs least.
    justCollected_ = justCollected_ || std::holds_alternative<CollectionBoundary>(event);
    if (justCollected_ || (watch_->hasHeardEnough && watch_->hasHeardEnough()))
        machine_.stopSoon();
}

} // namespace glass
