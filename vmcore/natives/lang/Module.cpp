#include "base/Text.h"
#include "natives/Natives.h"
#include "runtime/Allocation.h"
#include "runtime/Loading.h"
#include "runtime/Mirrors.h"
#include "runtime/Strings.h"
#include "runtime/Vm.h"

#include <algorithm>

namespace glass {
namespace {

// None for an unnamed module, and for null, which stands for all of them.
ModuleId idOf(const Vm& vm, Ref module)
{
    return module == Ref::Null ? ModuleId::None : static_cast<ModuleId>(vm.get<i32>(module, "moduleId"));
}

std::string textOrEmpty(const Vm& vm, Ref string)
{
    return string == Ref::Null ? "" : utf8Of(vm, string);
}

void defineModule(NativeCall& call, Ref object, bool isOpen, Ref version, Ref location, Ref packageNames)
{
    Vm& vm = call.vm;
    const LoaderId loader = loaderIdOf(vm, vm.get<Ref>(object, "loader"));
    const Module module{.name = utf8Of(vm, vm.get<Ref>(object, "name")),
                        .version = textOrEmpty(vm, version),
                        .location = textOrEmpty(vm, location),
                        .loader = loader,
                        .object = vm.newHandle(loader, object),
                        .isOpen = isOpen};
    const bool isBase = loader == LoaderId::Bootstrap && module.name == "java.base";
    std::vector<Module>& modules = vm.modules.edit();
    const ModuleId id = isBase ? ModuleId::JavaBase : static_cast<ModuleId>(modules.size());

    auto& packages = vm.loader(loader).packages.edit();
    for (u32 index = 0; packageNames != Ref::Null && index < vm.objects.arrayLength(packageNames); ++index) {
        const std::string name = modifiedUtf8Of(vm, vm.objects.element<Ref>(packageNames, index));
        if (!packages.emplace(slashed(name), Package{id}).second)
            raise("java/lang/IllegalStateException", "Package " + name + " for module " + module.name +
                                                         " is already in another module of its class loader");
    }
    (isBase ? modules[raw(id)] : modules.emplace_back()) = module;
    vm.set(object, "moduleId", static_cast<i32>(id));
    for (size_t index = 1; isBase && index < vm.classes.size(); ++index)
        vm.set(mirrorOf(vm, *vm.classes[index].type), "module", object);
}

template <typename Change>
void changePackage(Vm& vm, Ref module, Ref name, Change change)
{
    const ModuleId id = idOf(vm, module);
    if (id == ModuleId::None)
        return; // an unnamed module exports everything
    auto& packages = vm.loader((*vm.modules)[raw(id)].loader).packages.edit();
    if (const auto found = packages.find(slashed(modifiedUtf8Of(vm, name))); found != packages.end())
        change(found->second);
}

void addExports(NativeCall& call, Ref from, Ref name, Ref to)
{
    changePackage(call.vm, from, name, [reader = idOf(call.vm, to)](Package& package) {
        if (reader == ModuleId::None)
            package.exportedToUnnamed = true;
        else
            package.exportedTo.push_back(reader);
    });
}

void addReads(NativeCall& call, Ref from, Ref to)
{
    if (idOf(call.vm, from) == ModuleId::None)
        return;
    Module& reader = call.vm.modules.edit()[raw(idOf(call.vm, from))];
    if (const ModuleId read = idOf(call.vm, to); read == ModuleId::None)
        reader.readsUnnamed = true;
    else
        reader.reads.insert(read);
}

// The packages in which the bootstrap loader has defined a class, in order.
std::set<std::string_view> systemPackages(const Vm& vm)
{
    std::set<std::string_view> names;
    for (const auto& [name, type] : *vm.loader(LoaderId::Bootstrap).classes)
        names.insert(type->packageName());
    return names;
}

Ref getSystemPackageLocation(NativeCall& call, Ref name)
{
    Vm& vm = call.vm;
    const std::string package = modifiedUtf8Of(vm, name);
    const auto& packages = *vm.loader(LoaderId::Bootstrap).packages;
    const auto found = packages.find(package);
    if (found == packages.end() || !systemPackages(vm).contains(package))
        return Ref::Null;
    return newString(vm, (*vm.modules)[raw(found->second.module)].location);
}

Ref getSystemPackageNames(NativeCall& call)
{
    std::vector<Ref> names;
    for (const std::string_view name : systemPackages(call.vm))
        names.push_back(newString(call.vm, name));
    return newArrayOf(call.vm, *call.vm.known.string, names);
}

} // namespace

void bindModule(NativeTable& table)
{
    table.forClass("java/lang/Module")
        .add("defineModule0", defineModule)
        .add("addReads0", addReads)
        .add("addExports0", addExports)
        .add("addExportsToAllUnnamed0",
             [](NativeCall& call, Ref from, Ref name) { addExports(call, from, name, Ref::Null); })
        .add("addExportsToAll0", [](NativeCall& call, Ref from, Ref name) {
            changePackage(call.vm, from, name, [](Package& package) { package.exportedToAll = true; });
        });
    table.forClass("jdk/internal/loader/BootLoader")
        .add("getSystemPackageLocation", getSystemPackageLocation)
        .add("getSystemPackageNames", getSystemPackageNames)
        .add("setBootLoaderUnnamedModule0", [](NativeCall& call, Ref module) {
            call.vm.loader(LoaderId::Bootstrap).unnamedModule = call.vm.newHandle(LoaderId::Bootstrap, module);
        });
}

} // namespace glass
