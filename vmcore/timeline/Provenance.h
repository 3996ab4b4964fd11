// Where a value came from: the place that holds it, the instruction that put it there, and the place that it was in
// before that.
#pragma once

#include "inspect/ThreadView.h"

#include <variant>

namespace glass {

// Depths, slots and positions are those of FrameView.
struct LocalPlace {
    ThreadId thread;
    u32 depth;
    u16 slot;
    bool operator==(const LocalPlace&) const = default;
};

struct OperandPlace {
    ThreadId thread;
    u32 depth;
    u16 position; // in FrameView::stack
    bool operator==(const OperandPlace&) const = default;
};

struct FieldPlace {
    ObjectId object;
    std::string name;
    ClassId owner = ClassId::None; // needed only for a field that a subclass hides
    bool operator==(const FieldPlace&) const = default;
};

struct StaticPlace {
    ClassId owner;
    std::string name;
    bool operator==(const StaticPlace&) const = default;
};

struct ElementPlace {
    ObjectId array;
    u32 index;
    bool operator==(const ElementPlace&) const = default;
};

using ValuePlace = std::variant<LocalPlace, OperandPlace, FieldPlace, StaticPlace, ElementPlace>;

struct Write {
    enum class Kind : u8 {
        Copied,    // from `source`: a load, store, argument, result, dup, cast or System.arraycopy
        Constant,  // the instruction holds it
        Computed,  // from the instruction's operands
        Allocated, // it is the new object
        Initial,   // the field or element has held it since its object was made or its class was prepared
        Caught,    // the exception, as a handler was entered
        Native,    // a native method, or the VM itself
    };

    Step step = 0; // of the instruction
    Kind kind = Kind::Copied;
    ThreadId thread = ThreadId::None;
    MethodLabel method;
    u16 pc = 0;
    std::string mnemonic;
    SourcePosition position;
    std::optional<ValuePlace> source; // none at the value's origin
    Step sourceStep = 0; // at which `source` held the value: `step`, or later if a class had to be initialized first
};

} // namespace glass
