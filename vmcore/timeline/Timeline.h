// Moves a machine to any step of its run. The machine only goes forward, so going back is restoring an earlier
// checkpoint and replaying from it, and looking back is replaying a stretch while watching.
//
// A *visible* step is one that stepping stops before: any step with Scope::All, and one of the program's own code with
// Scope::Own. The end of the run counts as visible. Use a timeline from one thread; only `cancel` is for others.
#pragma once

#include "inspect/StepView.h"
#include "timeline/Marks.h"

#include <functional>
#include <memory>
#include <optional>

namespace glass {

class Machine;

// Where the machine stands after a move.
struct Standing {
    enum class Kind : u8 {
        Paused,          // before an instruction
        WaitingForInput, // supply some, and move again
        Exited,
        Deadlock,
        StepLimit, // --max-steps
        Failed,    // our own bug, or something that we lack; the machine is at the last step that can be shown
    };
    Kind kind = Kind::Paused;
    i32 status = 0;      // if Exited
    std::string message; // if Failed, the cause with its step and method; in a deadlock, who waits for whom

    bool hasEnded() const { return kind > Kind::WaitingForInput; }
};

// Follows one visible step for a view. It is made with the machine standing before that step, hears the events up to
// the next visible one, and keeps plain values, bounded in size, since a step can hide any amount of work.
class StepWitness {
public:
    virtual ~StepWitness() = default;
    virtual void observe(const Vm& vm, const Event& event) = 0;
};

// What just happened. It is the same whichever way the present was reached.
struct LastStep {
    Step from = 0; // the visible step before the present
    Step to = 0;   // the present
    StepView view;
    std::unique_ptr<const StepWitness> witness; // if the options ask for one
};

struct TimelineOptions {
    u64 memoryCap = 512 * MiB; // for checkpoints
    std::optional<Step> maxSteps;
    bool waitsInRealTime = false; // when every thread sleeps, the first time only, and never in a seek

    Observer* listener = nullptr; // hears collections and class loads, the first time only

    EventTypes witnessed;
    std::function<std::unique_ptr<StepWitness>(const Vm&)> makeWitness;
    // Called every few milliseconds while a move runs forward towards its goal, with the machine between two steps. It
    // may read the timeline and supply input, but not move.
    std::function<void()> onProgress;
};

class Timeline {
public:
    // The machine has booted, and outlives the timeline.
    Timeline(Machine& machine, TimelineOptions options);
    ~Timeline();

    const Vm& vm() const;
    Step now() const;
    const Standing& standing() const;
    u64 digest() const;

    const Marks& marks() const;
    Step furthest() const;
    // The step at which the run ends, once it has been there.
    std::optional<Step> end() const;
    // The program's first own instruction, once it has been there.
    std::optional<Step> start() const;

    Scope scope() const;
    void setScope(Scope scope);

    // Every move stops early at the end of the run, for want of input, or when cancelled. None throws.
    void seek(Step target);      // exactly; a step past the end means the end
    void seekVisible(Step step); // the last visible step that is not after it, or else the first
    void seekAfter(Step step);   // the first visible step after it
    void restart();              // to the program's first own instruction, or the end if it has none
    void step(u64 count = 1);    // visible steps
    void stepBack();             // at the first visible step it stays
    void stepOver();             // until the running thread is back in this frame, or below it
    void stepOut();              // until it is below it
    void run();                  // once cancelled, it settles on a visible step
    void runTo(MarkKind kind);   // the first visible step after the next such event

    // Makes the present the furthest step, so that what follows asks for its input afresh.
    void forgetFuture();
    void setWaitsInRealTime(bool waits);

    // Ends the move under way within a few milliseconds, and every later one at once, until `resume`. Safe from any
    // thread. A cancelled move stops on a visible step if one is near, and else in the JDK's code.
    void cancel();
    void resume();

    // It may replay, and leaves the machine where it was. Null at the first visible step, while waiting for input, and
    // if the replay is both long and cancelled.
    std::shared_ptr<const LastStep> lastStep();

    size_t checkpointCount() const;
    u64 checkpointBytes() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace glass
