#include "timeline/Timeline.h"

#include "timeline/TimelineState.h"

namespace glass {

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
        state_->search([&] { story = state_->biographer.storyOf(object); }, State::lookBackGrace);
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
        {});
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
    const Step reach = state.isVisible() ? present : std::min(present, State::hiddenLookBack);
    state.search([&] { state.arriveAt(present, std::max(state.floor(), present - reach)); }, State::lookBackGrace);
    return state.hindsight.stepEndingAt(now());
}

} // namespace glass
