// Control transfer (JVMS 2.11.7). A jump is where the fuel is checked, so a loop can always be stopped.
#pragma once

#include "engine/Handler.h"
#include "engine/Handlers.h"
#include "engine/JavaMath.h"
#include <algorithm>

namespace glass::handlers {

HANDLER(takeJump)
{
    fuel -= op->z;
    if (fuel < 0) [[unlikely]] {
        frame->pc = op->d;
        LEAVE(At);
    }
    JUMP_TO(reinterpret_cast<Op*>(reinterpret_cast<u8*>(op) + op->x));
}

template <Condition condition, typename T>
bool holds(T left, T right)
{
    switch (condition) {
    case Condition::Equal: return left == right;
    case Condition::NotEqual: return left != right;
    case Condition::Less: return left < right;
    case Condition::GreaterOrEqual: return left >= right;
    case Condition::Greater: return left > right;
    case Condition::LessOrEqual: return left <= right;
    }
}

// One type's comparisons. `unordered` is what its compare instruction gives for NaN.
template <typename T, i32 unordered = 1, bool increments = false>
struct Branches {
    template <Condition condition, Operand second, Handler next = dispatch>
    static HANDLER(branchIf)
    {
        T left = slots[op->a].as<T>();
        if constexpr (increments) {
            left = java::add<T>(left, static_cast<i16>(op->c));
            slots[op->a] = Slot::of(left);
        }
        const T right = second == Operand::Slot ? slots[op->b].as<T>() : static_cast<T>(op->y);
        if (std::is_integral_v<T> ? holds<condition>(left, right)
                                  : holds<condition>(java::compare<T, unordered>(left, right), 0))
            CONTINUE_IN(takeJump);
        NEXT();
    }

    template <Operand second>
    static constexpr Handler byCondition[] = {
        branchIf<Condition::Equal, second>,   branchIf<Condition::NotEqual, second>,
        branchIf<Condition::Less, second>,    branchIf<Condition::GreaterOrEqual, second>,
        branchIf<Condition::Greater, second>, branchIf<Condition::LessOrEqual, second>};

    static Handler select(Condition condition, Operand second)
    {
        return (second == Operand::Slot ? byCondition<Operand::Slot> : byCondition<Operand::Constant>)[raw(condition)];
    }
};

HANDLER(jumpAlways)
{
    CONTINUE_IN(takeJump);
}

HANDLER(switchByIndex)
{
    const u32 index = slots[op->a].as<u32>() - static_cast<u32>(op[2].y);
    op += index < static_cast<u32>(op->x) ? 2 + index : 1;
    CONTINUE_IN(takeJump);
}

HANDLER(switchBySearch)
{
    const i32 key = slots[op->a].as<i32>();
    Op* const end = op + 2 + op->x;
    Op* const found = std::partition_point(op + 2, end, [key](const Op& jump) { return jump.y < key; });
    op = found != end && found->y == key ? found : op + 1;
    CONTINUE_IN(takeJump);
}

} // namespace glass::handlers
