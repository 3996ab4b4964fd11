#include "natives/reflect/Reflection.h"

#include "classfile/Descriptor.h"
#include "natives/Natives.h"
#include "runtime/Allocation.h"
#include "runtime/Loading.h"
#include "runtime/Mirrors.h"
#include "runtime/Strings.h"

namespace glass {

namespace {

struct Signature {
    std::vector<const Class*> parameters;
    const Class* result = nullptr;
    std::vector<const Class*> exceptions;
};

Signature signatureOf(Vm& vm, const Method& method)
{
    const Class& owner = *method.owner;
    const MethodDescriptor descriptor(method.descriptor);
    Signature signature;
    for (const std::string_view parameter : descriptor)
        signature.parameters.push_back(&loadType(vm, owner.loader, parameter));
    signature.result = &loadType(vm, owner.loader, descriptor.returnDescriptor());
    for (const u16 index : method.info->exceptions())
        signature.exceptions.push_back(&loadClass(vm, owner.loader, owner.file->pool.className(index)));
    return signature;
}

// Like HotSpot, we fill in the fields and run no constructor.
template <typename Member>
Ref newMember(Vm& vm, std::string_view className, const Member& member)
{
    const Ref object = newObject(vm, bootClass(vm, className));
    vm.set(object, "clazz", mirrorOf(vm, *member.owner));
    vm.set(object, "slot", static_cast<i32>(member.index()));
    vm.set(object, "modifiers", i32{member.flags.bits});
    vm.set(object, "signature", signatureString(vm, member.info->attributes));
    vm.set(object, "annotations", attributeBytes(vm, member.info->attributes, "RuntimeVisibleAnnotations"));
    return object;
}

template <typename Member>
const Member& memberAt(const Vm& vm, Ref object, const std::vector<Member> Class::* table)
{
    const std::vector<Member>& members = mirroredClass(vm, vm.get<Ref>(nonNull(object), "clazz")).*table;
    const auto slot = static_cast<u32>(vm.get<i32>(object, "slot"));
    if (slot >= members.size() || !members[slot].info)
        raise(error::Internal, "invalid slot in a reflection object");
    return members[slot];
}

} // namespace

void loadSignature(Vm& vm, const Method& method)
{
    signatureOf(vm, method);
}

void loadSignature(Vm& vm, const Field& field)
{
    loadType(vm, field.owner->loader, field.descriptor);
}

Ref reflect(Vm& vm, const Method& method)
{
    const Signature signature = signatureOf(vm, method);
    const Attributes& attributes = method.info->attributes;
    const Ref object =
        newMember(vm, method.isConstructor() ? "java/lang/reflect/Constructor" : "java/lang/reflect/Method", method);
    vm.set(object, "parameterTypes", mirrorsOf(vm, signature.parameters));
    vm.set(object, "exceptionTypes", mirrorsOf(vm, signature.exceptions));
    vm.set(object, "parameterAnnotations", attributeBytes(vm, attributes, "RuntimeVisibleParameterAnnotations"));
    if (!method.isConstructor()) {
        vm.set(object, "name", intern(vm, method.name));
        vm.set(object, "returnType", mirrorOf(vm, *signature.result));
        vm.set(object, "annotationDefault", attributeBytes(vm, attributes, "AnnotationDefault"));
    }
    return object;
}

Ref reflect(Vm& vm, const Field& field)
{
    const Class& type = loadType(vm, field.owner->loader, field.descriptor);
    const Ref object = newMember(vm, "java/lang/reflect/Field", field);
    vm.set(object, "name", intern(vm, field.name));
    vm.set(object, "type", mirrorOf(vm, type));
    vm.set(object, "trustedFinal", isTrustedFinal(field));
    return object;
}

const Method& reflectedMethod(const Vm& vm, Ref executable)
{
    return memberAt(vm, executable, &Class::methods);
}

const Field& reflectedField(const Vm& vm, Ref field)
{
    return memberAt(vm, field, &Class::fields);
}

bool isTrustedFinal(const Field& field)
{
    return field.flags.isFinal() && (field.flags.isStatic() || field.owner->isHidden || isRecord(*field.owner));
}

bool isRecord(const Class& type)
{
    return type.file && type.flags.isFinal() && type.file->superName == "java/lang/Record" &&
           type.file->recordComponents();
}

Ref attributeBytes(Vm& vm, const Attributes& attributes, std::string_view name)
{
    const auto body = attributes.find(name);
    return body ? newByteArray(vm, *body) : Ref::Null;
}

Ref signatureString(Vm& vm, const Attributes& attributes)
{
    const auto signature = attributes.signature();
    return signature ? newString(vm, *signature) : Ref::Null;
}

Ref mirrorsOf(Vm& vm, std::span<const Class* const> types)
{
    std::vector<Ref> mirrors;
    for (const Class* type : types)
        mirrors.push_back(mirrorOf(vm, *type));
    return newArrayOf(vm, *vm.known.mirror, mirrors);
}

Value widen(Value value, BasicType type)
{
    if (value.type == type)
        return value;
    // Each widens to those on its right, and so does char from the place of short.
    constexpr std::string_view order = "BSIJFD";
    const size_t from = order.find(value.type == BasicType::Char ? 'S' : descriptorLetter(value.type));
    const size_t to = order.find(descriptorLetter(type));
    if (to == std::string_view::npos || from >= to)
        raise(error::IllegalArgument, "argument type mismatch");
    if (value.type == BasicType::Float)
        return double{value.slot.as<float>()};
    const i64 number = value.type == BasicType::Long ? value.slot.as<i64>() : value.slot.as<i32>();
    switch (type) {
    case BasicType::Long: return number;
    case BasicType::Float: return static_cast<float>(number);
    case BasicType::Double: return static_cast<double>(number);
    default: return {type, value.slot};
    }
}

Value unboxAs(const Vm& vm, Ref wrapper, BasicType type)
{
    if (wrapper == Ref::Null)
        raise(error::IllegalArgument);
    return widen(unbox(vm, wrapper), type);
}

void bindReflectionNatives(NativeTable& table)
{
    bindClassReflection(table);
    bindArray(table);
    bindAccessors(table);
    bindConstantPool(table);
    bindMembers(table);
    bindObjectStreamClass(table);
    bindStackWalker(table);
}

} // namespace glass
