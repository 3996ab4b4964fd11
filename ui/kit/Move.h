// A way to take the machine to another step. It is made in the window and carried out on the worker's thread, so it
// holds values only.
#pragma once

#include "ui/kit/Snapshot.h"

namespace glass {

struct Move {
    // How it takes its turn, and how its arrival is shown.
    enum class Kind : u8 {
        Step,    // one visible step forwards
        Forward, // some way forwards
        Run,     // forwards at full speed, until something stops it; it goes on after waiting for input
        Back,    // some way backwards
        Jump,    // anywhere; it replaces every move that is waiting or under way, where those above wait their turn
        Scrub,   // the same, but lets another scrub finish and be shown, so that dragging gives a moving picture
    };

    Kind kind = Kind::Step;
    std::function<void(Timeline&, Findings&)> go = [](Timeline& timeline, Findings&) { timeline.step(); };
    bool replacesFuture = false; // so the timeline bar must look ahead again

    // To the last visible step that is not after `step`, and to the first that is.
    static Move to(glass::Step step, Kind kind = Kind::Jump)
    {
        return {kind, [step](Timeline& timeline, Findings&) { timeline.seekVisible(step); }};
    }
    static Move after(glass::Step step)
    {
        return {Kind::Jump, [step](Timeline& timeline, Findings&) { timeline.seekAfter(step); }};
    }

    bool runs() const { return kind == Kind::Run; }
    bool goesForward() const { return kind <= Kind::Run; }
};

} // namespace glass
