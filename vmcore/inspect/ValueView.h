// A Java value as a learner reads it. Names come before numbers: a reference is `Student#12`, and a string, box or
// enum constant is what it holds. Like every view, it is a plain value that outlives the state it was read from.
#pragma once

#include "base/Types.h"

#include <string>
#include <string_view>

namespace glass {

// What a reference points at.
struct ObjectLabel {
    ObjectId id = ObjectId::None; // None for null
    std::string type;             // the simple name of its class: Student, int[], Map.Entry
    std::string literal;          // of a string, box, enum constant or Class, shortened: "hi", 42, RED, Demo.class
    ClassId typeId = ClassId::None;
    i32 length = -1; // of an array

    bool operator==(const ObjectLabel&) const = default;
};

struct ValueView {
    enum class State : u8 {
        Set,
        Unset,         // the slot holds nothing that the code may read
        SecondHalf,    // of the long or double in the slot before (JVMS 2.6.1)
        ReturnAddress, // pushed by jsr; `bits` is the pc (JVMS 2.3.3)
    };

    State state = State::Unset;
    BasicType type = BasicType::Void;
    i64 bits = 0; // an integer's value, or the IEEE 754 bits of a float or double
    ObjectLabel object;

    static ValueView primitive(BasicType type, i64 bits) { return {State::Set, type, bits, {}}; }
    static ValueView reference(ObjectLabel object) { return {State::Set, BasicType::Reference, 0, std::move(object)}; }

    bool isSet() const { return state == State::Set; }
    bool isNull() const { return isSet() && type == BasicType::Reference && object.id == ObjectId::None; }
    double real() const; // of a float or double
    bool operator==(const ValueView&) const = default;
};

// Student#12. The library's objects are numbered apart, and read PrintStream#j7.
std::string objectName(std::string_view simpleType, ObjectId id);
std::string nameOf(const ObjectLabel& object);

// As Java source would write it, or else by name: 500, 1.0E10, 'a', true, null, "hi", Student#12. Empty unless set.
std::string textOf(const ValueView& value);

// From a binary name as `trace` writes it: a.Demo$Node[] gives Node[], and java.util.Map$Entry gives Map.Entry. An
// anonymous class stays Demo$1.
std::string simpleName(std::string_view binaryName);

// A Java string literal, cut after `limit` characters with an ellipsis. Control characters are escaped.
std::string stringLiteral(std::u16string_view text, std::size_t limit);

} // namespace glass
