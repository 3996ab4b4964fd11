#include "runtime/Derivation.h"

#include "classfile/Descriptor.h"
#include "runtime/Access.h"
#include "runtime/ClassEvents.h"
#include "runtime/Delegation.h"
#include "runtime/LoaderConstraints.h"
#include "runtime/Loading.h"
#include "runtime/Members.h"
#include "runtime/Mirrors.h"
#include "runtime/Recording.h"
#include "runtime/Selection.h"

#include <algorithm>
#include <fmt/core.h>

namespace glass {
namespace {

constexpr u32 mostDimensions = 255; // JVMS 4.3.2

// Enters a finished class in the machine's tables.
const Class& install(Vm& vm, const std::shared_ptr<Class>& type, Ref protectionDomain = Ref::Null)
{
    type->id = static_cast<ClassId>(vm.classes.size());
    type->mirror = vm.newHandle(type->loader, Ref::Null);
    for (Method& method : type->methods) {
        method.id = static_cast<MethodId>(vm.methods->size());
        vm.methods.edit().push_back(&method);
    }
    vm.shapes.push_back(&type->shape);
    vm.classes.push_back({.type = type, .status = type->file ? ClassStatus::Loaded : ClassStatus::Initialized});
    // The first few classes come before java.lang.Class, and get their mirrors afterwards.
    if (vm.known.mirror)
        createMirror(vm, *type, protectionDomain);
    return *type;
}

void inherit(Class& type)
{
    if (type.superclass) {
        type.ancestry = type.superclass->ancestry;
        type.allInterfaces = type.superclass->allInterfaces;
    }
    type.ancestry.push_back(&type);
    const auto add = [&](const Class* interface) {
        if (std::find(type.allInterfaces.begin(), type.allInterfaces.end(), interface) == type.allInterfaces.end())
            type.allInterfaces.push_back(interface);
    };
    for (const Class* interface : type.interfaces) {
        add(interface);
        std::for_each(interface->allInterfaces.begin(), interface->allInterfaces.end(), add);
    }
}

ModuleId moduleFor(const Vm& vm, const Class& type)
{
    const auto& packages = *vm.loader(type.loader).packages;
    if (const auto found = packages.find(type.packageName()); found != packages.end())
        return found->second.module;
    // Until the module system is up, only java.base's classes can be loaded.
    return type.loader == LoaderId::Bootstrap && packages.empty() ? ModuleId::JavaBase : ModuleId::None;
}

bool permits(const Class& sealed, const Class& type)
{
    const std::optional<std::vector<u16>> permitted = sealed.file->permittedSubclasses();
    if (!permitted)
        return true;
    return sealed.loader == type.loader && sealed.module == type.module &&
           (type.flags.isPublic() || type.isInSamePackageAs(sealed)) &&
           std::any_of(permitted->begin(), permitted->end(),
                       [&](u16 index) { return sealed.file->pool.className(index) == type.name; });
}

void checkSupertypeAccess(Vm& vm, const Class& type, const Class& supertype)
{
    const std::string reason = whyInaccessible(vm, type, supertype);
    if (reason.empty())
        return;
    const std::string_view role = supertype.isInterface()        ? "superinterface"
                                  : supertype.flags.isAbstract() ? "abstract superclass"
                                                                 : "superclass";
    raise(error::IllegalAccess, supertype.flags.isPublic()
                                    ? fmt::format("{} check failed: {}", role, reason)
                                    : fmt::format("class {} cannot access its {} {} ({})", type.binaryName(), role,
                                                  supertype.binaryName(), describeHomes(vm, type, supertype)));
}

// JVMS 5.3.5, steps 3 and 4.
void checkSupertypes(Vm& vm, const Class& type)
{
    const auto refuse = [&](std::string_view verb, const Class& supertype, std::string_view rest = {}) {
        raise(error::IncompatibleClassChange,
              fmt::format("class {} {} {}{}", type.binaryName(), verb, supertype.binaryName(), rest));
    };
    const Class& superclass = *type.superclass;
    if (superclass.isInterface())
        refuse("has interface", superclass, " as super class");
    if (superclass.flags.isFinal())
        refuse("cannot inherit from final class", superclass);
    if (!permits(superclass, type))
        refuse("cannot inherit from sealed class", superclass);
    checkSupertypeAccess(vm, type, superclass);
    for (const Class* interface : type.interfaces) {
        if (!interface->isInterface())
            refuse("can not implement", *interface,
                   fmt::format(", because it is not an interface ({})", describeHome(vm, *interface)));
        if (!permits(*interface, type))
            refuse(type.isInterface() ? "cannot extend sealed interface" : "cannot implement sealed interface",
                   *interface);
        checkSupertypeAccess(vm, type, *interface);
    }
    for (const Class* ancestor : superclass.ancestry)
        for (const Method& inherited : ancestor->methods)
            if (const Method* method =
                    inherited.flags.isFinal() ? type.declaredMethod(inherited.name, inherited.descriptor) : nullptr;
                method && canOverride(*method, inherited))
                refuse("overrides final method", *ancestor, fmt::format(".{}{}", method->name, method->descriptor));
}

void refuseDuplicate(const Vm& vm, const Definition& definition)
{
    const Class* twin = definition.isHidden ? nullptr : findLoadedClass(vm, definition.loader, definition.file->name);
    if (twin)
        raise(error::Linkage, fmt::format("loader {} attempted duplicate {} definition for {}. ({})",
                                          describeLoader(vm, definition.loader),
                                          twin->isInterface()        ? "interface"
                                          : twin->flags.isAbstract() ? "abstract class"
                                                                     : "class",
                                          twin->binaryName(), describeHome(vm, *twin)));
}

// The JDK defines classes in the program's loaders too: its tools' modules, and proxies.
bool isOwn(const Loader& loader, const Definition& definition)
{
    return (loader.kind == Loader::Kind::Application || loader.kind == Loader::Kind::Custom) && !definition.isHidden &&
           !definition.source.starts_with("jrt:") && definition.source != "__dynamic_proxy__";
}

} // namespace

const Class& deriveClass(Vm& vm, const Definition& definition)
{
    const ClassFile& file = *definition.file;
    const auto type = std::make_shared<Class>();
    // HotSpot loads the interfaces first, which shows in the order of its log.
    const auto loadSupertype = [&](std::string_view name) {
        try {
            return &loadClass(vm, definition.loader, name, {.asSupertype = true});
        } catch (GuestException& failure) {
            // The class to blame is the one that has been met twice, not its supertype.
            if (failure.className == error::ClassCircularity)
                failure.argument = std::string(file.name);
            throw;
        }
    };
    for (const u16 index : file.interfaces)
        type->interfaces.push_back(loadSupertype(file.pool.className(index)));
    if (!file.superName.empty())
        type->superclass = loadSupertype(file.superName);
    refuseDuplicate(vm, definition);

    const Loader& loader = vm.loader(definition.loader);
    type->name = file.name;
    if (definition.isHidden) // HotSpot's suffix is an address; a counter is as unique, and repeatable
        type->name += fmt::format("+0x{:016x}", 0x8'0000'0000 + 0x400 * u64{++vm.hiddenClasses});
    type->file = definition.file;
    type->source = definition.source;
    type->loader = definition.loader;
    type->module = moduleFor(vm, *type);
    type->flags = file.flags;
    type->isHidden = definition.isHidden;
    type->isTrusted = loader.kind <= Loader::Kind::Platform;
    type->isOwn = isOwn(loader, definition);
    type->skipsAccessChecks = loader.kind == Loader::Kind::Reflection;
    type->dynamicNestHost = definition.nestHost;
    inherit(*type);
    addFields(vm, *type);
    addMethods(vm, *type);
    if (!type->isTrusted)
        checkSupertypes(vm, *type);
    if (!definition.isHidden)
        checkConstraints(vm, definition.loader, *type);

    install(vm, type, definition.protectionDomain);
    vm.metaspaceUsed += file.bytes.size();
    if (!definition.isHidden)
        recordInitiatingLoader(vm, definition.loader, *type);
    if (type->isOwn || (vm.booted && (!vm.inSystemFrame() || isRequestedByProgram(vm, type->name))))
        vm.stateOf(*type).subject = Owner::Program;
    noteLoad(vm, *type, pendingRequest(vm, type->name));
    announce(vm, *type, ClassPhase::Load);
    return *type;
}

const Class& createArrayClass(Vm& vm, const Class& component)
{
    const auto type = std::make_shared<Class>();
    type->kind = Class::Kind::Array;
    type->name = "[" + component.descriptor();
    if (dimensionsOf(type->name) > mostDimensions)
        raise(error::IllegalArgument, "Array has too many dimensions");
    type->loader = component.loader;
    type->module = component.module;
    type->flags = {
        static_cast<u16>((component.flags.bits & AccessFlags::Public) | AccessFlags::Abstract | AccessFlags::Final)};
    type->isOwn = component.isOwn;
    type->component = &component;
    type->superclass = vm.known.object;
    type->interfaces = {vm.known.cloneable, vm.known.serializable}; // JLS 4.10.3
    inherit(*type);
    type->shape = {.kind = component.isPrimitive() ? ShapeKind::PrimitiveArray : ShapeKind::ReferenceArray,
                   .elementType = component.primitive,
                   .loader = component.loader};
    install(vm, type);
    vm.stateOf(component).arrayClass = type->id;
    return *type;
}

const Class& createPrimitiveClass(Vm& vm, BasicType primitive)
{
    const auto type = std::make_shared<Class>();
    type->kind = Class::Kind::Primitive;
    type->name = keywordOf(primitive);
    type->module = ModuleId::JavaBase;
    type->flags = {AccessFlags::Public | AccessFlags::Abstract | AccessFlags::Final};
    type->primitive = primitive;
    inherit(*type);
    return install(vm, type);
}

} // namespace glass
