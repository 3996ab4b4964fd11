// The half of java.lang.Class that reads the class file: members, nesting, annotations and records.
#include "natives/reflect/Reflection.h"

#include "runtime/Access.h"
#include "runtime/Allocation.h"
#include "runtime/Linking.h"
#include "runtime/Loading.h"
#include "runtime/Mirrors.h"
#include "runtime/Resolution.h"
#include "runtime/Strings.h"

#include <algorithm>
#include <fmt/core.h>

namespace glass {

namespace {

// Makes a native of a function that needs a class file. For an array or a primitive type the answer is null.
template <Ref (*read)(Vm&, const Class&)>
Ref fromFile(NativeCall& call, Ref self)
{
    const Class& type = mirroredClass(call.vm, self);
    return type.file ? read(call.vm, type) : Ref::Null;
}

template <typename Member, typename Wanted>
Ref declaredMembers(Vm& vm, const Class& type, const std::vector<Member>& members, std::string_view className,
                    bool publicOnly, Wanted isWanted)
{
    const Class& reflection = bootClass(vm, className);
    initialize(vm, reflection);
    if (type.file)
        link(vm, type);
    std::vector<const Member*> chosen;
    for (const Member& member : members)
        if (member.info && (!publicOnly || member.flags.isPublic()) && isWanted(member))
            chosen.push_back(&member);
    if (type.loader != LoaderId::Bootstrap)
        for (const Member* member : chosen)
            loadSignature(vm, *member);
    std::vector<Ref> objects;
    for (const Member* member : chosen)
        objects.push_back(reflect(vm, *member));
    return newArrayOf(vm, reflection, objects);
}

Ref getDeclaredFields(NativeCall& call, Ref self, bool publicOnly)
{
    const Class& type = mirroredClass(call.vm, self);
    return declaredMembers(call.vm, type, type.fields, "java/lang/reflect/Field", publicOnly,
                           [](const Field&) { return true; });
}

Ref getDeclaredMethods(NativeCall& call, Ref self, bool publicOnly)
{
    const Class& type = mirroredClass(call.vm, self);
    return declaredMembers(call.vm, type, type.methods, "java/lang/reflect/Method", publicOnly,
                           [](const Method& method) { return !method.name.starts_with('<'); });
}

Ref getDeclaredConstructors(NativeCall& call, Ref self, bool publicOnly)
{
    const Class& type = mirroredClass(call.vm, self);
    return declaredMembers(call.vm, type, type.methods, "java/lang/reflect/Constructor", publicOnly,
                           [](const Method& method) { return method.isConstructor(); });
}

bool names(const Class& type, u16 index, const Class& other)
{
    return index != 0 && type.file->pool.className(index) == other.name;
}

// The outer class must have an entry for the inner one too, or any class could claim to be its member.
void checkNesting(const Class& outer, const Class& inner, bool isMember)
{
    const auto isEntry = [&](const InnerClass& entry) {
        return names(outer, entry.innerClass, inner) &&
               (isMember ? names(outer, entry.outerClass, outer) : entry.outerClass == 0);
    };
    if (!outer.file || outer.loader != inner.loader || std::ranges::none_of(outer.file->innerClasses(), isEntry))
        raise(error::IncompatibleClassChange,
              fmt::format("{} and {} disagree on InnerClasses attribute", outer.binaryName(), inner.binaryName()));
}

Ref getDeclaredClasses(NativeCall& call, Ref self)
{
    const Class& type = mirroredClass(call.vm, self);
    std::vector<const Class*> members;
    for (const InnerClass& entry : type.file ? type.file->innerClasses() : std::vector<InnerClass>()) {
        if (!names(type, entry.outerClass, type))
            continue;
        members.push_back(&resolveClass(call.vm, type, entry.innerClass));
        checkNesting(type, *members.back(), true);
    }
    return mirrorsOf(call.vm, members);
}

// A hidden class is not the class that its file's entry speaks of.
std::optional<InnerClass> innerClassEntry(const Class& type)
{
    return type.isHidden ? std::nullopt : type.file->asInnerClass();
}

Ref declaringClass(Vm& vm, const Class& type)
{
    const auto entry = innerClassEntry(type);
    if (!entry || entry->outerClass == 0)
        return Ref::Null;
    const Class& outer = resolveClass(vm, type, entry->outerClass);
    checkNesting(outer, type, true);
    return mirrorOf(vm, outer);
}

Ref simpleBinaryName(Vm& vm, const Class& type)
{
    const auto entry = innerClassEntry(type);
    return entry && entry->innerName != 0 ? intern(vm, type.file->pool.utf8(entry->innerName)) : Ref::Null;
}

// The class, and the method's name and descriptor if there is one.
Ref enclosingMethod(Vm& vm, const Class& type)
{
    const auto enclosing = type.file->enclosingMethod();
    if (!enclosing)
        return Ref::Null;
    Ref parts[3] = {mirrorOf(vm, resolveClass(vm, type, enclosing->enclosingClass))};
    if (enclosing->nameAndType != 0) {
        const auto [name, descriptor] = type.file->pool.nameAndType(enclosing->nameAndType);
        parts[1] = newString(vm, name);
        parts[2] = newString(vm, descriptor);
    }
    return newArrayOf(vm, *vm.known.object, parts);
}

Ref genericSignature(Vm& vm, const Class& type)
{
    return signatureString(vm, type.file->attributes);
}

Ref annotations(Vm& vm, const Class& type)
{
    return attributeBytes(vm, type.file->attributes, "RuntimeVisibleAnnotations");
}

Ref typeAnnotations(Vm& vm, const Class& type)
{
    return attributeBytes(vm, type.file->attributes, "RuntimeVisibleTypeAnnotations");
}

Ref constantPool(Vm& vm, const Class& type)
{
    const Class& poolClass = bootClass(vm, "jdk/internal/reflect/ConstantPool");
    initialize(vm, poolClass);
    const Ref pool = newObject(vm, poolClass);
    vm.set(pool, "constantPoolOop", mirrorOf(vm, type));
    return pool;
}

Ref recordComponents(Vm& vm, const Class& type)
{
    const auto components = type.file->recordComponents();
    if (!components)
        return Ref::Null;
    const Class& componentClass = bootClass(vm, "java/lang/reflect/RecordComponent");
    initialize(vm, componentClass);
    std::vector<Ref> objects;
    for (const auto& [name, descriptor, attributes] : *components) {
        const Class& componentType = loadType(vm, type.loader, descriptor);
        const Method* accessor = type.findMethod(name, "()" + std::string(descriptor));
        const Ref object = objects.emplace_back(newObject(vm, componentClass));
        vm.set(object, "clazz", mirrorOf(vm, type));
        vm.set(object, "name", intern(vm, name));
        vm.set(object, "type", mirrorOf(vm, componentType));
        vm.set(object, "accessor", accessor ? reflect(vm, *accessor) : Ref::Null);
        vm.set(object, "signature", signatureString(vm, attributes));
        vm.set(object, "annotations", attributeBytes(vm, attributes, "RuntimeVisibleAnnotations"));
        vm.set(object, "typeAnnotations", attributeBytes(vm, attributes, "RuntimeVisibleTypeAnnotations"));
    }
    return newArrayOf(vm, componentClass, objects);
}

std::vector<const Class*> resolveThoseThatExist(Vm& vm, const Class& referrer, std::span<const u16> indexes)
{
    std::vector<const Class*> classes;
    for (const u16 index : indexes) {
        if (resolutionOf(vm, referrer, index).state == Resolution::State::Failed)
            continue;
        try {
            if (const Class& type = resolveClass(vm, referrer, index, Failure::Quiet); type.file)
                classes.push_back(&type);
        } catch (const GuestException&) {
            // Class.getNestMembers and getPermittedSubclasses promise to leave it out.
        }
    }
    return classes;
}

Ref nestHost(Vm& vm, const Class& type)
{
    return mirrorOf(vm, nestHostOf(vm, type));
}

Ref nestMembers(Vm& vm, const Class& type)
{
    const Class& host = nestHostOf(vm, type);
    std::vector<const Class*> members{&host};
    for (const Class* member :
         resolveThoseThatExist(vm, host, host.isHidden ? std::vector<u16>() : host.file->nestMembers()))
        if (&nestHostOf(vm, *member) == &host)
            members.push_back(member);
    return mirrorsOf(vm, members);
}

Ref permittedSubclasses(Vm& vm, const Class& type)
{
    const auto indexes = type.file->permittedSubclasses();
    return indexes ? mirrorsOf(vm, resolveThoseThatExist(vm, type, *indexes)) : Ref::Null;
}

Ref getSigners(NativeCall& call, Ref self)
{
    Vm& vm = call.vm;
    const Ref signers = vm.get<Ref>(self, "signers");
    if (signers == Ref::Null)
        return signers;
    std::vector<Ref> copy(vm.objects.arrayLength(signers));
    for (u32 index = 0; index < copy.size(); ++index)
        copy[index] = vm.objects.element<Ref>(signers, index);
    return newArrayOf(vm, *vm.classOf(signers).component, copy);
}

void setSigners(NativeCall& call, Ref self, Ref signers)
{
    if (mirroredClass(call.vm, self).file)
        call.vm.set(self, "signers", signers);
}

// A primitive type counts as being of the newest version, like Object.
i32 getClassFileVersion(NativeCall& call, Ref self)
{
    const Class& type = mirroredClass(call.vm, self).element();
    const ClassFile& file = type.file ? *type.file : *call.vm.known.object->file;
    return static_cast<i32>(u32{file.minorVersion} << 16 | file.majorVersion);
}

i32 getRawAccessFlags(NativeCall& call, Ref self)
{
    const Class& type = mirroredClass(call.vm, self);
    return type.file ? type.file->flags.bits : modifiersOf(type);
}

} // namespace

void bindClassReflection(NativeTable& table)
{
    table.forClass("java/lang/Class")
        .add("getDeclaredFields0", getDeclaredFields)
        .add("getDeclaredMethods0", getDeclaredMethods)
        .add("getDeclaredConstructors0", getDeclaredConstructors)
        .add("getDeclaredClasses0", getDeclaredClasses)
        .add("getDeclaringClass0", fromFile<declaringClass>)
        .add("getSimpleBinaryName0", fromFile<simpleBinaryName>)
        .add("getEnclosingMethod0", fromFile<enclosingMethod>)
        .add("getGenericSignature0", fromFile<genericSignature>)
        .add("getRawAnnotations", fromFile<annotations>)
        .add("getRawTypeAnnotations", fromFile<typeAnnotations>)
        .add("getConstantPool", fromFile<constantPool>)
        .add("getRecordComponents0", fromFile<recordComponents>)
        .leaf("isRecord0", [](NativeCall& call, Ref self) { return isRecord(mirroredClass(call.vm, self)); })
        .add("getNestHost0", fromFile<nestHost>)
        .add("getNestMembers0", fromFile<nestMembers>)
        .add("getPermittedSubclasses0", fromFile<permittedSubclasses>)
        .add("getSigners", getSigners)
        .add("setSigners", setSigners)
        .leaf("getClassFileVersion0", getClassFileVersion)
        .leaf("getClassAccessFlagsRaw0", getRawAccessFlags);
}

} // namespace glass
