// A class file as a tree of items, in which every byte belongs to exactly one leaf. Any bytes at all can be read: what
// lies after a fault becomes one Unread item. An item is only a place in the file, and its words are made when they are
// asked for. They are valid UTF-8 on one line.
#pragma once

#include "classfile/ClassFile.h"
#include "classfile/structure/Grammar.h"

namespace glass {

// An item's place in the order of the file, with a parent before its children. The root is 0.
using ItemId = u32;

struct Item {
    // Why it is not what its layout asks for.
    enum class Flaw : u8 { None, Truncated, UnknownTag, BadIndex, BadText, BadOpcode, Surplus, TooDeep, TooMany };

    u32 offset = 0;
    u32 length = 0;
    ItemId parent = 0;
    ItemId end = 0;   // the first item that is not inside it
    u32 number = 0;   // a number's value, a table's length, a constant's index or an instruction's pc
    u16 position = 0; // in its table
    u16 depth = 0;
    Form form = Form::Record;
    Flaw flaw = Flaw::None;
    const Part* part = nullptr;
    const Rule* rule = nullptr;

    bool isLeaf() const { return form >= Form::Number; }
    bool holds(u32 at) const { return at - offset < length; }
};

// What the VM would throw.
struct Refusal {
    std::string error; // "ClassFormatError"
    std::string message;
    u32 offset = 0; // of the item at fault
};

class Structure {
public:
    static constexpr u32 mostItems = 1 << 22;
    static constexpr u32 deepest = 200;
    static constexpr u32 longestQuotation = 4096; // of a constant, in the items that name it

    explicit Structure(std::vector<u8> bytes, u16 highestVersion = version::java25);

    Structure(const Structure&) = delete; // its pool points into it
    Structure& operator=(const Structure&) = delete;

    Bytes bytes() const { return *bytes_; }
    const std::vector<Item>& items() const { return items_; }
    const Item& operator[](ItemId id) const { return items_[id]; }
    // As the VM's parser has it. Null if that refuses it, as it does a module's descriptor without its being at fault.
    const std::shared_ptr<const ClassFile>& file() const { return file_; }
    const std::optional<Refusal>& refusal() const { return refusal_; }

    // The leaf that holds a byte; past the end, the last one.
    ItemId itemAt(u32 offset) const;
    // The constant, instruction or bootstrap method that an item names, or 0.
    ItemId targetOf(ItemId id) const;
    ItemId childNamed(ItemId parent, std::string_view name) const;
    // The next item whose words hold `text` in either case, going round from `from`, or 0.
    ItemId find(std::string_view text, ItemId from, bool backwards = false) const;

    std::string name(ItemId id) const;         // this_class          #7                  4
    std::string value(ItemId id) const;        // #21                 Fieldref #8 #9      invokevirtual #15
    std::string meaning(ItemId id) const;      // the value with its indexes followed and its flags named
    std::string decoded(ItemId id) const;      // a descriptor or a member as Java source has it; else empty
    std::string_view section(ItemId id) const; // of the JVMS

private:
    class Reader;

    void judge(u16 highestVersion);
    ItemId constantAt(u32 index) const;
    ItemId instructionAt(ItemId from, u32 pc) const;
    std::optional<size_t> lengthOfConstant(u32 index) const;
    const std::string& quote(u32 index) const;
    std::string summary(ItemId id) const;
    u32 numberOf(ItemId parent, std::string_view child) const;

    std::shared_ptr<const std::vector<u8>> bytes_;
    std::vector<Item> items_;
    std::vector<u8> poolBytes_; // the file up to its last whole constant
    ConstantPool pool_;
    mutable std::vector<std::string> quotations_; // by index, as they are asked for
    std::shared_ptr<const ClassFile> file_;
    std::optional<Refusal> refusal_;
};

} // namespace glass
