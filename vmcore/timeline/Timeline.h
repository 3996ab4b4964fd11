// Moves a machine to any step of its run. The machine only goes forward, so going back is restoring an earlier
// checkpoint and replaying from it, and looking back is replaying a stretch while watching.
//
// A *visible* step is one that stepping stops before: any step with Scope::All, and one of the program's own code with
// Scope::Own. The end of the run counts as visible. Use a timeline from one thread; only `cancel` is for others.
#pragma once

#include "inspect/LifeStory.h"
#include "inspect/StepView.h"
#include "timeline/Breakpoint.h"
#include "timeline/EventList.h"
#include "timeline/Marks.h"
#include "timeline/Profile.h"
#include "timeline/Provenance.h"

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
    bool isRequestedCollection = false;         // and so the instruction of `view` has not run
};

struct TimelineOptions {
    u64 memoryCap = 512 * MiB; // for checkpoints
    std::optional<Step> maxSteps;
    bool waitsInRealTime = false; // when every thread sleeps, the first time only, and never in a seek

    Observer* listener = nullptr; // hears collections and class loads, the first time only
    // Takes what the listener has to say, for the console. It is told when the run has ended.
    std::function<std::string(bool hasEnded)> takeLog;
    std::function<void()> onNewFuture;

    EventTypes witnessed;
    std::function<std::unique_ptr<StepWitness>(const Vm&)> makeWitness;
    // Called every few milliseconds while a move runs forward towards its goal, with the machine between two steps. It
    // may read the timeline and supply input, but not move.
    std::function<void()> onProgress;
    // Called every few milliseconds during any move or search. It may only cancel.
    std::function<void(const Progress&)> onSearch;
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
    const Profile& profile() const;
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

    // Forwards, a move that finds nothing ends with the run. Backwards it stays where it is, as it does when it is
    // cancelled. Those that return a bool say whether they found something.
    void step(Stepping stepping);
    bool runTo(Goal goal, Direction direction);
    bool runTo(const Trigger& cursor, Direction direction); // its next or previous hit

    void setBreakpoints(std::vector<Breakpoint> breakpoints);
    const std::vector<Breakpoint>& breakpoints() const;
    // Continue and reverse-continue. Returns the index of the breakpoint that stopped it. With none behind it, a
    // reverse-continue goes to the program's first instruction.
    std::optional<size_t> runToBreakpoint(Direction direction);
    // How often each breakpoint has been hit up to the present. It replays what has not been counted yet, unless that
    // is more than `budget` steps, and leaves the machine where it was. Counts that it did not find are empty.
    std::vector<std::optional<u64>> hitCounts(Step budget = 3'000'000);

    // These go to the first visible step after the instruction that they find, and stay if there is none. A value
    // is followed through the JDK's code whatever the scope.
    std::optional<Write> goToWriter(const ValuePlace& place);
    std::optional<Write> goToSource(const Write& write);    // back to the next write that the scope shows
    std::vector<Write> goToOrigin(const ValuePlace& place); // all the way; the latest first, and the origin last
    std::vector<Write> goToOrigin(const Write& write);      // the same, from its source
    bool goToBirth(ObjectId object);                        // false for an object of the boot
    bool goToOutput(u64 offset);                            // that printed, or echoed, this byte of the transcript

    // These replay steps that have been visited, and leave the machine where it was.
    EventPage events(const EventQuery& query);
    std::vector<Sample> survey(Step from, Step to, size_t count); // finer samples, for a bar that is zoomed in

    // Whether a later step has received input. Input that is supplied now would come after that, unless the future is
    // forgotten first.
    bool hasInputAhead() const;
    // Collects garbage as a step of its own, before the next instruction. It is an input: it replaces the future, and
    // every replay repeats it. It does nothing unless the machine is paused.
    void collect(CollectionKind kind);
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

    // Up to the present. It may replay, and leaves the machine where it was. None before the object's birth, while
    // waiting for input, and if it is cancelled.
    std::optional<LifeStory> lifeStoryOf(ObjectId object);

    size_t checkpointCount() const;
    u64 checkpointBytes() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace glass
