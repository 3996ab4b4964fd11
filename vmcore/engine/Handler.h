// What handlers are written with.
#pragma once

#include "engine/Op.h"

#define HANDLER(name) inline __attribute__((always_inline, preserve_none)) Exit name(GLASS_HANDLER_PARAMETERS)
#define COLD_HANDLER(name) inline __attribute__((noinline, preserve_none)) Exit name(GLASS_HANDLER_PARAMETERS)

// Goes on in another handler, with the same Op.
#define CONTINUE_IN(handler) [[clang::musttail]] return (handler)(op, slots, frame, context, heap, fuel, code)

#define JUMP_TO(target)                                                                                                \
    do {                                                                                                               \
        op = (target);                                                                                                 \
        CONTINUE_IN(op->run);                                                                                          \
    } while (false)

#define NEXT()                                                                                                         \
    do {                                                                                                               \
        ++op;                                                                                                          \
        CONTINUE_IN(next);                                                                                             \
    } while (false)

#define LEAVE(reason)                                                                                                  \
    do {                                                                                                               \
        context.op = op;                                                                                               \
        context.frame = frame;                                                                                         \
        context.fuel = fuel;                                                                                           \
        return Exit::reason;                                                                                           \
    } while (false)

#define SLOW_IF(condition)                                                                                             \
    do {                                                                                                               \
        if (condition) [[unlikely]]                                                                                    \
            LEAVE(Slow);                                                                                               \
    } while (false)

namespace glass::handlers {

HANDLER(dispatch)
{
    CONTINUE_IN(op->run);
}

// What NEXT goes on in. A handler that can be the first of a pair (Pairs.cpp) has a template parameter of this name.
inline constexpr Handler next = dispatch;

} // namespace glass::handlers
