#include "runtime/Linking.h"

#include "classfile/Verifier.h"
#include "runtime/ClassEvents.h"
#include "runtime/LoaderConstraints.h"
#include "runtime/Loading.h"
#include "runtime/Recording.h"
#include "runtime/Resolution.h"
#include "runtime/Selection.h"
#include "runtime/Vm.h"

namespace glass {
namespace {

// Answers the verifier's questions by loading classes through the loader of the class that it verifies.
class LoadingHierarchy final : public ClassHierarchy {
public:
    LoadingHierarchy(Vm& vm, const Class& verified) : vm_(vm), verified_(verified) {}

    bool isInterface(std::string_view className) override { return load(className).isInterface(); }

    std::vector<std::string_view> superclassesOf(std::string_view className) override
    {
        std::vector<std::string_view> names;
        for (const Class* type = load(className).superclass; type; type = type->superclass)
            names.push_back(type->name);
        return names;
    }

    bool isProtectedInOtherPackage(std::string_view className, std::string_view name,
                                   std::string_view descriptor) override
    {
        const auto isOutOfReach = [&](const auto* member) {
            return member && member->flags.isProtected() && !member->owner->isInSamePackageAs(verified_);
        };
        const Class& type = load(className);
        return descriptor[0] == '(' ? isOutOfReach(type.findMethod(name, descriptor))
                                    : isOutOfReach(lookUpField(type, name, descriptor));
    }

private:
    const Class& load(std::string_view name)
    {
        return loadClass(vm_, verified_.loader, name, {.verified = verified_.id});
    }

    Vm& vm_;
    const Class& verified_;
};

// JVMS 5.4.1.
void verify(Vm& vm, const Class& type)
{
    if (type.isTrusted || type.skipsAccessChecks)
        return;
    LoadingHierarchy hierarchy(vm, type);
    try {
        for (const Method& method : std::span(type.methods).subspan(vm.stateOf(type).verifiedMethods)) {
            verifyMethod(*method.info, hierarchy, type.name);
            ++vm.stateOf(type).verifiedMethods;
        }
    } catch (const VerifyError& failure) {
        raise(failure.isFormatError ? error::ClassFormat : error::Verify, failure.what());
    }
}

// JVMS 5.4.2: an overriding method must mean the same classes by its descriptor as the one that it overrides.
void constrainOverriders(Vm& vm, const Class& type)
{
    if (type.isTrusted || type.isInterface())
        return;
    const auto constrainAgainst = [&](const Class& supertype) {
        for (const Method& overridden : supertype.methods) {
            if (!needsSelection(overridden))
                continue;
            const Method* overrider = lookUpMethod(type, overridden.name, overridden.descriptor);
            if (overrider && canOverride(*overrider, overridden))
                imposeConstraints(vm, type, *overrider, overridden);
        }
    };
    for (const Class* superclass = type.superclass; superclass != vm.known.object; superclass = superclass->superclass)
        if (superclass->loader != type.loader)
            constrainAgainst(*superclass);
    for (const Class* interface : type.allInterfaces)
        constrainAgainst(*interface);
}

// Static fields have been zero since the mirror was allocated. As in HotSpot, those with a ConstantValue get it before
// initialization starts.
void prepare(Vm& vm, const Class& type)
{
    constrainOverriders(vm, type);
    for (const Field& field : type.fields)
        if (field.info && field.info->constantValue != 0)
            vm.setStatic(field, resolveConstant(vm, type, field.info->constantValue));
}

void linkFor(Vm& vm, const Class& type, const Class* subtype)
{
    if (vm.stateOf(type).status >= ClassStatus::Prepared)
        return;
    if (type.superclass)
        linkFor(vm, *type.superclass, &type);
    for (const Class* interface : type.interfaces)
        linkFor(vm, *interface, &type);

    if (vm.stateOf(type).status == ClassStatus::Loaded) {
        verify(vm, type);
        vm.stateOf(type).status = ClassStatus::Verified;
        noteMilestone(vm, type, Milestone::Verify, subtype);
        if (!type.isTrusted)
            announce(vm, type, ClassPhase::Verify);
    }
    prepare(vm, type);
    vm.stateOf(type).status = ClassStatus::Prepared;
    noteMilestone(vm, type, Milestone::Prepare, subtype);
    announce(vm, type, ClassPhase::Prepare);
}

} // namespace

void link(Vm& vm, const Class& type)
{
    linkFor(vm, type, nullptr);
}

} // namespace glass
