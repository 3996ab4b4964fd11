// Where fields go, as in HotSpot since JDK 15. Inherited offsets are fixed. A class's own primitives are placed
// largest first, then its references; each is aligned to its size and takes the smallest hole that fits, even one in a
// superclass, or else goes at the end.
#pragma once

#include "heap/Object.h"

#include <span>
#include <vector>

namespace glass {

struct FieldSpec {
    BasicType type;
    // Not 0 for a field marked @Contended. Fields with the same number share their padding.
    u16 contendedGroup = 0;
};

struct LayoutRules {
    bool contendedClass = false;
    // As in JDK 25: references go first if the superclass ends with one.
    bool adjoinReferences = false;
};

// A default one is the layout of java.lang.Object.
struct Layout {
    struct Hole {
        u32 offset;
        u32 size;
    };

    std::vector<u32> offsets;          // of the class's own fields, in the order given
    std::vector<u32> referenceOffsets; // ascending, with inherited ones
    u32 size = minObjectSize;          // of an object

    // What a subclass starts from.
    u32 end = instanceHeaderSize;
    std::vector<Hole> holes;
    bool padded = false;
};

Layout layOutInstance(const Layout& superclass, std::span<const FieldSpec> fields, LayoutRules rules = {});

// Static fields follow the instance fields of the class's mirror, references first. The size is the mirror's.
Layout layOutStatics(u32 mirrorInstanceSize, std::span<const FieldSpec> fields);

} // namespace glass
