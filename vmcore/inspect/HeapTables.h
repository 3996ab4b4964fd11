// Three inventories: the heap by class, the string table, and the memory outside the heap that direct buffers own.
#pragma once

#include "inspect/ReferenceView.h"

namespace glass {

struct HeapTables {
    struct Interned {
        ObjectLabel label;
        SpaceKind space;
        Reachable reachable;
    };
    struct DirectBuffer {
        ObjectLabel label; // empty once it has been collected, while its memory waits for the cleaner
        u32 size = 0;      // on the heap
        Reachable reachable = Reachable::Not;
        u64 capacity = 0;
    };

    std::vector<ClassTally> histogram; // of all that counts against -Xmx, the largest first
    Tally total;
    u32 classCount = 0;

    Listing<Interned> strings; // all but those that the JDK made for itself
    u32 internedCount = 0;

    Listing<DirectBuffer> buffers;
    u64 directUsed = 0;
    u64 directLimit = 0;
};

HeapTables viewHeapTables(const Vm& vm);

} // namespace glass
