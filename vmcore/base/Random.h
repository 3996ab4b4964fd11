#pragma once

#include "base/Types.h"

namespace glass {

// SplitMix64: a generator whose whole state is one word, so a checkpoint holds it cheaply, and whose sequence does
// not depend on the C++ library.
class Random {
public:
    explicit Random(u64 seed = 0) : state_(seed) {}

    u64 next()
    {
        u64 mixed = state_ += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
        return mixed ^ mixed >> 31;
    }

    u64 below(u64 bound) { return next() % bound; }

private:
    u64 state_;
};

} // namespace glass
