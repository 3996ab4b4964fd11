// The two motions that every move of a timeline is made of: play forward while watching, and go to a step. Playing
// goes in short slices; between them it lays checkpoints, reports progress and notices that it has been cancelled.
#pragma once

#include "timeline/Checkpoints.h"
#include "timeline/Chronicle.h"
#include "timeline/Timeline.h"

#include <atomic>
#include <chrono>

namespace glass {

inline constexpr Step lastPossibleStep = ~Step{0};

struct Watch {
    Scope scope = Scope::Own;
    std::function<bool()> stopsHere; // asked before each visible step, the present one too
    EventTypes types;
    std::function<void(const Event&)> hears;
    std::function<bool()> hasHeardEnough; // asked after each event
    bool hurries = false;                 // never waits for a sleep
};

// Thrown between two steps by a motion that has been cancelled.
struct Cancelled {};

class Player final : private Observer {
public:
    using Clock = std::chrono::steady_clock;

    Player(Machine& machine, const TimelineOptions& options);
    ~Player() override;

    const Machine& machine() const { return machine_; }
    const Vm& vm() const { return machine_.vm(); }
    Step now() const { return machine_.step(); }
    const Standing& standing() const;
    bool isPaused() const { return standing().kind == Standing::Kind::Paused; }
    bool isVisible(Scope scope) const;
    // The present, or the step before it while that still waits for input.
    Step lastWholeStep() const { return settled_ ? now() : now() - 1; }

    const Checkpoints& checkpoints() const { return checkpoints_; }
    const Chronicle& chronicle() const { return chronicle_; }
    const Profile& profile() const { return profile_; }
    Step furthest() const { return furthest_; }
    std::optional<Step> end() const { return end_; }

    // Both stop early at the end of the run or for want of input. `play` returns true if the watch stopped it.
    bool play(Step until, const Watch& watch);
    void goTo(Step target);
    void forgetFuture();
    // Makes the present step a collection, now and in every replay. The future must have been forgotten.
    void requestCollection(CollectionKind kind) { requests_[now()] = kind; }
    bool isRequestedCollection(Step step) const { return requests_.contains(step); }
    // Ends the run at the last step that can still be reached.
    void fail(const std::string& message);

    // What progress is measured against. Forwards it follows the machine; backwards it must be told.
    void expect(Step from, Step to) { journey_ = {from, to, from}; }
    void noteProgress(Step reached) { journey_.reached = reached; }
    // Reports progress, and throws if the motion has been cancelled. Playing does this between its slices.
    void checkIn();

    void setCancelled(bool cancelled);
    bool isCancelled() const { return cancelled_; }

    // While one of these lives, motions report no progress, and go on for `grace` after they are cancelled.
    class Detour {
    public:
        Detour(Player& player, Clock::duration grace);
        ~Detour();

    private:
        Player& player_;
        Clock::time_point outerDeadline_;
    };
    static constexpr Clock::duration uncancellable = std::chrono::hours(24);

private:
    void observe(const Event& event) override;
    bool stopsBefore(const InstructionBegun&) override { return watch_->stopsHere(); }

    Outcome playSlice(Step until);
    Outcome playRequest(CollectionKind kind);
    void take(const Outcome& outcome);
    void wait(std::chrono::nanoseconds duration);
    void reportProgress() const;
    void restore(const Checkpoint& checkpoint);
    void considerCheckpoint(Step remaining);
    bool isOnDetour() const { return deadline_ != Clock::time_point(); }

    Machine& machine_;
    const TimelineOptions& options_;
    Checkpoints checkpoints_;
    Chronicle chronicle_;
    Profile profile_;
    const Watch* watch_ = nullptr;
    std::map<Step, CollectionKind> requests_;

    Standing standing_;   // short of the end
    bool settled_ = true; // false in the middle of a step, after a sleep or while it waits for input
    Step furthest_ = 0;
    i64 latestTime_ = 0; // on the virtual clock; a sleep that ends before it has been waited for
    std::optional<Step> end_;
    Standing ending_;

    Step slice_ = 0;
    Step base_ = 0;                        // the checkpoint from which the present would be replayed
    Clock::duration replayCost_{};         // from there
    Clock::duration costSinceCollected_{}; // to there, from the last checkpoint that followed a collection
    // What the latest checkpoint of each kind took.
    Clock::duration costAfterCollection_{};
    Clock::duration costElsewhere_{};
    bool justCollected_ = false;

    struct Journey {
        Step from = 0;
        Step to = 0; // the same as `from` if it is not known
        Step reached = 0;
    };
    Journey journey_;

    std::atomic<bool> cancelled_ = false;
    Clock::time_point deadline_; // of a detour
};

} // namespace glass
