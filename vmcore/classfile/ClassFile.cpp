// The attributes that are decoded on demand.
#include "classfile/ClassFile.h"

#include "classfile/Descriptor.h"

#include <algorithm>

namespace glass {

namespace {

// Reads a u2 count and then that many items.
template <typename Read>
auto readTable(std::optional<Bytes> body, Read read)
{
    std::vector<std::invoke_result_t<Read, ByteReader&>> items;
    if (body) {
        ByteReader reader(*body);
        for (u32 count = reader.u2(); count > 0; --count)
            items.push_back(read(reader));
    }
    return items;
}

std::vector<u16> readIndexes(std::optional<Bytes> body)
{
    return readTable(body, [](ByteReader& reader) { return reader.u2(); });
}

// A Code attribute may spread one table over several attributes of the same name (JVMS 4.7.12, 4.7.13).
template <typename Read>
auto readTables(const Code& code, std::string_view name, Read read)
{
    std::vector<std::invoke_result_t<Read, ByteReader&>> items;
    for (const Attribute& attribute : code.attributes.all())
        if (attribute.name == name)
            std::ranges::copy(readTable(attribute.body, read), std::back_inserter(items));
    return items;
}

std::optional<Bytes> findSince(const ClassFile& file, u16 since, std::string_view name)
{
    return file.majorVersion >= since ? file.attributes.find(name) : std::nullopt;
}

template <typename Member>
const Member* findMember(const std::vector<Member>& members, std::string_view name, std::string_view descriptor)
{
    for (const Member& member : members)
        if (member.name == name && member.descriptor == descriptor)
            return &member;
    return nullptr;
}

} // namespace

u32 MethodInfo::argumentSlots() const
{
    return MethodDescriptor(descriptor).argumentSlots() + (flags.isStatic() ? 0 : 1);
}

std::vector<LineNumber> MethodInfo::lineNumbers() const
{
    return readTables(code, "LineNumberTable", [](ByteReader& reader) { return LineNumber{reader.u2(), reader.u2()}; });
}

// As on HotSpot, the first entry that starts at `pc` wins, or else the last of the nearest before it.
std::optional<u16> MethodInfo::lineAt(u32 pc) const
{
    std::optional<u16> line;
    u32 nearest = 0;
    for (const LineNumber entry : lineNumbers()) {
        if (entry.startPc == pc)
            return entry.line;
        if (entry.startPc < pc && entry.startPc >= nearest) {
            nearest = entry.startPc;
            line = entry.line;
        }
    }
    return line;
}

std::vector<LocalVariable> MethodInfo::localVariables() const
{
    return readTables(code, "LocalVariableTable", [&](ByteReader& reader) {
        LocalVariable variable{reader.u2(), reader.u2()};
        variable.name = owner->pool.utf8(reader.u2());
        variable.descriptor = owner->pool.utf8(reader.u2());
        variable.slot = reader.u2();
        return variable;
    });
}

std::vector<u16> MethodInfo::exceptions() const
{
    return readIndexes(attributes.find("Exceptions"));
}

std::optional<std::vector<MethodParameter>> MethodInfo::parameters() const
{
    const auto body = attributes.find("MethodParameters");
    if (!body)
        return std::nullopt;
    ByteReader reader(*body);
    std::vector<MethodParameter> parameters(reader.u1());
    for (MethodParameter& parameter : parameters)
        parameter = {reader.u2(), reader.u2()};
    return parameters;
}

const FieldInfo* ClassFile::findField(std::string_view fieldName, std::string_view descriptor) const
{
    return findMember(fields, fieldName, descriptor);
}

const MethodInfo* ClassFile::findMethod(std::string_view methodName, std::string_view descriptor) const
{
    return findMember(methods, methodName, descriptor);
}

std::optional<std::string_view> ClassFile::sourceFile() const
{
    if (const auto body = attributes.find("SourceFile"))
        return pool.utf8(ByteReader(*body).u2());
    return std::nullopt;
}

std::vector<InnerClass> ClassFile::innerClasses() const
{
    return readTable(attributes.find("InnerClasses"), [&](ByteReader& reader) {
        return InnerClass{reader.u2(), reader.u2(), reader.u2(), classFlagsOf(reader.u2(), majorVersion)};
    });
}

std::optional<InnerClass> ClassFile::asInnerClass() const
{
    for (const InnerClass& entry : innerClasses())
        if (pool.className(entry.innerClass) == name)
            return entry;
    return std::nullopt;
}

std::optional<EnclosingMethod> ClassFile::enclosingMethod() const
{
    const auto body = findSince(*this, version::java5, "EnclosingMethod");
    if (!body)
        return std::nullopt;
    ByteReader reader(*body);
    return EnclosingMethod{reader.u2(), reader.u2()};
}

u16 ClassFile::nestHost() const
{
    const auto body = findSince(*this, version::java11, "NestHost");
    return body ? ByteReader(*body).u2() : 0;
}

std::vector<u16> ClassFile::nestMembers() const
{
    return readIndexes(findSince(*this, version::java11, "NestMembers"));
}

std::optional<std::vector<u16>> ClassFile::permittedSubclasses() const
{
    if (const auto body = findSince(*this, version::java17, "PermittedSubclasses"))
        return readIndexes(body);
    return std::nullopt;
}

std::optional<std::vector<RecordComponent>> ClassFile::recordComponents() const
{
    const auto body = findSince(*this, version::java16, "Record");
    if (!body)
        return std::nullopt;
    return readTable(body, [&](ByteReader& reader) {
        return RecordComponent{pool.utf8(reader.u2()), pool.utf8(reader.u2()), Attributes(pool, reader)};
    });
}

// Unassigned bits are ignored (JVMS 4.1), and old compilers left ACC_ABSTRACT off their interfaces.
AccessFlags classFlagsOf(u16 bits, u16 majorVersion)
{
    AccessFlags flags{static_cast<u16>(bits & (majorVersion >= version::java9 ? 0xF63F : 0x763F))};
    if (flags.isInterface() && majorVersion < version::java6)
        flags.bits |= AccessFlags::Abstract;
    return flags;
}

} // namespace glass
