// The constant pool as the class file has it (JVMS 4.4): only the place of each entry is kept, and an accessor decodes
// it from the file's bytes. Text is modified UTF-8. An accessor that is given the wrong kind of entry fails a check, so
// ask tag() first about an index that neither the format checks nor the verifier have seen.
#pragma once

#include "base/Check.h"
#include "classfile/Bytes.h"

#include <string_view>
#include <vector>

namespace glass {

enum class ConstantTag : u8 {
    Invalid = 0, // index 0, the index after a Long or a Double, and any past the end
    Utf8 = 1,
    Integer = 3,
    Float = 4,
    Long = 5,
    Double = 6,
    Class = 7,
    String = 8,
    Fieldref = 9,
    Methodref = 10,
    InterfaceMethodref = 11,
    NameAndType = 12,
    MethodHandle = 15,
    MethodType = 16,
    Dynamic = 17,
    InvokeDynamic = 18,
    Module = 19, // these two only in module-info, which is refused as a class
    Package = 20,
};

// JVMS 5.4.3.5.
enum class ReferenceKind : u8 {
    GetField = 1,
    GetStatic,
    PutField,
    PutStatic,
    InvokeVirtual,
    InvokeStatic,
    InvokeSpecial,
    NewInvokeSpecial,
    InvokeInterface,
};

std::string_view nameOf(ConstantTag tag);    // "Methodref"
std::string_view nameOf(ReferenceKind kind); // "REF_invokeStatic"

struct NameAndType {
    std::string_view name;
    std::string_view descriptor;
};

// A Fieldref, Methodref or InterfaceMethodref.
struct MemberRef {
    u16 classIndex;
    std::string_view className;
    std::string_view name;
    std::string_view descriptor;
};

struct MethodHandleRef {
    ReferenceKind kind;
    u16 memberIndex;
};

// A Dynamic or an InvokeDynamic.
struct DynamicRef {
    u16 bootstrapIndex; // into ClassFile::bootstrapMethods
    std::string_view name;
    std::string_view descriptor;
};

class ConstantPool {
public:
    ConstantPool() = default;
    // Reads constant_pool_count and the entries. `reader` spans the whole file, and `className` is for messages.
    ConstantPool(Bytes file, ByteReader& reader, std::string_view className);

    // constant_pool_count: one more than the last index.
    u32 size() const { return static_cast<u32>(offsets_.size()); }

    ConstantTag tag(u32 index) const
    {
        return index < size() && offsets_[index] != 0 ? ConstantTag{file_[offsets_[index]]} : ConstantTag::Invalid;
    }
    bool isMemberRef(u32 index) const
    {
        return tag(index) >= ConstantTag::Fieldref && tag(index) <= ConstantTag::InterfaceMethodref;
    }
    bool isDynamic(u32 index) const
    {
        return tag(index) == ConstantTag::Dynamic || tag(index) == ConstantTag::InvokeDynamic;
    }
    // Whether ldc, ldc2_w or a bootstrap argument may name it (JVMS 4.4, table C).
    bool isLoadable(u32 index) const;
    // The field descriptor of the value that loading it gives.
    std::string_view loadedType(u32 index) const;

    std::string_view utf8(u32 index) const
    {
        const u8* entry = body(index, ConstantTag::Utf8);
        return {reinterpret_cast<const char*>(entry + 2), readU2(entry)};
    }
    // An internal name, or an array's descriptor.
    std::string_view className(u32 index) const { return utf8(readU2(body(index, ConstantTag::Class))); }
    std::string_view string(u32 index) const { return utf8(readU2(body(index, ConstantTag::String))); }
    std::string_view methodType(u32 index) const { return utf8(readU2(body(index, ConstantTag::MethodType))); }
    NameAndType nameAndType(u32 index) const;
    MemberRef memberRef(u32 index) const;
    MethodHandleRef methodHandle(u32 index) const;
    DynamicRef dynamic(u32 index) const;
    // The descriptor alone of a member reference, a Dynamic or an InvokeDynamic.
    std::string_view descriptorOf(u32 index) const;

    i32 intValue(u32 index) const;
    float floatValue(u32 index) const;
    i64 longValue(u32 index) const;
    double doubleValue(u32 index) const;
    // The bits of any of the four, zero-extended.
    u64 numberBits(u32 index) const;

    // The entry's bytes after its tag, and where its tag lies in the file.
    const u8* body(u32 index) const { return file_ + offsets_[index] + 1; }
    u32 offsetOf(u32 index) const { return offsets_[index]; }

private:
    const u8* body(u32 index, ConstantTag expected) const
    {
        check(tag(index) == expected, "a constant pool entry is of the kind that its user expects");
        return body(index);
    }

    const u8* file_ = nullptr;
    std::vector<u32> offsets_; // 0 for an Invalid entry
};

} // namespace glass
