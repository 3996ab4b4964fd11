#include "natives/Natives.h"
#include "natives/reflect/Reflection.h"
#include "runtime/DynamicLinking.h"
#include "runtime/Linking.h"
#include "runtime/Mirrors.h"
#include "runtime/Resolution.h"
#include "runtime/Selection.h"
#include "runtime/Strings.h"
#include "runtime/Vm.h"

#include <fmt/core.h>

namespace glass {
namespace {

// MemberName.flags: the member's modifiers, these bits, and a ReferenceKind.
constexpr i32 isMethodBit = 0x1'0000, isConstructorBit = 0x2'0000, isFieldBit = 0x4'0000,
              callerSensitiveBit = 0x10'0000, trustedFinalBit = 0x20'0000, hiddenMemberBit = 0x40'0000;
constexpr i32 kindShift = 24;
constexpr i32 publicLookupMode = 0x20;

constexpr std::string_view notReflective = "a signature polymorphic method cannot be invoked reflectively";

ReferenceKind kindOf(const Vm& vm, Ref member)
{
    return static_cast<ReferenceKind>(vm.get<i32>(member, "flags") >> kindShift & 0xF);
}

void fillIn(Vm& vm, Ref member, const Class& holder, i32 flags, ReferenceKind kind, u32 target)
{
    vm.set(member, "clazz", mirrorOf(vm, holder));
    vm.set(member, "flags", flags | raw(kind) << kindShift);
    vm.objects.put(member, vm.known.memberNameTarget, target);
}

void fillIn(Vm& vm, Ref member, const Field& field, bool isSetter)
{
    using enum ReferenceKind;
    const Class& holder = *field.owner;
    const bool isStatic = field.flags.isStatic();
    fillIn(vm, member, holder, field.flags.bits | isFieldBit | (isTrustedFinal(field) ? trustedFinalBit : 0),
           isSetter ? (isStatic ? PutStatic : PutField) : (isStatic ? GetStatic : GetField), field.index());
}

// The kind says how the method is to be called. One that needs no selection becomes a direct call.
void fillIn(Vm& vm, Ref member, const Class& named, const Method& method, bool isSpecial)
{
    using enum ReferenceKind;
    link(vm, *method.owner);
    const Class* holder = method.owner;
    ReferenceKind kind = method.flags.isStatic() ? InvokeStatic : InvokeSpecial;
    if (!isSpecial && needsSelection(method)) {
        kind = holder->isInterface() && named.isInterface() ? InvokeInterface : InvokeVirtual;
        if (kind == InvokeVirtual && holder->isInterface())
            holder = &named;
    }
    const i32 modifiers = method.flags.bits & ~(method.isSignaturePolymorphic ? AccessFlags::Varargs : 0);
    const bool tellsHidden = vm.classOf(member).declaredMethod("isHiddenMember") != nullptr;
    fillIn(vm, member, *holder,
           modifiers | (method.isConstructor() ? isConstructorBit : isMethodBit) |
               (method.isCallerSensitive() ? callerSensitiveBit : 0) |
               (tellsHidden && method.isHidden() ? hiddenMemberBit : 0),
           kind, raw(method.id));
}

// Of a MethodType or a Class; a MemberName may also hold the descriptor itself.
std::string descriptorOf(const Vm& vm, Ref type)
{
    if (&vm.classOf(nonNull(type)) == vm.known.string)
        return modifiedUtf8Of(vm, type);
    if (&vm.classOf(type) == vm.known.mirror)
        return mirroredClass(vm, type).descriptor();
    std::string descriptor = "(";
    const Ref parameters = vm.get<Ref>(type, "ptypes");
    for (u32 index = 0; index < vm.objects.arrayLength(parameters); ++index)
        descriptor += descriptorOf(vm, vm.objects.element<Ref>(parameters, index));
    return descriptor + ")" + descriptorOf(vm, vm.get<Ref>(type, "rtype"));
}

void resolveMember(Vm& vm, Ref member, const Class* caller)
{
    const Class& named = mirroredClass(vm, vm.get<Ref>(member, "clazz"));
    const std::string name = modifiedUtf8Of(vm, vm.get<Ref>(member, "name"));
    const std::string descriptor = descriptorOf(vm, vm.get<Ref>(member, "type"));
    const ReferenceKind kind = kindOf(vm, member);
    // The library checks access to a field for itself, after this.
    if (kind <= ReferenceKind::PutStatic)
        return fillIn(vm, member, resolveField(vm, nullptr, named, name, descriptor), kind >= ReferenceKind::PutField);

    const Method& method = resolveMethod(vm, caller, named, name, descriptor);
    if (method.name == "<clinit>" || (method.isSignaturePolymorphic && dispatcherOf(method) == Dispatcher::None))
        raise(error::NoSuchMethod, name);
    if (method.flags.isStatic() != (kind == ReferenceKind::InvokeStatic))
        raise(error::IncompatibleClassChange,
              fmt::format("{} method '{}'", method.flags.isStatic() ? "Expecting non-static" : "Expected static",
                          method.externalName()));
    if (kind == ReferenceKind::InvokeSpecial && method.flags.isAbstract())
        raise(error::AbstractMethod, fmt::format("'{}'", method.externalName()));
    fillIn(vm, member, named, method, kind == ReferenceKind::InvokeSpecial);
}

Ref resolve(NativeCall& call, Ref member, Ref caller, i32 lookupMode, bool isSpeculative)
{
    const bool isChecked = caller != Ref::Null && lookupMode != publicLookupMode;
    try {
        resolveMember(call.vm, nonNull(member), isChecked ? &mirroredClass(call.vm, caller) : nullptr);
        return member;
    } catch (const GuestException&) {
        if (!isSpeculative)
            throw;
        return Ref::Null;
    }
}

// From a Field, a Method or a Constructor.
void init(NativeCall& call, Ref member, Ref reflected)
{
    Vm& vm = call.vm;
    if (vm.classOf(reflected).name == "java/lang/reflect/Field")
        fillIn(vm, member, reflectedField(vm, reflected), false);
    else if (const Method& method = reflectedMethod(vm, reflected); !method.isSignaturePolymorphic)
        fillIn(vm, member, *method.owner, method, false);
}

const Field& fieldOf(const Vm& vm, Ref member)
{
    const Class& holder = mirroredClass(vm, vm.get<Ref>(member, "clazz"));
    return holder.fields.at(vm.objects.get<u32>(member, vm.known.memberNameTarget));
}

void expand(NativeCall& call, Ref member)
{
    Vm& vm = call.vm;
    const auto describe = [&](const auto& target) {
        if (vm.get<Ref>(member, "name") == Ref::Null)
            vm.set(member, "name", intern(vm, target.name));
        if (vm.get<Ref>(member, "type") == Ref::Null)
            vm.set(member, "type", newString(vm, target.descriptor));
    };
    if ((vm.get<i32>(member, "flags") & isFieldBit) != 0)
        describe(fieldOf(vm, member));
    else
        describe(vm.method(vm.objects.get<MethodId>(member, vm.known.memberNameTarget)));
}

} // namespace

void bindMethodHandleNatives(NativeTable& table)
{
    table.forClass("java/lang/invoke/MethodHandleNatives")
        .idle({"registerNatives", "clearCallSiteContext", "getNamedCon"})
        .add("resolve", resolve)
        .add("init", init)
        .add("expand", expand)
        .add({"objectFieldOffset", "staticFieldOffset"},
             [](NativeCall& call, Ref member) -> i64 { return fieldOf(call.vm, member).offset; })
        .add("staticFieldBase", [](NativeCall& call, Ref member) { return call.vm.get<Ref>(member, "clazz"); })
        .add({"setCallSiteTargetNormal", "setCallSiteTargetVolatile"},
             [](NativeCall& call, Ref site, Ref target) { call.vm.set(site, "target", target); });
    table.forClass("java/lang/invoke/MethodHandle")
        .refuse<error::UnsupportedOperation, notReflective>({"invoke", "invokeExact"});
}

} // namespace glass
