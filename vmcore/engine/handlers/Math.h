// Arithmetic, conversions and comparisons.
#pragma once

#include "engine/Handler.h"
#include "engine/Handlers.h"
#include "engine/JavaMath.h"

namespace glass::handlers {

template <typename Result, typename Argument>
Slot apply(Result (*function)(Argument), Slot argument)
{
    return Slot::of(function(argument.as<Argument>()));
}

template <typename Result, typename Left, typename Right>
Slot apply(Result (*function)(Left, Right), Slot left, Slot right)
{
    return Slot::of(function(left.as<Left>(), right.as<Right>()));
}

template <auto function, Handler next = dispatch>
HANDLER(computeUnary)
{
    slots[op->a] = apply(function, slots[op->b]);
    NEXT();
}

// `Divisor` is the type of a second operand that must not be zero.
template <auto function, Operand second, typename Divisor = void, Handler next = dispatch>
HANDLER(computeBinary)
{
    const Slot right = second == Operand::Slot ? slots[op->c] : op->wide<Slot>();
    if constexpr (!std::is_void_v<Divisor>)
        SLOW_IF(right.as<Divisor>() == 0);
    slots[op->a] = apply(function, slots[op->b], right);
    NEXT();
}

template <auto function, typename Divisor = void>
Handler compute(Operand second)
{
    return second == Operand::Slot ? computeBinary<function, Operand::Slot, Divisor>
                                   : computeBinary<function, Operand::Constant, Divisor>;
}

template <typename From, typename To>
constexpr Handler conversion = computeUnary<java::convert<From, To>>;

} // namespace glass::handlers
