#include "runtime/Mirrors.h"

#include "runtime/Allocation.h"
#include "runtime/Vm.h"

namespace glass {

Ref mirrorOf(const Vm& vm, const Class& type)
{
    return vm.at(type.mirror);
}

const Class& mirroredClass(const Vm& vm, Ref mirror)
{
    return vm.type(vm.objects.get<ClassId>(nonNull(mirror), vm.known.mirroredClass));
}

void createMirror(Vm& vm, const Class& type, Ref protectionDomain)
{
    const Allocation request{.type = vm.known.mirror->id, .owner = type.owner(), .mirrored = type.id};
    const Ref mirror = allocate(vm, request, Collect::Never, true);
    vm.handles[raw(type.mirror)] = mirror;
    vm.set(mirror, "classLoader", vm.at(vm.loader(type.loader).object));
    vm.set(mirror, "protectionDomain", protectionDomain);
    if (type.component)
        vm.set(mirror, "componentType", mirrorOf(vm, *type.component));
    // Newer JDKs answer these in Java, from fields.
    if (vm.hasField(mirror, "modifiers")) {
        vm.set(mirror, "modifiers", modifiersOf(type));
        vm.set(mirror, "primitive", type.isPrimitive());
    }
    vm.set(mirror, "module", moduleObjectOf(vm, type));
}

Ref moduleObjectOf(const Vm& vm, const Class& type)
{
    if (type.module != ModuleId::None)
        return vm.at((*vm.modules)[raw(type.module)].object);
    const Loader& loader = vm.loader(type.loader);
    return type.loader == LoaderId::Bootstrap ? vm.at(loader.unnamedModule)
                                              : vm.get<Ref>(vm.at(loader.object), "unnamedModule");
}

u16 modifiersOf(const Class& type)
{
    constexpr u16 visibility = AccessFlags::Public | AccessFlags::Private | AccessFlags::Protected;
    if (type.isArray())
        return (modifiersOf(type.element()) & visibility) | AccessFlags::Abstract | AccessFlags::Final;
    // A nested class's own flags cannot say private, protected or static; its InnerClasses entry does.
    const std::optional<InnerClass> nested = type.file ? type.file->asInnerClass() : std::nullopt;
    return (nested ? nested->flags : type.flags).bits & ~(AccessFlags::Super | AccessFlags::Module);
}

} // namespace glass
