// Searching a run. A *probe* says of each instruction or event whether it is a *hit*. The next hit is found by playing
// on. The previous one is found by replaying a short window before the present, then ever longer ones before that.
#pragma once

#include "timeline/Player.h"

#include <span>

namespace glass {

// It must answer from the machine alone, or else start afresh in `begin`: stretches are replayed in any order.
struct Probe {
    Scope scope = Scope::Own;
    std::function<bool(const Frame& top)> before; // an instruction that is about to begin
    EventTypes types;
    std::function<bool(const Event&)> hears;
    std::function<void()> begin; // at the start of each stretch
};

struct Hit {
    Step at;      // the instruction's own step, or the step that follows the event
    bool isEvent; // and so is shown by the first visible step from `at` on
    size_t probe;
};

class Searcher {
public:
    using Judge = std::function<bool(const Hit&)>;
    // Replays the stretch (begin, end], and says whether the search is over.
    using Stretch = std::function<bool(Step begin, Step end)>;

    explicit Searcher(Player& player) : player_(player) {}

    Player& player() const { return player_; }

    // Plays on to `until`, and tells `suffices` of each hit after the present, in order. Once it has said yes the
    // machine soon stops, but it is told of every hit up to there.
    void scan(Step until, std::span<const Probe> probes, const Judge& suffices, bool hurries = true);
    // The first hit after the present. The machine may have gone a little past it.
    std::optional<Hit> next(const Probe& probe);
    // The last hit in (floor, end] that `counts`. The search leaves the machine anywhere.
    std::optional<Hit> previous(const Probe& probe, Step end, Step floor, const Judge& counts = {});
    // Divides (floor, end] into growing stretches, the latest first.
    void walkBack(Step end, Step floor, const Stretch& stretch);
    // The first step up to `end` at which `holds`, which stays true once it is. It leaves the machine anywhere.
    // With a coarser `grain`, the answer may be late by less than that.
    std::optional<Step> bisect(Step end, const std::function<bool()>& holds, Step grain = 1);

private:
    Player& player_;
};

// Which instructions of each method a probe looks for, worked out when the method is first met.
class InstructionSet {
public:
    using Choose = std::function<std::vector<u16>(const Method&)>;
    explicit InstructionSet(Choose choose) : choose_(std::move(choose)) {}

    bool contains(const Frame& frame)
    {
        const u32 id = raw(frame.method->id);
        if (id >= methods_.size() || !methods_[id])
            learn(*frame.method);
        return frame.pc < methods_[id]->size() && (*methods_[id])[frame.pc];
    }

private:
    void learn(const Method& method);

    Choose choose_;
    std::vector<std::optional<std::vector<bool>>> methods_; // by MethodId, then by pc
};

} // namespace glass
