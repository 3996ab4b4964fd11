#include "classfile/ConstantPool.h"

#include <bit>

namespace glass {

namespace {

struct TagInfo {
    std::string_view name;
    u8 size; // of the entry's fixed part, after the tag
};

constexpr TagInfo tagTable[] = {{"Invalid", 0},
                                {"Utf8", 2},
                                {},
                                {"Integer", 4},
                                {"Float", 4},
                                {"Long", 8},
                                {"Double", 8},
                                {"Class", 2},
                                {"String", 2},
                                {"Fieldref", 4},
                                {"Methodref", 4},
                                {"InterfaceMethodref", 4},
                                {"NameAndType", 4},
                                {},
                                {},
                                {"MethodHandle", 3},
                                {"MethodType", 2},
                                {"Dynamic", 4},
                                {"InvokeDynamic", 4},
                                {"Module", 2},
                                {"Package", 2}};

} // namespace

void ByteReader::failTruncated() const
{
    throw ClassFileError(ClassFileError::Kind::ClassFormat, "Truncated class file", offset());
}

std::string_view nameOf(ConstantTag tag)
{
    return tagTable[raw(tag)].name;
}

std::string_view nameOf(ReferenceKind kind)
{
    constexpr std::string_view names[] = {"REF_getField",      "REF_getStatic",        "REF_putField",
                                          "REF_putStatic",     "REF_invokeVirtual",    "REF_invokeStatic",
                                          "REF_invokeSpecial", "REF_newInvokeSpecial", "REF_invokeInterface"};
    return names[raw(kind) - 1];
}

ConstantPool::ConstantPool(Bytes file, ByteReader& reader, std::string_view className) : file_(file.data())
{
    const auto fail = [&](const char* what, u32 number) {
        throw ClassFileError(ClassFileError::Kind::ClassFormat,
                             what + std::to_string(number) + " in class file " + std::string(className),
                             reader.offset());
    };
    const u32 count = reader.u2();
    if (count == 0)
        fail("Illegal constant pool size ", count);
    offsets_.resize(count);
    for (u32 index = 1; index < count; ++index) {
        offsets_[index] = reader.offset();
        const u8 tag = reader.u1();
        if (tag == raw(ConstantTag::Utf8)) {
            reader.take(reader.u2());
            continue;
        }
        if (tag >= std::size(tagTable) || tagTable[tag].size == 0)
            fail("Unknown constant tag ", tag);
        // A Long or a Double takes two indexes (JVMS 4.4.5).
        if (reader.take(tagTable[tag].size).size() == 8 && ++index == count)
            fail("Invalid constant pool entry ", index - 1);
    }
}

bool ConstantPool::isLoadable(u32 index) const
{
    const ConstantTag kind = tag(index);
    return (kind >= ConstantTag::Integer && kind <= ConstantTag::String) ||
           (kind >= ConstantTag::MethodHandle && kind <= ConstantTag::Dynamic);
}

NameAndType ConstantPool::nameAndType(u32 index) const
{
    const u8* entry = body(index, ConstantTag::NameAndType);
    return {utf8(readU2(entry)), utf8(readU2(entry + 2))};
}

MemberRef ConstantPool::memberRef(u32 index) const
{
    check(isMemberRef(index), "a constant pool entry is a member reference");
    const u16 classIndex = readU2(body(index));
    const auto [name, descriptor] = nameAndType(readU2(body(index) + 2));
    return {classIndex, className(classIndex), name, descriptor};
}

MethodHandleRef ConstantPool::methodHandle(u32 index) const
{
    const u8* entry = body(index, ConstantTag::MethodHandle);
    return {ReferenceKind{entry[0]}, readU2(entry + 1)};
}

DynamicRef ConstantPool::dynamic(u32 index) const
{
    check(isDynamic(index), "a constant pool entry is a Dynamic or an InvokeDynamic");
    const auto [name, descriptor] = nameAndType(readU2(body(index) + 2));
    return {readU2(body(index)), name, descriptor};
}

std::string_view ConstantPool::descriptorOf(u32 index) const
{
    check(isMemberRef(index) || isDynamic(index), "a constant pool entry has a descriptor");
    return utf8(readU2(body(readU2(body(index) + 2), ConstantTag::NameAndType) + 2));
}

i32 ConstantPool::intValue(u32 index) const
{
    return static_cast<i32>(readU4(body(index, ConstantTag::Integer)));
}

float ConstantPool::floatValue(u32 index) const
{
    return std::bit_cast<float>(readU4(body(index, ConstantTag::Float)));
}

i64 ConstantPool::longValue(u32 index) const
{
    return static_cast<i64>(readU8(body(index, ConstantTag::Long)));
}

double ConstantPool::doubleValue(u32 index) const
{
    return std::bit_cast<double>(readU8(body(index, ConstantTag::Double)));
}

u64 ConstantPool::numberBits(u32 index) const
{
    check(tag(index) >= ConstantTag::Integer && tag(index) <= ConstantTag::Double, "a constant pool entry is a number");
    return tag(index) >= ConstantTag::Long ? readU8(body(index)) : readU4(body(index));
}

std::string_view ConstantPool::loadedType(u32 index) const
{
    switch (tag(index)) {
    case ConstantTag::Integer: return "I";
    case ConstantTag::Float: return "F";
    case ConstantTag::Long: return "J";
    case ConstantTag::Double: return "D";
    case ConstantTag::Class: return "Ljava/lang/Class;";
    case ConstantTag::String: return "Ljava/lang/String;";
    case ConstantTag::MethodHandle: return "Ljava/lang/invoke/MethodHandle;";
    case ConstantTag::MethodType: return "Ljava/lang/invoke/MethodType;";
    default: return descriptorOf(index);
    }
}

} // namespace glass
