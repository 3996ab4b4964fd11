// jdk.internal.reflect.ConstantPool, through which the class library decodes annotations. Its `constantPoolOop` is the
// class's mirror.
#include "natives/reflect/Reflection.h"

#include "runtime/Allocation.h"
#include "runtime/Loading.h"
#include "runtime/Mirrors.h"
#include "runtime/Resolution.h"
#include "runtime/Selection.h"
#include "runtime/Strings.h"

#include <algorithm>

namespace glass {

namespace {

using Tag = ConstantTag;

struct Entry {
    Vm& vm;
    const Class& owner;
    const ConstantPool& pool;
    u16 index;
};

// No tags means any.
Entry entryAt(NativeCall& call, Ref mirror, i32 index, std::initializer_list<Tag> tags)
{
    const Class& owner = mirroredClass(call.vm, mirror);
    if (!owner.file || index <= 0 || static_cast<u32>(index) >= owner.file->pool.size())
        raise(error::IllegalArgument, "Constant pool index out of bounds");
    if (tags.size() != 0 && std::ranges::count(tags, owner.file->pool.tag(index)) == 0)
        raise(error::IllegalArgument, "Wrong type at constant pool index");
    return {call.vm, owner, owner.file->pool, static_cast<u16>(index)};
}

// Makes a native of a function of an entry that must be of one of these kinds.
template <auto read, Tag... tags>
auto reader(NativeCall& call, Ref, Ref mirror, i32 index)
{
    return read(entryAt(call, mirror, index, {tags...}));
}

template <bool loads>
const Class* classAt(const Entry& entry, u16 index)
{
    return loads ? &resolveClass(entry.vm, entry.owner, index)
                 : findLoadedClass(entry.vm, entry.owner.loader, entry.pool.className(index));
}

template <bool loads>
Ref mirrorAt(const Entry& entry)
{
    const Class* type = classAt<loads>(entry, entry.index);
    return type ? mirrorOf(entry.vm, *type) : Ref::Null;
}

template <bool loads, auto lookUp>
Ref memberAt(const Entry& entry)
{
    const MemberRef reference = entry.pool.memberRef(entry.index);
    const Class* type = classAt<loads>(entry, reference.classIndex);
    if (!type)
        return Ref::Null;
    const auto* member = lookUp(*type, reference.name, reference.descriptor);
    if (!member || !member->info)
        raise("java/lang/RuntimeException", entry.pool.tag(entry.index) == Tag::Fieldref
                                                ? "Unable to look up field in target class"
                                                : "Unable to look up method in target class");
    return reflect(entry.vm, *member);
}

Ref newStrings(Vm& vm, std::initializer_list<std::string_view> texts)
{
    std::vector<Ref> strings;
    for (const std::string_view text : texts)
        strings.push_back(newString(vm, text));
    return newArrayOf(vm, *vm.known.string, strings);
}

Ref memberRefInfo(const Entry& entry)
{
    const MemberRef member = entry.pool.memberRef(entry.index);
    return newStrings(entry.vm, {member.className, member.name, member.descriptor});
}

Ref nameAndTypeInfo(const Entry& entry)
{
    const auto [name, descriptor] = entry.pool.nameAndType(entry.index);
    return newStrings(entry.vm, {name, descriptor});
}

template <u32 offset>
i32 linkAt(const Entry& entry)
{
    return readU2(entry.pool.body(entry.index) + offset);
}

template <auto accessor>
auto numberAt(const Entry& entry)
{
    return (entry.pool.*accessor)(entry.index);
}

Ref stringAt(const Entry& entry)
{
    return intern(entry.vm, entry.pool.string(entry.index));
}

Ref utf8At(const Entry& entry)
{
    return newString(entry.vm, entry.pool.utf8(entry.index));
}

i8 tagAt(const Entry& entry)
{
    return static_cast<i8>(entry.pool.tag(entry.index));
}

i32 getSize(NativeCall& call, Ref, Ref mirror)
{
    const Class& owner = mirroredClass(call.vm, mirror);
    return owner.file ? static_cast<i32>(owner.file->pool.size()) : 0;
}

} // namespace

void bindConstantPool(NativeTable& table)
{
    constexpr Tag field = Tag::Fieldref;
    constexpr Tag method = Tag::Methodref;
    constexpr Tag interfaceMethod = Tag::InterfaceMethodref;
    table.forClass("jdk/internal/reflect/ConstantPool")
        .add("getSize0", getSize)
        .add("getTagAt0", reader<tagAt>)
        .add("getClassAt0", reader<mirrorAt<true>, Tag::Class>)
        .add("getClassAtIfLoaded0", reader<mirrorAt<false>, Tag::Class>)
        .add("getMethodAt0", reader<memberAt<true, lookUpMethod>, method, interfaceMethod>)
        .add("getMethodAtIfLoaded0", reader<memberAt<false, lookUpMethod>, method, interfaceMethod>)
        .add("getFieldAt0", reader<memberAt<true, lookUpField>, field>)
        .add("getFieldAtIfLoaded0", reader<memberAt<false, lookUpField>, field>)
        .add("getMemberRefInfoAt0", reader<memberRefInfo, field, method, interfaceMethod>)
        .add("getClassRefIndexAt0", reader<linkAt<0>, field, method, interfaceMethod>)
        .add("getNameAndTypeRefIndexAt0", reader<linkAt<2>, field, method, interfaceMethod, Tag::InvokeDynamic>)
        .add("getNameAndTypeRefInfoAt0", reader<nameAndTypeInfo, Tag::NameAndType>)
        .add("getIntAt0", reader<numberAt<&ConstantPool::intValue>, Tag::Integer>)
        .add("getLongAt0", reader<numberAt<&ConstantPool::longValue>, Tag::Long>)
        .add("getFloatAt0", reader<numberAt<&ConstantPool::floatValue>, Tag::Float>)
        .add("getDoubleAt0", reader<numberAt<&ConstantPool::doubleValue>, Tag::Double>)
        .add("getStringAt0", reader<stringAt, Tag::String>)
        .add("getUTF8At0", reader<utf8At, Tag::Utf8>);
}

} // namespace glass
