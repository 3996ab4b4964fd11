#include "runtime/LoaderConstraints.h"

#include "classfile/Descriptor.h"
#include "runtime/Access.h"
#include "runtime/Loading.h"
#include "runtime/Vm.h"

#include <algorithm>
#include <fmt/core.h>

namespace glass {
namespace {

bool binds(const LoaderConstraint& constraint, LoaderId loader)
{
    return std::find(constraint.loaders.begin(), constraint.loaders.end(), loader) != constraint.loaders.end();
}

// Whether the two loaders can agree on `name`, in which case they must from now on.
bool constrain(Vm& vm, std::string_view name, LoaderId first, LoaderId second)
{
    LoaderConstraint merged;
    bool agree = true;
    const auto absorb = [&](ClassId type) {
        agree &= type == ClassId::None || merged.type == ClassId::None || merged.type == type;
        merged.type = std::max(merged.type, type);
    };

    const auto found = vm.constraints->find(name);
    std::vector<LoaderConstraint> others;
    if (found != vm.constraints->end()) {
        for (const LoaderConstraint& constraint : found->second) {
            if (binds(constraint, first) && binds(constraint, second))
                return true;
            if (binds(constraint, first) || binds(constraint, second)) {
                merged.loaders.insert(merged.loaders.end(), constraint.loaders.begin(), constraint.loaders.end());
                absorb(constraint.type);
            } else {
                others.push_back(constraint);
            }
        }
    }
    for (const LoaderId loader : {first, second}) {
        if (!binds(merged, loader))
            merged.loaders.push_back(loader);
        if (const Class* loaded = findLoadedClass(vm, loader, name))
            absorb(loaded->id);
    }
    if (agree) {
        others.push_back(std::move(merged));
        vm.constraints.edit()[std::string(name)] = std::move(others);
    }
    return agree;
}

// The binary name of a class in the descriptor that the loaders of the two classes cannot agree on.
std::optional<std::string> findDisputed(Vm& vm, std::string_view descriptor, const Class& first, const Class& second)
{
    if (first.loader == second.loader)
        return std::nullopt;
    if (descriptor[0] == '(') {
        for (const std::string_view parameter : MethodDescriptor(descriptor))
            if (auto disputed = findDisputed(vm, parameter, first, second))
                return disputed;
        descriptor = MethodDescriptor(descriptor).returnDescriptor();
    }
    descriptor.remove_prefix(dimensionsOf(descriptor));
    // Only the JDK can define a class in java.*, so all loaders agree about those.
    if (descriptor[0] != 'L' || descriptor.starts_with("Ljava/") ||
        constrain(vm, classNameOf(descriptor), first.loader, second.loader))
        return std::nullopt;
    return prettyType(descriptor);
}

std::string describeHomeAndParent(const Vm& vm, const Class& type)
{
    const Loader& loader = vm.loader(type.loader);
    return describeHome(vm, type) + (loader.isBuiltIn() ? "" : ", parent loader " + describeLoader(vm, loader.parent));
}

// In `story`, {0} is the subject, {1} and {2} the first loader and class, {3} and {4} the second, and {5} the disputed
// class.
void impose(Vm& vm, std::string_view descriptor, const Class& first, const Class& second, std::string_view story,
            const auto& subject)
{
    if (const auto disputed = findDisputed(vm, descriptor, first, second))
        raise(error::Linkage, fmt::format("loader constraint violation{} ({}; {})",
                                          fmt::format(fmt::runtime(story), subject(), describeLoader(vm, first.loader),
                                                      first.binaryName(), describeLoader(vm, second.loader),
                                                      second.binaryName(), *disputed),
                                          describeHomeAndParent(vm, first), describeHomeAndParent(vm, second)));
}

} // namespace

void imposeConstraints(Vm& vm, const Class& referrer, const Field& field)
{
    impose(vm, field.descriptor, referrer, *field.owner,
           ": when resolving field \"{0}\" of type {5}, the class loader {1} of the current class, {2}, and the class "
           "loader "
           "{3} for the field's defining class, {4}, have different Class objects for type {5}",
           [&] { return field.name; });
}

void imposeConstraints(Vm& vm, const Class& referrer, const Method& method)
{
    impose(vm, method.descriptor, referrer, *method.owner,
           ": when resolving method '{0}' the class loader {1} of the current class, {2}, and the class loader {3} for "
           "the "
           "method's defining class, {4}, have different Class objects for the type {5} used in the signature",
           [&] { return method.externalName(); });
}

void imposeConstraints(Vm& vm, const Class& type, const Method& overrider, const Method& overridden)
{
    const auto selecting = [&](std::string_view what, const Method& method) {
        return fmt::format("for class {}: when selecting {} '{}'", type.binaryName(), what, method.externalName());
    };
    if (overridden.owner->isInterface())
        impose(
            vm, overridden.descriptor, *overridden.owner, *overrider.owner,
            " in interface itable initialization {0} the class loader {1} for super interface {2}, and the class "
            "loader {3} "
            "of the selected method's class, {4} have different Class objects for the type {5} used in the signature",
            [&] { return selecting("method", overridden); });
    else
        impose(vm, overridden.descriptor, *overrider.owner, *overridden.owner,
               " {0} the class loader {1} of the selected method's type {2}, and the class loader {3} for its super "
               "type {4} "
               "have different Class objects for the type {5} used in the signature",
               [&] { return selecting("overriding method", overrider); });
}

void checkConstraints(const Vm& vm, LoaderId loader, const Class& type)
{
    const auto found = vm.constraints->find(type.name);
    if (found == vm.constraints->end())
        return;
    for (const LoaderConstraint& constraint : found->second) {
        if (!binds(constraint, loader) || constraint.type == ClassId::None || constraint.type == type.id)
            continue;
        const Class& other = vm.type(constraint.type);
        raise(error::Linkage,
              fmt::format("loader constraint violation: loader {0} wants to load {1} {2}. A different {1} "
                          "with the same name was previously loaded by {3}. ({4})",
                          describeLoader(vm, loader), type.isInterface() ? "interface" : "class", type.binaryName(),
                          describeLoader(vm, other.loader), describeHome(vm, other)));
    }
}

void recordInitiatingLoader(Vm& vm, LoaderId loader, const Class& type)
{
    if (vm.constraints->contains(type.name))
        for (LoaderConstraint& constraint : vm.constraints.edit()[type.name])
            if (binds(constraint, loader))
                constraint.type = type.id;
    vm.loader(loader).classes.edit().emplace(type.name, &type);
    // This loader's classes may now point at the class, so it must not be unloaded before them.
    if (type.loader != loader && !vm.loader(type.loader).isBuiltIn())
        vm.newHandle(loader, vm.at(type.mirror));
}

void dropDeadLoadersFromConstraints(Vm& vm)
{
    const auto isDead = [&](LoaderId loader) { return !vm.loader(loader).isAlive; };
    for (auto& [name, constraints] : vm.constraints.edit()) {
        for (LoaderConstraint& constraint : constraints) {
            std::erase_if(constraint.loaders, isDead);
            if (constraint.type != ClassId::None && isDead(vm.type(constraint.type).loader))
                constraint.type = ClassId::None;
        }
        std::erase_if(constraints, [](const LoaderConstraint& constraint) { return constraint.loaders.size() < 2; });
    }
    std::erase_if(vm.constraints.edit(), [](const auto& entry) { return entry.second.empty(); });
}

} // namespace glass
