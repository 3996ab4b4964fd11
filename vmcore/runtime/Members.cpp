#include "runtime/Members.h"

#include "classfile/Descriptor.h"
#include "classfile/Opcode.h"
#include "runtime/NativeTable.h"
#include "runtime/Vm.h"

#include <algorithm>

namespace glass {
namespace {

// Fields that no class file shows. Each is added unless this JDK declares it.
struct InjectedField {
    std::string_view className;
    std::string_view name;
    std::string_view descriptor;
};
constexpr InjectedField injectedFields[] = {
    {"java/lang/Class", "mirroredClass", "I"},
    {"java/lang/Class", "protectionDomain", "Ljava/security/ProtectionDomain;"},
    {"java/lang/Class", "signers", "[Ljava/lang/Object;"},
    {"java/lang/ClassLoader", "loaderId", "J"}, // as wide as HotSpot's, so that subclasses are laid out alike
    {"java/lang/Module", "moduleId", "I"},
    {"java/lang/invoke/MemberName", "vmtarget", "I"},
    {"java/lang/invoke/ResolvedMethodName", "vmtarget", "I"},
    {"java/lang/invoke/ResolvedMethodName", "vmholder", "Ljava/lang/Class;"},
};

constexpr std::pair<std::string_view, ShapeKind> specialShapes[] = {
    {"java/lang/Class", ShapeKind::Mirror},
    {"java/lang/ClassLoader", ShapeKind::Loader},
    {"java/lang/ref/SoftReference", ShapeKind::SoftReference},
    {"java/lang/ref/WeakReference", ShapeKind::WeakReference},
    {"java/lang/ref/FinalReference", ShapeKind::FinalReference},
    {"java/lang/ref/PhantomReference", ShapeKind::PhantomReference},
};

constexpr std::string_view contended = "Ljdk/internal/vm/annotation/Contended;";

ShapeKind shapeKindOf(const Class& type)
{
    for (const auto& [name, kind] : specialShapes)
        if (type.name == name)
            return kind;
    return type.superclass ? type.superclass->shape.kind : ShapeKind::Instance;
}

// Numbers the @Contended groups of one class from 1. A field that names none is a group by itself.
u16 contendedGroupOf(const Field& field, std::vector<std::string_view>& groups)
{
    const auto name =
        field.owner->isTrusted && field.info ? field.info->attributes.annotationValue(contended) : std::nullopt;
    if (!name)
        return 0;
    auto found = name->empty() ? groups.end() : std::find(groups.begin(), groups.end(), *name);
    if (found == groups.end())
        found = groups.insert(groups.end(), *name);
    return static_cast<u16>(found - groups.begin() + 1);
}

template <typename LayOut>
Layout place(Class& type, bool statics, LayOut layOut)
{
    std::vector<FieldSpec> specs;
    std::vector<std::string_view> groups;
    for (const Field& field : type.fields)
        if (field.flags.isStatic() == statics)
            specs.push_back({field.type, statics ? u16{0} : contendedGroupOf(field, groups)});
    Layout layout = layOut(specs);
    auto offset = layout.offsets.begin();
    for (Field& field : type.fields)
        if (field.flags.isStatic() == statics)
            field.offset = *offset++;
    return layout;
}

// JVMS 2.9.3.
bool isSignaturePolymorphic(const Class& type, const MethodInfo& info)
{
    return info.flags.isNative() && info.flags.isVarargs() && info.descriptor.starts_with("([Ljava/lang/Object;)") &&
           (type.name == "java/lang/invoke/MethodHandle" || type.name == "java/lang/invoke/VarHandle");
}

// As in HotSpot, a finalize() that is only `return` does not count.
bool isFinalizable(const Class& type)
{
    const Method* finalize = type.declaredMethod("finalize", "()V");
    if (!finalize || finalize->flags.isStatic())
        return type.superclass && type.superclass->isFinalizable;
    const Bytes code = finalize->info->code.bytes;
    return code.size() != 1 || code[0] != raw(Opcode::return_);
}

} // namespace

void addFields(const Vm& vm, Class& type)
{
    type.fields.reserve(type.file->fields.size());
    for (const FieldInfo& info : type.file->fields)
        type.fields.push_back({&type, &info, info.name, info.descriptor, info.flags, basicTypeOf(info.descriptor)});
    for (const auto& [className, name, descriptor] : injectedFields)
        if (type.name == className && !type.declaredField(name))
            type.fields.push_back({&type, nullptr, name, descriptor, {AccessFlags::Private}, basicTypeOf(descriptor)});

    // The order of fields is HotSpot's choice rather than the library's, so only the version tells.
    const LayoutRules rules{.contendedClass = type.isTrusted && type.file->attributes.hasAnnotation(contended),
                            .adjoinReferences = vm.host.jdk().feature() >= 25};
    const Layout ofObject;
    type.layout = place(type, false, [&](std::span<const FieldSpec> specs) {
        return layOutInstance(type.superclass ? type.superclass->layout : ofObject, specs, rules);
    });
    Layout statics = place(type, true, [&](std::span<const FieldSpec> specs) {
        return layOutStatics(vm.known.mirrorInstanceSize, specs);
    });
    type.shape = {.kind = shapeKindOf(type),
                  .instanceSize = type.layout.size,
                  .referenceOffsets = type.layout.referenceOffsets,
                  .loader = type.loader,
                  .mirrorSize = statics.size,
                  .staticReferenceOffsets = std::move(statics.referenceOffsets)};
}

void addMethods(const Vm& vm, Class& type)
{
    const NativeClass* natives = type.isTrusted ? vm.natives.find(type.name) : nullptr;
    type.methods.reserve(type.file->methods.size());
    for (const MethodInfo& info : type.file->methods) {
        const MethodDescriptor descriptor(info.descriptor);
        Method& method = type.methods.emplace_back();
        method.owner = &type;
        method.info = &info;
        method.name = info.name;
        method.descriptor = info.descriptor;
        method.flags = info.flags;
        if (info.isClassInitializer())
            method.flags.bits = AccessFlags::Static; // its other flags are ignored (JVMS 4.6)
        method.argumentSlots = static_cast<u16>(descriptor.argumentSlots() + (method.flags.isStatic() ? 0 : 1));
        method.returns = descriptor.returnType();
        method.isNative = method.flags.isNative();
        method.isSignaturePolymorphic = isSignaturePolymorphic(type, info);
        if (natives && (method.isNative || natives->hasIntrinsics())) {
            const NativeBinding* binding = natives->find(info.name, info.descriptor, info.flags.isStatic());
            method.isNative |= binding && binding->kind == NativeBinding::Kind::Intrinsic;
            method.native = method.isNative ? binding : nullptr;
        }
    }
    type.isFinalizable = isFinalizable(type);
}

} // namespace glass
