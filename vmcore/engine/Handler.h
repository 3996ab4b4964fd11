// What handlers are written with.
#pragma once

#include "engine/Op.h"

#define HANDLER(name) __attribute__((preserve_none)) Exit name(GLASS_HANDLER_PARAMETERS)

// Goes on in another handler, with the same Op.
#define CONTINUE_IN(handler) [[clang::musttail]] return (handler)(op, slots, frame, context, heap, fuel, code)

#define JUMP_TO(target)                                                                                                \
    do {                                                                                                               \
        op = (target);                                                                                                 \
        CONTINUE_IN(op->run);                                                                                          \
    } while (false)

#define NEXT() JUMP_TO(op + 1)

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
