#pragma once

#include "base/Types.h"

#include <vector>

namespace glass {

// The interned strings (JVMS 5.1), in an open-addressed table. It does not keep them alive.
struct StringTable {
    struct Entry {
        u32 hash = 0; // 0 in a free entry; an entry whose string has died keeps its hash
        Ref string = Ref::Null;
    };
    std::vector<Entry> entries = std::vector<Entry>(4096);
    u32 occupied = 0;
};

} // namespace glass
