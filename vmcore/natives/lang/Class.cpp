#include "base/Text.h"
#include "classfile/Names.h"
#include "natives/Natives.h"
#include "runtime/Allocation.h"
#include "runtime/Linking.h"
#include "runtime/Loading.h"
#include "runtime/Mirrors.h"
#include "runtime/Strings.h"
#include "runtime/Vm.h"

namespace glass {
namespace {

// Binds a question about a class to the mirror on which it is asked.
template <auto question>
auto ask(NativeCall& call, Ref mirror)
{
    return question(mirroredClass(call.vm, mirror));
}

Ref forName(NativeCall& call, Ref name, bool initializes, Ref loader, Ref /*caller*/)
{
    Vm& vm = call.vm;
    const std::string binaryName = modifiedUtf8Of(vm, name);
    const std::string internalName = slashed(binaryName);
    if (binaryName.find('/') != std::string::npos || !isValidClassName(internalName, version::java17))
        raise(error::ClassNotFound, binaryName);
    const Class& type = loadClass(vm, loaderIdOf(vm, loader), internalName, {.byName = true});
    if (initializes)
        initialize(vm, type);
    return mirrorOf(vm, type);
}

Ref getPrimitiveClass(NativeCall& call, Ref name)
{
    const std::string keyword = utf8Of(call.vm, name);
    for (const Class* primitive : call.vm.known.primitives)
        if (primitive && primitive->name == keyword)
            return mirrorOf(call.vm, *primitive);
    raise(error::ClassNotFound, keyword);
}

Ref initClassName(NativeCall& call, Ref mirror)
{
    const Ref name = intern(call.vm, mirroredClass(call.vm, mirror).binaryName());
    call.vm.set(mirror, "name", name);
    return name;
}

Ref getSuperclass(NativeCall& call, Ref mirror)
{
    const Class& type = mirroredClass(call.vm, mirror);
    return type.superclass && !type.isInterface() ? mirrorOf(call.vm, *type.superclass) : Ref::Null;
}

Ref getInterfaces(NativeCall& call, Ref mirror)
{
    std::vector<Ref> mirrors;
    for (const Class* interface : mirroredClass(call.vm, mirror).interfaces)
        mirrors.push_back(mirrorOf(call.vm, *interface));
    return newArrayOf(call.vm, *call.vm.known.mirror, mirrors);
}

// The most specific of the -ea and -da options decides, and of equals the last.
bool desiredAssertionStatus(NativeCall& call, Ref mirror)
{
    constexpr std::string_view subpackages = "...";
    const Class& type = mirroredClass(call.vm, mirror);
    const std::string name = type.binaryName();
    const bool isSystem = type.loader == LoaderId::Bootstrap;
    bool enabled = isSystem && call.vm.options.systemAssertions;
    size_t best = 0;
    for (const auto& [pattern, enables] : call.vm.options.assertions) {
        bool matches = pattern.empty() ? !isSystem : pattern == name;
        size_t precision = matches && !pattern.empty() ? std::string::npos : 0;
        if (pattern.ends_with(subpackages)) {
            const std::string package = pattern.substr(0, pattern.size() - subpackages.size());
            matches = package.empty() ? type.packageName().empty() : name.starts_with(package + '.');
            precision = pattern.size();
        }
        if (matches && precision >= best) {
            enabled = enables;
            best = precision;
        }
    }
    return enabled;
}

} // namespace

void bindClass(NativeTable& table)
{
    table.forClass("java/lang/Class")
        .idle({"registerNatives"})
        .add("forName0", forName)
        .add("getPrimitiveClass", getPrimitiveClass)
        .add("initClassName", initClassName)
        .add("getInterfaces0", getInterfaces)
        .add("desiredAssertionStatus0", desiredAssertionStatus)
        .leaf("getSuperclass", getSuperclass)
        .leaf("getModifiers", ask<[](const Class& type) -> i32 { return modifiersOf(type); }>)
        .leaf("isArray", ask<[](const Class& type) { return type.isArray(); }>)
        .leaf("isPrimitive", ask<[](const Class& type) { return type.isPrimitive(); }>)
        .leaf("isInterface", ask<[](const Class& type) { return type.isInterface(); }>)
        .leaf("isHidden", ask<[](const Class& type) { return type.isHidden; }>)
        .leaf("isInstance", [](NativeCall& call, Ref mirror,
                               Ref object) { return call.vm.isInstance(object, mirroredClass(call.vm, mirror)); })
        .leaf("isAssignableFrom",
              [](NativeCall& call, Ref mirror, Ref other) {
                  return mirroredClass(call.vm, other).isAssignableTo(mirroredClass(call.vm, mirror));
              })
        .add("getProtectionDomain0",
             [](NativeCall& call, Ref mirror) { return call.vm.get<Ref>(mirror, "protectionDomain"); });
}

} // namespace glass
