// An object byte by byte, and where HotSpot 17 would put the same fields without compressed pointers.
#pragma once

#include "heap/Object.h"
#include "inspect/ValueView.h"

#include <vector>

namespace glass {

struct Vm;

struct ByteLayout {
    struct Part {
        enum class Kind : u8 { Mark, ClassPointer, Length, Field, Elements, Statics, Padding };
        Kind kind;
        u64 offset;
        u64 size;
        std::string name; // of a field, or [3]
        ValueView value;
        u32 count = 0;    // of the elements that one part stands for
        std::string type; // of a field, as declared
    };

    std::vector<Part> parts; // by offset, with no gaps
    u64 size = 0;
};

struct ObjectBytes {
    MarkWord mark;
    ByteLayout actual;
    ByteLayout wideReferences; // -XX:-UseCompressedOops
    ByteLayout wide;           // and -XX:-UseCompressedClassPointers
    std::vector<u8> raw;       // the first of them
};

ObjectBytes bytesOf(const Vm& vm, Ref object);

} // namespace glass
