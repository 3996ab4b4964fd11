// Constants, loads, stores and the operand stack's own instructions: all that only moves values about.
#pragma once

#include "engine/Handler.h"
#include "engine/Handlers.h"

namespace glass::handlers {

HANDLER(leaveForSlowPath)
{
    LEAVE(Slow);
}

HANDLER(leaveAtPc)
{
    frame->pc = op->pc;
    LEAVE(At);
}

template <Handler next = dispatch>
HANDLER(setConstant)
{
    slots[op->a] = op->wide<Slot>();
    NEXT();
}

HANDLER(setFromHandle)
{
    slots[op->a] = Slot::of(context.handles[op->x]);
    NEXT();
}

template <u32 count, Handler next = dispatch>
HANDLER(move)
{
    slots[op->a] = slots[op->b];
    if constexpr (count > 1)
        slots[op->c] = slots[op->d];
    if constexpr (count > 2)
        slots[op->x] = slots[op->y];
    NEXT();
}

// The opcode table spells out each rearrangement: dup_x1 pops "12" and pushes "212".
template <Opcode opcode>
HANDLER(permute)
{
    constexpr OpcodeInfo info = infoOf(opcode);
    Slot* const first = slots + op->a;
    Slot popped[info.pops.size()];
    for (size_t index = 0; index < info.pops.size(); ++index)
        popped[index] = first[index];
    for (size_t index = 0; index < info.pushes.size(); ++index)
        first[index] = popped[info.pushes[index] - '1'];
    NEXT();
}

} // namespace glass::handlers
