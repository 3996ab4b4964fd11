// All that the heap knows about a class: how large its objects are, and where their references lie.
#pragma once

#include "base/Types.h"

#include <vector>

namespace glass {

// A subclass has the kind of its superclass.
enum class ShapeKind : u8 {
    Instance,
    PrimitiveArray,
    ReferenceArray,
    Mirror, // java.lang.Class: its objects hold the static fields of the class that they stand for
    Loader, // java.lang.ClassLoader
    SoftReference,
    WeakReference,
    FinalReference,
    PhantomReference,
};

struct Shape {
    ShapeKind kind = ShapeKind::Instance;
    BasicType elementType = BasicType::Void; // of an array
    u32 instanceSize = 0;
    std::vector<u32> referenceOffsets; // all of them, ascending: inherited ones and Reference.referent too
    LoaderId loader = LoaderId::Bootstrap;

    // Of this class's mirror. The size may be left 0 if there are no static fields.
    u32 mirrorSize = 0;
    std::vector<u32> staticReferenceOffsets;

    bool isArray() const { return kind == ShapeKind::PrimitiveArray || kind == ShapeKind::ReferenceArray; }
    bool isReference() const { return kind >= ShapeKind::SoftReference; }
};

// By ClassId; null where there is no class. The runtime fills it and restores it.
using ShapeTable = std::vector<const Shape*>;

// The fields that the collector reads or writes. Each must be set before an object that has it is allocated.
struct KnownOffsets {
    u32 mirroredClass = 0; // a ClassId injected into Class; None for a primitive type
    u32 loaderId = 0;      // a LoaderId injected into ClassLoader; 0 until it has one
    u32 referent = 0;
    u32 discovered = 0;
    u32 next = 0;
    u32 timestamp = 0; // of SoftReference
};

} // namespace glass
