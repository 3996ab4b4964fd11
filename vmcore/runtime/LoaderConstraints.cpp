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

} // namespace

void imposeConstraints(Vm& vm, std::string_view descriptor, LoaderId first, LoaderId second, std::string_view occasion,
                       std::string_view memberName)
{
    if (first == second)
        return;
    const auto impose = [&](std::string_view type) {
        type.remove_prefix(dimensionsOf(type));
        // Only the JDK can define a class in java.*, so all loaders agree about those.
        if (type[0] != 'L' || type.starts_with("Ljava/") || constrain(vm, classNameOf(type), first, second))
            return;
        raise(error::Linkage, fmt::format("loader constraint violation: when {} '{}' the class loaders {} and {} have "
                                          "different Class objects for the type {} used in the signature",
                                          occasion, memberName, describeLoader(vm, first), describeLoader(vm, second),
                                          classNameOf(type)));
    };
    if (descriptor[0] != '(')
        return impose(descriptor);
    for (const std::string_view parameter : MethodDescriptor(descriptor))
        impose(parameter);
    impose(MethodDescriptor(descriptor).returnDescriptor());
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
        raise(error::Linkage, fmt::format("loader constraint violation: loader {0} wants to load {1} {2}. A different {1} "
                                          "with the same name was previously loaded by {3}. ({4})",
                                          describeLoader(vm, loader), type.isInterface() ? "interface" : "class",
                                          type.binaryName(), describeLoader(vm, other.loader), describeHome(vm, other)));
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
