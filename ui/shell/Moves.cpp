#include "ui/shell/Moves.h"

namespace glass {

Move restartMove()
{
    return {Move::Kind::Jump, [](Timeline& timeline, Findings&) { timeline.restart(); }};
}

Move stepMove(Stepping stepping)
{
    if (stepping.direction == Direction::Backward)
        return {Move::Kind::Back, [](Timeline& timeline, Findings&) { timeline.stepBack(); }};
    if (stepping.reach == Reach::Into)
        return {};
    return {Move::Kind::Forward, [stepping](Timeline& timeline, Findings&) { stepping.reach == Reach::Over ? timeline.stepOver() : timeline.stepOut(); }};
}

Move runMove(Direction)
{
    return {Move::Kind::Run, [](Timeline& timeline, Findings&) { timeline.run(); }};
}

Move runToMove(Goal goal, Direction)
{
    const MarkKind kind = goal == Goal::Collection ? MarkKind::Collection : goal == Goal::ClassLoad ? MarkKind::ClassLoad : MarkKind::Exception;
    return {Move::Kind::Run, [kind](Timeline& timeline, Findings&) { timeline.runTo(kind); }};
}

} // namespace glass
