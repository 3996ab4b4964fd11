// The parts of a timeline, and the few patterns that all its moves follow: go forwards and stop where it is when
// cancelled, or search the past and come back.
#pragma once

#include "timeline/Biographer.h"
#include "timeline/Breakpoints.h"
#include "timeline/Hindsight.h"
#include "timeline/Writers.h"

#include <algorithm>

namespace glass {

class Timeline::State {
public:
    // How far a cancelled move goes on in search of a visible step: some milliseconds, and more than linking a call
    // site.
    static constexpr Step settlingDistance = 2'000'000;
    static constexpr auto settlingGrace = std::chrono::milliseconds(50);
    // From inside the JDK, how far to look back for the program's instruction that led there.
    static constexpr Step hiddenLookBack = 20'000'000;
    static constexpr auto lookBackGrace = std::chrono::milliseconds(250);
    // A value that is passed round a loop has millions of writes. Beyond this many, only its origin is reported.
    static constexpr size_t longestTrace = 256;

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
            search(body, {});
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
    bool retreat(const std::function<std::optional<Hit>(Step, const Searcher::Judge&)>& find, bool hearsEvents = true)
    {
        const Step present = player.now();
        return present > 0 && travel([&] {
                   const std::optional<Step> visible =
                       hearsEvents ? hindsight.visibleBefore(present, floor()) : std::nullopt;
                   return find(present - 1, [&](const Hit& hit) { return !hit.isEvent || hit.at <= visible; });
               });
    }

    bool goToHit(const Probe& probe, Direction direction, Step lowest = 0)
    {
        if (direction == Direction::Forward)
            return advance([&] { return searcher.next(probe); });
        return retreat(
            [&](Step end, const Searcher::Judge& counts) { return searcher.previous(probe, end, lowest, counts); },
            probe.hears != nullptr);
    }

    // The writes that brought a value to `place`, the latest first, as far as one that `suffices` or else its origin.
    // Those that the scope hides are left out, except at the two ends.
    std::vector<Write> trace(const ValuePlace& place, Step step, const std::function<bool(const Write&)>& suffices)
    {
        std::vector<Write> writes;
        const bool arrived = travel([&]() -> std::optional<Hit> {
            for (std::optional<Write> write = findWrite(searcher, place, step); write;) {
                if (writes.size() > 1 && (!isShown(writes.back()) || writes.size() == longestTrace))
                    writes.pop_back();
                writes.push_back(*write);
                write = write->source && !suffices(*write) ? findWrite(searcher, *write->source, write->sourceStep)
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
            const std::optional<Step> step = searcher.bisect(end, holds);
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
    Searcher searcher{player};
    Breakpoints breakpoints{searcher};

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

    void settle()
    {
        const Step paused = player.now();
        settleAhead();
        if (isVisible() || !player.isPaused())
            return;
        // During a long sleep the nearest visible step is the call that began it.
        const Player::Detour detour(player, Player::uncancellable);
        const Step hidden = player.now();
        const Step lowest = std::max(floor(), paused - std::min(paused, settlingDistance));
        player.goTo(hindsight.visibleBefore(paused, lowest).value_or(hidden));
    }

    // Goes one visible step further than it must, since looking back from the first could take as long as the run did.
    void settleAhead()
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

} // namespace glass
