#include "classfile/Disassembler.h"

#include "base/Text.h"
#include "classfile/Descriptor.h"

#include <algorithm>
#include <cmath>
#include <fmt/core.h>

namespace glass {

namespace {

using Tag = ConstantTag;

template <typename Real>
std::string describeReal(Real value, char suffix)
{
    if (!std::isfinite(value))
        return (std::isnan(value) ? "NaN" : value > 0 ? "Infinity" : "-Infinity") + std::string(1, suffix);
    const std::string digits = fmt::format("{}", value);
    return digits + (digits.find_first_of(".e") == std::string::npos ? ".0" : "") + suffix;
}

std::string describeMember(std::string_view name, std::string_view descriptor)
{
    return fmt::format(fmt::runtime(name.starts_with('<') ? "\"{}\":{}" : "{}:{}"), printable(name),
                       printable(descriptor));
}

std::string_view labelOf(Tag tag)
{
    switch (tag) {
    case Tag::Integer: return "int";
    case Tag::Float: return "float";
    case Tag::Long: return "long";
    case Tag::Double: return "double";
    case Tag::Class: return "class";
    case Tag::Fieldref: return "Field";
    case Tag::Methodref: return "Method";
    case Tag::InterfaceMethodref: return "InterfaceMethod";
    default: return nameOf(tag);
    }
}

// A member of the class itself goes without the class's name.
std::string commentOn(const ClassFile& file, u16 index)
{
    const ConstantPool& pool = file.pool;
    std::string text = describeConstant(pool, index);
    if (pool.isMemberRef(index) && pool.memberRef(index).className == file.name)
        text.erase(0, printable(file.name).size() + 1);
    return fmt::format("{} {}", labelOf(pool.tag(index)), text);
}

std::string describeCases(const Instruction& instruction)
{
    std::string text = "{";
    for (u32 position = 0; position < instruction.caseCount(); ++position) {
        const auto [key, target] = instruction.caseAt(position);
        text += fmt::format("{}: {}, ", key, target);
    }
    return text + fmt::format("default: {}}}", instruction.target);
}

} // namespace

std::string printable(std::string_view text)
{
    if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; }))
        return std::string(text);
    constexpr std::u16string_view special = u"\b\t\n\f\r\"\\";
    std::u16string shown;
    for (const char16_t unit : toUtf16(text)) {
        if (const size_t which = special.find(unit); which != std::u16string_view::npos)
            shown += {u'\\', u"btnfr\"\\"[which]};
        else if (unit < 0x20 || (unit >= 0x7F && unit < 0xA0) || unit == 0x2028 || unit == 0x2029)
            shown += toUtf16(fmt::format("\\u{:04x}", u32{unit}));
        else
            shown += unit;
    }
    return toUtf8(shown);
}

DisassembledInstruction disassemble(const ClassFile& file, const Instruction& instruction)
{
    const bool isWide = instruction.opcode == Opcode::wide;
    const OpcodeInfo& info = infoOf(isWide ? instruction.general : instruction.opcode);
    const std::string mnemonic = (isWide ? "wide " : "") + std::string(info.name);
    const u16 index = instruction.index;
    const i32 value = instruction.value;
    switch (info.format) {
    case OperandFormat::Byte:
    case OperandFormat::Short: return {mnemonic, std::to_string(value)};
    case OperandFormat::Local: return {mnemonic, std::to_string(index)};
    case OperandFormat::Increment: return {mnemonic, fmt::format("{}, {}", index, value)};
    case OperandFormat::NarrowConstant:
    case OperandFormat::Constant: return {mnemonic, fmt::format("#{}", index), commentOn(file, index)};
    case OperandFormat::InterfaceCall:
    case OperandFormat::DynamicCall:
    case OperandFormat::MultiArray: return {mnemonic, fmt::format("#{}, {}", index, value), commentOn(file, index)};
    case OperandFormat::ArrayType: {
        const bool isType = value >= raw(BasicType::Boolean) && value <= raw(BasicType::Long);
        return {mnemonic, isType ? std::string(keywordOf(static_cast<BasicType>(value))) : std::to_string(value)};
    }
    case OperandFormat::Branch:
    case OperandFormat::WideBranch: return {mnemonic, std::to_string(instruction.target)};
    case OperandFormat::TableSwitch:
    case OperandFormat::LookupSwitch: return {mnemonic, describeCases(instruction)};
    default: return {mnemonic};
    }
}

std::string describeConstant(const ConstantPool& pool, u32 index)
{
    switch (pool.tag(index)) {
    case Tag::Utf8: return printable(pool.utf8(index));
    case Tag::String: return printable(pool.string(index));
    case Tag::MethodType: return printable(pool.methodType(index));
    case Tag::Integer: return std::to_string(pool.intValue(index));
    case Tag::Long: return std::to_string(pool.longValue(index)) + 'l';
    case Tag::Float: return describeReal(pool.floatValue(index), 'f');
    case Tag::Double: return describeReal(pool.doubleValue(index), 'd');
    case Tag::Class: {
        const std::string name = printable(pool.className(index));
        return name.starts_with('[') ? '"' + name + '"' : name;
    }
    case Tag::NameAndType: return describeMember(pool.nameAndType(index).name, pool.nameAndType(index).descriptor);
    case Tag::Fieldref:
    case Tag::Methodref:
    case Tag::InterfaceMethodref: {
        const MemberRef member = pool.memberRef(index);
        return describeConstant(pool, member.classIndex) + '.' + describeMember(member.name, member.descriptor);
    }
    case Tag::MethodHandle: {
        const auto [kind, member] = pool.methodHandle(index);
        return fmt::format("{} {}", nameOf(kind), describeConstant(pool, member));
    }
    case Tag::Dynamic:
    case Tag::InvokeDynamic: {
        const DynamicRef site = pool.dynamic(index);
        return fmt::format("#{}:{}", site.bootstrapIndex, describeMember(site.name, site.descriptor));
    }
    default: return {};
    }
}

} // namespace glass
