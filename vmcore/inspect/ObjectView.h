// Objects with their fields, and the part of the object graph that a thread's frames and the program's statics reach.
#pragma once

#include "events/HeapEvents.h"
#include "inspect/ThreadView.h"

namespace glass {

// A field, an array's element, a collection's element or a map's entry.
struct MemberView {
    std::string name; // age, [3], or the text of a map's key
    ValueView value;
    bool recursive = false;        // a field of its own class's type, as the links of lists and trees are
    ClassId owner = ClassId::None; // of a field, the class that declares it
};

struct ObjectView {
    enum class Shape : u8 {
        Fields,   // `members` are its real fields
        Elements, // an array
        Literal,  // a string, builder, box, enum constant or Class, by its text
        Sequence, // a list, set or queue, by its contents
        Mapping,  // a map, by its contents
        Opaque,   // another object of the JDK's classes, with no members until it is unfolded
    };

    ObjectLabel label;
    std::string className; // binary name
    std::string text;      // of a Literal
    Shape shape = Shape::Fields;
    bool foldable = false; // unfolding it, or folding it again, shows something else
    SpaceKind space = SpaceKind::Eden;
    u32 size = 0;
    u8 age = 0;
    Ref address = Ref::Null;
    std::vector<MemberView> members; // a bounded part of them
    u32 memberCount = 0;
};

// The static fields of one of the program's classes.
struct StaticsView {
    ClassId type = ClassId::None;
    std::string className; // binary name
    std::vector<MemberView> members;
};

struct ObjectGraph {
    std::vector<StaticsView> statics;
    std::vector<ObjectView> objects;
    bool complete = true; // else more is reachable than was read
};

// The name that every page gives to an object. `object` may be null.
ObjectLabel labelOf(const Vm& vm, Ref object);

// With `unfolded`, a string, collection or other object of the JDK shows its real fields, and a long array more of
// its elements.
ObjectView inspectObject(const Vm& vm, Ref object, bool unfolded);

} // namespace glass
