#include "ui/shell/Moves.h"

#include "ui/kit/Words.h"

namespace glass {

Move restartMove()
{
    return {Move::Kind::Jump, [](Timeline& timeline, Findings&) {
                timeline.restart();
                if (timeline.hasInputAhead()) // so that the program can be given other input this time
                    timeline.forgetFuture();
            }};
}

Move exactMove(Step step)
{
    return {Move::Kind::Jump, [step](Timeline& timeline, Findings&) { timeline.seek(step); }};
}

Move stepMove(Stepping stepping)
{
    const bool single = stepping.grain == Grain::Instruction && stepping.reach == Reach::Into;
    const Move::Kind forwards = single ? Move::Kind::Step : Move::Kind::Forward;
    return {stepping.direction == Direction::Backward ? Move::Kind::Back : forwards,
            [stepping](Timeline& timeline, Findings&) { timeline.step(stepping); }};
}

Move runMove(Direction direction)
{
    return {direction == Direction::Forward ? Move::Kind::Run : Move::Kind::Back,
            [direction](Timeline& timeline, Findings& findings) {
                findings.breakpoint = timeline.runToBreakpoint(direction);
                if (findings.breakpoint)
                    findings.remark = Ui::tr("Breakpoint");
            }};
}

Move runToMove(Goal goal, Direction direction)
{
    const bool forwards = direction == Direction::Forward;
    return {forwards ? Move::Kind::Run : Move::Kind::Back, [=](Timeline& timeline, Findings& findings) {
                if (!timeline.runTo(goal, direction) && (!forwards || timeline.standing().hasEnded()))
                    findings.remark = Ui::tr("None found");
            }};
}

} // namespace glass
