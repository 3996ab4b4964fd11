#include "engine/handlers/Moves.h"

namespace glass::handlers {

Handler slowPath()
{
    return leaveForSlowPath;
}

Handler stop()
{
    return leaveAtPc;
}

Handler constant()
{
    return setConstant<>;
}

Handler loadHandle()
{
    return setFromHandle;
}

Handler moves(u32 count)
{
    return count == 1 ? move<1> : count == 2 ? move<2> : move<3>;
}

Handler rearrange(Opcode opcode)
{
    using enum Opcode;
    switch (opcode) {
    case dup_x1: return permute<dup_x1>;
    case dup_x2: return permute<dup_x2>;
    case dup2_x1: return permute<dup2_x1>;
    case dup2_x2: return permute<dup2_x2>;
    default: return permute<swap>;
    }
}

} // namespace glass::handlers
