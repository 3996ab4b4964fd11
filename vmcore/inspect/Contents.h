// What the JDK's common collections hold, read from their fields in the order that their iterators would give, without
// running any of their code.
#pragma once

#include "base/Types.h"

#include <optional>
#include <vector>

namespace glass {

struct Vm;

struct Contents {
    struct Entry {
        Ref key = Ref::Null; // of a map
        Ref value = Ref::Null;
    };

    bool isMap = false;
    bool isIndexed = false; // a list, whose elements have positions
    u32 count = 0;
    std::vector<Entry> entries; // the first of them
};

// None if the object is not a collection that we know.
std::optional<Contents> contentsOf(const Vm& vm, Ref object, u32 limit);

} // namespace glass
