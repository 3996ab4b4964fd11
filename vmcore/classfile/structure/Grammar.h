// The layouts of chapter 4 of the JVMS as data: every structure, constant and attribute, under the JVMS's own names.
#pragma once

#include "base/Types.h"

#include <span>
#include <string_view>
#include <vector>

namespace glass {

enum class Form : u8 {
    // These hold other items.
    Record,
    Member, // a field, a method or a record component
    Table,
    Pool,
    Constant,
    Attribute,
    Code,
    // These are one number of 1, 2 or 4 bytes.
    Number,
    Hex,
    Version,
    Tag,   // chooses the layout of what follows
    Index, // into the constant pool
    Flags,
    HandleKind,
    Bootstrap, // an index into BootstrapMethods
    Pc,
    // These are runs of bytes.
    Instruction,
    Text,
    Opaque,
    Unread, // what lies after a fault
};

struct Rule;

struct Part {
    std::string_view name;
    Form form = Form::Record;
    u8 size = 0;                 // of a number
    bool repeats = false;        // as often as the number before it says
    u32 tags = 0;                // of an Index: a bit for each ConstantTag that it may name, and bit 0 if it may be 0
    std::string_view type;       // of Flags: whose they are
    std::span<const Rule> rules; // of a structure: its layout, or one for each range of its first byte
};

struct Rule {
    std::string_view name;
    std::string_view section; // of the JVMS
    std::string_view variant; // "same_frame", if the first byte chooses among several layouts
    u8 first = 0;
    u8 last = 0;
    std::vector<Part> parts;
};

const Part& classFilePart();
// Null for an attribute that the JVMS does not define.
const Rule* attributeRule(std::string_view name);
// The names of the bits of one kind of flags, from the lowest, with "-" for those that mean nothing.
std::string_view flagNames(std::string_view type);

} // namespace glass
