// What items say, and where they lead. Nothing here trusts an index that it has not checked.
#include "classfile/Descriptor.h"
#include "classfile/Disassembler.h"
#include "classfile/Names.h"
#include "classfile/Structure.h"

#include <algorithm>
#include <fmt/core.h>

namespace glass {

namespace {

using Tag = ConstantTag;

constexpr size_t longestSummary = 400;
constexpr u32 longestDump = 32;

void append(std::string& text, std::string_view separator, std::string_view more)
{
    if (!text.empty() && !more.empty())
        text += separator;
    text += more;
}

std::string describeFlags(u32 bits, std::string_view type)
{
    std::string text;
    std::string_view names = flagNames(type);
    for (u32 bit = 1; bit <= bits; bit <<= 1) {
        const std::string_view name = names.substr(0, names.find(' '));
        names.remove_prefix(std::min(names.size(), name.size() + 1));
        if (bits & bit)
            append(text, " ", name == "-" ? fmt::format("0x{:04X}", bit) : "ACC_" + std::string(name));
    }
    return text;
}

std::string describeVersion(u32 major)
{
    if (major < version::java1)
        return {};
    return fmt::format("Java {}{}", major < version::java5 ? "1." : "", major - 44);
}

std::string dump(Bytes bytes)
{
    std::string text;
    for (const u8 byte : bytes.first(std::min<size_t>(bytes.size(), longestDump)))
        append(text, " ", fmt::format("{:02X}", byte));
    return bytes.size() > longestDump ? text + " …" : text;
}

std::string decode(std::string_view name, std::string_view descriptor, std::string_view className = {})
{
    if (!className.empty() && !isValidClassName(className, version::java25))
        return {};
    if (isValidMethodDescriptor(descriptor, version::java25))
        return printable(prettyMethod(name, descriptor, className));
    if (!isValidFieldDescriptor(descriptor, version::java25))
        return {};
    std::string member = className.empty() ? "" : prettyClassName(className);
    append(member, ".", name);
    std::string text = prettyType(descriptor);
    append(text, " ", member);
    return printable(text);
}

bool namesConstant(const Instruction& instruction)
{
    const OperandFormat format = infoOf(instruction.opcode).format;
    return format >= OperandFormat::NarrowConstant && format <= OperandFormat::MultiArray;
}

Instruction decodeItem(const Structure& structure, const Item& item)
{
    const Item& code = structure[item.parent];
    return decodeAt(structure.bytes().subspan(code.offset, code.length), item.number);
}

// The index that an item holds or is, or 0.
u32 constantOf(const Structure& structure, const Item& item)
{
    if (item.form != Form::Instruction)
        return item.form == Form::Index || item.form == Form::Constant ? item.number : 0;
    const Instruction instruction = decodeItem(structure, item);
    return namesConstant(instruction) ? instruction.index : 0;
}

} // namespace

ItemId Structure::itemAt(u32 offset) const
{
    return static_cast<ItemId>(std::ranges::upper_bound(items_, offset, {}, &Item::offset) - items_.begin() - 1);
}

ItemId Structure::childNamed(ItemId parent, std::string_view name) const
{
    for (ItemId id = parent + 1; id < items_[parent].end; id = items_[id].end) {
        if (const Item& item = items_[id];
            item.part && (item.form == Form::Attribute && item.rule ? item.rule->name : item.part->name) == name)
            return id;
    }
    return 0;
}

u32 Structure::numberOf(ItemId parent, std::string_view child) const
{
    return items_[childNamed(parent, child)].number;
}

ItemId Structure::constantAt(u32 index) const
{
    return pool_.tag(index) == Tag::Invalid ? 0 : items_[itemAt(pool_.offsetOf(index))].parent;
}

ItemId Structure::instructionAt(ItemId from, u32 pc) const
{
    while (from != 0 && !(items_[from].rule && items_[from].rule->name == "Code"))
        from = items_[from].parent;
    const ItemId code = childNamed(from, "code");
    return code != 0 && pc < items_[code].length ? itemAt(items_[code].offset + pc) : 0;
}

ItemId Structure::targetOf(ItemId id) const
{
    const Item& item = items_[id];
    if (item.form == Form::Pc)
        return instructionAt(id, item.number);
    if (item.form == Form::Bootstrap) {
        ItemId table = 0;
        for (const char* name : {"attributes", "BootstrapMethods", "bootstrap_methods"}) {
            if ((table = childNamed(table, name)) == 0)
                return 0;
        }
        for (ItemId method = table + 1; method < items_[table].end; method = items_[method].end) {
            if (items_[method].position == item.number)
                return method;
        }
    }
    if (item.form == Form::Instruction) {
        if (const Instruction jump = decodeItem(*this, item);
            jump.info().flow >= Flow::Branch && jump.info().flow <= Flow::Jsr)
            return instructionAt(id, jump.target);
    }
    return item.isLeaf() ? constantAt(constantOf(*this, item)) : 0;
}

// With all that it names, or none if some index on the way is wrong. The grammar allows no circles.
std::optional<size_t> Structure::lengthOfConstant(u32 index) const
{
    const ItemId constant = constantAt(index);
    if (constant == 0)
        return std::nullopt;
    size_t length = items_[constant].length;
    for (ItemId id = constant + 1; id < items_[constant].end; ++id) {
        const Item& item = items_[id];
        if (item.form == Form::HandleKind && (item.number < 1 || item.number > raw(ReferenceKind::InvokeInterface)))
            return std::nullopt;
        if (item.form != Form::Index)
            continue;
        const auto more = item.flaw == Item::Flaw::None ? lengthOfConstant(item.number) : std::nullopt;
        if (!more)
            return std::nullopt;
        length += *more;
    }
    return length;
}

const std::string& Structure::quote(u32 index) const
{
    static const std::string nothing;
    if (pool_.tag(index) == Tag::Invalid)
        return nothing;
    std::string& text = quotations_[index];
    if (!text.empty())
        return text;
    const std::optional<size_t> length = lengthOfConstant(index);
    if (!length || *length > longestQuotation)
        return text = length ? "…" : "?";
    return text = pool_.tag(index) >= Tag::Module ? quote(readU2(pool_.body(index))) : describeConstant(pool_, index);
}

std::string Structure::name(ItemId id) const
{
    const Item& item = items_[id];
    switch (item.form) {
    case Form::Unread: return "?";
    case Form::Constant: return '#' + std::to_string(item.number);
    case Form::Instruction: return std::to_string(item.number);
    case Form::Attribute: return quote(numberOf(id, "attribute_name_index"));
    case Form::Member: return quote(numberOf(id, "name_index"));
    default:
        return items_[item.parent].form == Form::Table ? '[' + std::to_string(item.position) + ']'
                                                       : std::string(item.part->name);
    }
}

std::string Structure::value(ItemId id) const
{
    const Item& item = items_[id];
    switch (item.form) {
    case Form::Record: return std::string(item.rule ? item.rule->variant : "");
    case Form::Member: return quote(numberOf(id, "descriptor_index"));
    case Form::Table:
    case Form::Pool:
    case Form::Code: return '[' + std::to_string(item.number) + ']';
    case Form::Constant: {
        std::string text(item.rule->variant);
        for (ItemId child = id + 1; child < item.end; ++child) {
            if (items_[child].form == Form::Index)
                text += " #" + std::to_string(items_[child].number);
        }
        return text;
    }
    case Form::Hex: return fmt::format("0x{:08X}", item.number);
    case Form::Flags: return fmt::format("0x{:04X}", item.number);
    case Form::Index: return '#' + std::to_string(item.number);
    case Form::Instruction: {
        static const ClassFile noConstants; // they may be damaged, and meaning() has them
        DisassembledInstruction text = disassemble(noConstants, decodeItem(*this, item));
        append(text.mnemonic, " ", text.operands);
        return std::move(text.mnemonic);
    }
    case Form::Opaque:
    case Form::Unread: return dump(bytes().subspan(item.offset, item.length));
    case Form::Attribute:
    case Form::Text: return {};
    default: return std::to_string(item.number);
    }
}

std::string Structure::meaning(ItemId id) const
{
    const Item& item = items_[id];
    switch (item.form) {
    case Form::Record: return id == 0 ? quote(numberOf(0, "this_class")) : summary(id);
    case Form::Attribute: return item.end == id + 4 && items_[id + 3].isLeaf() ? meaning(id + 3) : "";
    case Form::Constant:
        return pool_.tag(item.number) == Tag::Utf8 ? describeConstant(pool_, item.number) : quote(item.number);
    case Form::Index:
    case Form::Instruction: return quote(constantOf(*this, item));
    case Form::Version: return describeVersion(item.number);
    case Form::Tag: return std::string(items_[item.parent].rule->variant);
    case Form::Flags: return describeFlags(item.number, item.part->type);
    case Form::HandleKind:
        return item.number - 1 < raw(ReferenceKind::InvokeInterface)
                   ? std::string(nameOf(static_cast<ReferenceKind>(item.number)))
                   : "?";
    case Form::Text: return printable({reinterpret_cast<const char*>(&bytes()[item.offset]), item.length});
    default: return {};
    }
}

// A record in one line: "start_pc 4, line_number 7".
std::string Structure::summary(ItemId id) const
{
    std::string text;
    for (ItemId child = id + 1; child < items_[id].end && text.size() < longestSummary; ++child) {
        const Item& item = items_[child];
        const bool isCount = child + 1 < items_.size() && items_[child + 1].form == Form::Table;
        if (!item.isLeaf() || item.form == Form::Unread || isCount)
            continue;
        if (item.form == Form::Tag && items_[item.parent].end == child + 1)
            append(text, ", ", item.parent == id ? std::to_string(item.number) : meaning(child));
        else if (item.form == Form::Index || item.form == Form::Flags)
            append(text, ", ", meaning(child));
        else if (item.form != Form::Tag)
            append(text, ", ", std::string(item.part->name) + ' ' + std::to_string(item.number));
    }
    return text;
}

std::string Structure::decoded(ItemId id) const
{
    const Item& item = items_[id];
    if (item.form == Form::Member) {
        const u32 name = numberOf(id, "name_index");
        const u32 descriptor = numberOf(id, "descriptor_index");
        const bool isSound = pool_.tag(name) == Tag::Utf8 && pool_.tag(descriptor) == Tag::Utf8;
        return isSound ? decode(pool_.utf8(name), pool_.utf8(descriptor)) : "";
    }
    const u32 index = constantOf(*this, item);
    if (lengthOfConstant(index).value_or(longestQuotation) >= longestQuotation)
        return {};
    switch (pool_.tag(index)) {
    case Tag::Utf8: {
        // A lone letter is as likely to be a name.
        const bool isDescriptor = pool_.utf8(index).size() > 1 || item.part->name == "descriptor_index";
        return isDescriptor ? decode({}, pool_.utf8(index)) : "";
    }
    case Tag::MethodType: return decode({}, pool_.methodType(index));
    case Tag::Class: return decode({}, pool_.className(index).empty() ? "" : descriptorOfClass(pool_.className(index)));
    case Tag::NameAndType: return decode(pool_.nameAndType(index).name, pool_.nameAndType(index).descriptor);
    case Tag::Dynamic:
    case Tag::InvokeDynamic: return decode(pool_.dynamic(index).name, pool_.dynamic(index).descriptor);
    case Tag::Fieldref:
    case Tag::Methodref:
    case Tag::InterfaceMethodref: {
        const MemberRef member = pool_.memberRef(index);
        return decode(member.name, member.descriptor, member.className);
    }
    default: return {};
    }
}

std::string_view Structure::section(ItemId id) const
{
    for (;; id = items_[id].parent) {
        const Item& item = items_[id];
        if (item.rule)
            return item.rule->section;
        if (item.form == Form::Instruction || item.form == Form::Pool || item.form == Form::Attribute)
            return item.form == Form::Instruction ? "6.5" : item.form == Form::Pool ? "4.4" : "4.7";
    }
}

ItemId Structure::find(std::string_view text, ItemId from, bool backwards) const
{
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    const auto count = static_cast<ItemId>(items_.size());
    for (ItemId step = 1; step <= count; ++step) {
        const ItemId id = (backwards ? from + count - step : from + step) % count;
        // A constant is found as a whole, and a record by its parts.
        if (id == 0 || items_[items_[id].parent].form == Form::Constant)
            continue;
        const std::string words =
            name(id) + ' ' + value(id) + ' ' + (items_[id].form == Form::Record ? "" : meaning(id));
        if (!std::ranges::search(words, text, {}, lower, lower).empty())
            return id;
    }
    return 0;
}

} // namespace glass
