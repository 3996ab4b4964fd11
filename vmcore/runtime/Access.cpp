#include "runtime/Access.h"

#include "base/Text.h"
#include "runtime/Mirrors.h"
#include "runtime/Resolution.h"
#include "runtime/Strings.h"
#include "runtime/Vm.h"

#include <algorithm>
#include <fmt/core.h>

namespace glass {
namespace {

const Module& moduleOf(const Vm& vm, const Class& type)
{
    return (*vm.modules)[raw(type.module)];
}

bool isInSameModule(const Class& first, const Class& second)
{
    return first.module == second.module && (first.module != ModuleId::None || first.loader == second.loader);
}

bool reads(const Vm& vm, const Class& from, const Class& type)
{
    if (from.module == ModuleId::None || type.module == ModuleId::JavaBase)
        return true;
    const Module& reader = moduleOf(vm, from);
    return type.module == ModuleId::None ? reader.readsUnnamed : reader.reads.contains(type.module);
}

bool isExportedTo(const Vm& vm, const Class& type, const Class& from)
{
    if (type.module == ModuleId::None || moduleOf(vm, type).isOpen)
        return true;
    const auto& packages = *vm.loader(type.loader).packages;
    const auto found = packages.find(type.packageName());
    if (found == packages.end())
        return false;
    const Package& package = found->second;
    if (package.exportedToAll || from.module == ModuleId::None)
        return package.exportedToAll || package.exportedToUnnamed;
    return std::find(package.exportedTo.begin(), package.exportedTo.end(), from.module) != package.exportedTo.end();
}

std::string nameModule(Vm& vm, const Class& type)
{
    if (type.module != ModuleId::None)
        return "module " + moduleOf(vm, type).name;
    return fmt::format("unnamed module @0x{:08x}", vm.identityHashOf(moduleObjectOf(vm, type)));
}

std::string describePlace(const Vm& vm, const Class& type)
{
    const std::string loader = describeLoader(vm, type.loader);
    if (type.module == ModuleId::None)
        return "unnamed module of loader " + loader;
    const Module& module = moduleOf(vm, type);
    const bool showsVersion = !module.version.empty() && !module.location.starts_with("jrt:/");
    return fmt::format("module {}{} of loader {}", module.name, showsVersion ? "@" + module.version : "", loader);
}

bool listsAsMember(const Class& host, const Class& type)
{
    const std::vector<u16> members = host.file ? host.file->nestMembers() : std::vector<u16>();
    return std::any_of(members.begin(), members.end(),
                       [&](u16 member) { return host.file->pool.className(member) == type.name; });
}

// The class that NestHost names, unless it cannot be loaded or does not own the member.
const Class* claimedHostOf(Vm& vm, const Class& type)
{
    const u16 index = type.file && !type.isHidden ? type.file->nestHost() : 0;
    if (index == 0 || resolutionOf(vm, type, index).state == Resolution::State::Failed)
        return nullptr;
    try {
        const Class& host = resolveClass(vm, type, index, Failure::Quiet);
        return host.isInSamePackageAs(type) && listsAsMember(host, type) ? &host : nullptr;
    } catch (const GuestException&) {
        return nullptr;
    }
}

} // namespace

std::string whyInaccessible(Vm& vm, const Class& from, const Class& target)
{
    const Class& type = target.element();
    if (type.isPrimitive() || from.skipsAccessChecks || from.isInSamePackageAs(type))
        return {};
    if (!type.flags.isPublic())
        return fmt::format("failed to access class {} from class {} ({})", type.binaryName(), from.binaryName(),
                           describeHomes(vm, type, from));
    if (isInSameModule(from, type))
        return {};
    const bool isRead = reads(vm, from, type);
    if (isRead && isExportedTo(vm, type, from))
        return {};
    const std::string user = nameModule(vm, from);
    const std::string owner = nameModule(vm, type);
    return fmt::format("class {} (in {}) cannot access class {} (in {}) because {}", from.binaryName(), user,
                       type.binaryName(), owner,
                       isRead ? fmt::format("{} does not export {} to {}", owner, dotted(type.packageName()), user)
                              : fmt::format("{} does not read {}", user, owner));
}

void checkAccess(Vm& vm, const Class& from, const Class& type)
{
    // As in HotSpot, the bootstrap loader's classes are trusted with each other.
    if (from.loader == LoaderId::Bootstrap && type.loader == LoaderId::Bootstrap)
        return;
    if (std::string reason = whyInaccessible(vm, from, type); !reason.empty())
        raise(error::IllegalAccess, std::move(reason));
}

bool canAccessMember(Vm& vm, const Class& from, const Class& named, const Class& declaring, AccessFlags flags)
{
    if (flags.isPublic() || &from == &declaring || from.skipsAccessChecks)
        return true;
    if (flags.isPrivate())
        return from.loader == declaring.loader && &nestHostOf(vm, from) == &nestHostOf(vm, declaring);
    if (from.isInSamePackageAs(declaring))
        return true;
    return flags.isProtected() && !from.isInterface() && from.isSubclassOf(declaring) &&
           (flags.isStatic() || named.isSubclassOf(from) || from.isSubclassOf(named));
}

const Class& nestHostOf(Vm& vm, const Class& type)
{
    if (type.dynamicNestHost)
        return *type.dynamicNestHost;
    if (vm.stateOf(type).nestHost == ClassId::None) {
        const Class* host = claimedHostOf(vm, type);
        vm.stateOf(type).nestHost = host ? host->id : type.id;
    }
    return vm.type(vm.stateOf(type).nestHost);
}

std::string explainRefusedNest(const Vm& vm, const Class& type)
{
    const u16 index = type.file && vm.stateOf(type).nestHost == type.id ? type.file->nestHost() : 0;
    const Resolution claimed = index == 0 ? Resolution{} : resolutionOf(vm, type, index);
    if (claimed.state != Resolution::State::Direct)
        return {};
    const Class& host = *claimed.type;
    return fmt::format(", (Type {} (loader: {}) is not a nest member of type {} (loader: {}): {})", type.binaryName(),
                       describeLoader(vm, type.loader), host.binaryName(), describeLoader(vm, host.loader),
                       host.isInSamePackageAs(type) ? "current type is not listed as a nest member"
                                                    : "types are in different packages");
}

std::string describeHome(const Vm& vm, const Class& type)
{
    return fmt::format("{} is in {}", type.binaryName(), describePlace(vm, type));
}

std::string describeHomes(const Vm& vm, const Class& first, const Class& second)
{
    if (isInSameModule(first, second))
        return fmt::format("{} and {} are in {}", first.binaryName(), second.binaryName(), describePlace(vm, first));
    return fmt::format("{}; {}", describeHome(vm, first), describeHome(vm, second));
}

std::string describeLoader(const Vm& vm, LoaderId loader)
{
    const Ref object = vm.at(vm.loader(loader).object);
    const Ref name = object == Ref::Null ? Ref::Null : vm.get<Ref>(object, "nameAndId");
    return name == Ref::Null ? fmt::format("'{}'", vm.loader(loader).name) : utf8Of(vm, name);
}

} // namespace glass
