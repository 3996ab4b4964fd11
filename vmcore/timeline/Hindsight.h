// Looking back: which visible step came before this one, and what it did. Both are found by replaying, and both are
// remembered, since a user who steps back once will step back again.
#pragma once

#include "timeline/Player.h"

#include <deque>

namespace glass {

class Hindsight {
public:
    Hindsight(Player& player, const TimelineOptions& options) : player_(player), options_(options) {}

    Scope scope() const { return scope_; }
    void setScope(Scope scope);
    void forget();

    // The last visible step before `step` and not before `floor`. The search leaves the machine anywhere.
    std::optional<Step> visibleBefore(Step step, Step floor);

    // Plays from the present step, which is visible, to the next visible one or `until`, and remembers what happened.
    void recordStep(Step until);
    std::shared_ptr<const LastStep> stepEndingAt(Step step) const;
    // Only a step that ends at a visible one.
    std::shared_ptr<const LastStep> stepStartingAt(Step step) const;

private:
    struct Record {
        std::shared_ptr<const LastStep> step;
        bool whole; // it ends at a visible step
    };
    void remember(Record record);

    Player& player_;
    const TimelineOptions& options_;
    Scope scope_ = Scope::Own;

    // Every visible step from the first of these up to, but not including, `trailEnd_`.
    std::deque<Step> trail_;
    Step trailEnd_ = 0;
    std::vector<Record> records_;
};

} // namespace glass
