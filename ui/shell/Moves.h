// The moves behind the transport bar's commands.
#pragma once

#include "ui/kit/Move.h"

namespace glass {

Move restartMove();
// To this very step, even one that the scope hides.
Move exactMove(Step step);
Move stepMove(Stepping stepping);
Move runMove(Direction direction);
Move runToMove(Goal goal, Direction direction);

} // namespace glass
