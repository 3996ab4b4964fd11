#include "runtime/Selection.h"

#include "classfile/Descriptor.h"
#include "runtime/GuestException.h"

#include <algorithm>
#include <fmt/core.h>
#include <functional>

namespace glass {
namespace {

bool isInheritable(const Method* method)
{
    return method && !method->flags.isPrivate() && !method->flags.isStatic();
}

bool hasBody(const Method* method)
{
    return !method->flags.isAbstract();
}

// JVMS 5.4.3.3: the superinterface methods that no other in a subinterface overrides.
std::vector<const Method*> maximallySpecific(const Class& type, std::string_view name, std::string_view descriptor)
{
    std::vector<const Method*> candidates;
    for (const Class* interface : type.allInterfaces)
        if (const Method* method = interface->declaredMethod(name, descriptor); isInheritable(method))
            candidates.push_back(method);
    std::vector<const Method*> specific;
    for (const Method* method : candidates)
        if (std::none_of(candidates.begin(), candidates.end(), [&](const Method* other) {
                return other != method && other->owner->isAssignableTo(*method->owner);
            }))
            specific.push_back(method);
    return specific;
}

std::string_view kindOf(const Class& type)
{
    return type.isInterface() ? "interface" : type.flags.isAbstract() ? "abstract class" : "class";
}

[[noreturn]] void failAsAbstract(const Class& receiver, const Method& resolved, const Method* selected)
{
    std::string message = fmt::format(
        "Receiver class {} does not define or inherit an implementation of the resolved method '{}{}' of {} {}.",
        receiver.binaryName(), resolved.flags.isAbstract() ? "abstract " : "",
        prettyMethod(resolved.name, resolved.descriptor), kindOf(*resolved.owner), resolved.owner->binaryName());
    if (selected && selected != &resolved)
        message += fmt::format(" Selected method is 'abstract {}'.", selected->externalName());
    raise(error::AbstractMethod, message);
}

// JVMS 5.4.6, step 3.
const Method& selectDefault(const Class& receiver, const Method& resolved)
{
    std::vector<const Method*> defaults = maximallySpecific(receiver, resolved.name, resolved.descriptor);
    std::erase_if(defaults, std::not_fn(hasBody));
    if (defaults.empty())
        failAsAbstract(receiver, resolved, nullptr);
    if (defaults.size() > 1) {
        std::string message = "Conflicting default methods:";
        for (const Method* method : defaults)
            message += fmt::format(" {}.{}", method->owner->name, method->name);
        raise(error::IncompatibleClassChange, message);
    }
    return *defaults.front();
}

// An interface inherits only the public instance methods of Object, which is its class file's superclass.
const Method* lookUpInClasses(const Class& type, std::string_view name, std::string_view descriptor)
{
    const Method* method = type.findMethod(name, descriptor);
    const bool isFromObject = method && type.isInterface() && method->owner != &type;
    return isFromObject && (!method->flags.isPublic() || method->flags.isStatic()) ? nullptr : method;
}

} // namespace

const Method* lookUpMethod(const Class& type, std::string_view name, std::string_view descriptor)
{
    if (const Method* polymorphic =
            type.isTrusted && type.name.starts_with("java/lang/invoke/") ? type.declaredMethod(name) : nullptr;
        polymorphic && polymorphic->isSignaturePolymorphic)
        return polymorphic;
    if (const Method* method = lookUpInClasses(type, name, descriptor))
        return method;
    const std::vector<const Method*> specific = maximallySpecific(type, name, descriptor);
    if (std::count_if(specific.begin(), specific.end(), hasBody) == 1)
        return *std::find_if(specific.begin(), specific.end(), hasBody);
    return specific.empty() ? nullptr : specific.front();
}

// JVMS 5.4.3.2: the class, then its superinterfaces, then its superclass.
const Field* lookUpField(const Class& type, std::string_view name, std::string_view descriptor)
{
    for (const Class* current = &type; current; current = current->superclass) {
        if (const Field* field = current->declaredField(name, descriptor); field && field->info)
            return field;
        for (const Class* interface : current->interfaces)
            if (const Field* field = lookUpField(*interface, name, descriptor))
                return field;
    }
    return nullptr;
}

bool canOverride(const Method& overrider, const Method& overridden)
{
    if (!isInheritable(&overrider) || !isInheritable(&overridden))
        return false;
    if (!overridden.flags.isPackagePrivate() || overrider.owner->isInSamePackageAs(*overridden.owner))
        return true;
    // A class in between may have overridden it from its own package, and made it visible to others.
    for (const Class* between = overrider.owner->superclass; between && between != overridden.owner;
         between = between->superclass) {
        const Method* middle = between->declaredMethod(overridden.name, overridden.descriptor);
        if (isInheritable(middle) && !middle->flags.isPackagePrivate() && between->isInSamePackageAs(*overridden.owner))
            return true;
    }
    return false;
}

bool needsSelection(const Method& resolved)
{
    return isInheritable(&resolved) && !resolved.flags.isFinal() && !resolved.owner->flags.isFinal() &&
           !resolved.isConstructor();
}

const Method& selectMethod(const Class& receiver, const Method& resolved)
{
    if (!needsSelection(resolved))
        return resolved;
    for (const Class* type = &receiver; type; type = type->superclass) {
        const Method* method = type->declaredMethod(resolved.name, resolved.descriptor);
        if (!method || !canOverride(*method, resolved))
            continue;
        if (!hasBody(method))
            failAsAbstract(receiver, resolved, method);
        return *method;
    }
    return selectDefault(receiver, resolved);
}

const Method& selectSpecial(const Class& current, const Class& named, const Method& resolved)
{
    // A super call starts from the direct superclass, whichever ancestor the compiler named.
    const bool isSuperCall =
        !resolved.isConstructor() && !named.isInterface() && &named != &current && current.isSubclassOf(named);
    const Class& start = isSuperCall ? *current.superclass : named;
    const Method* method = lookUpInClasses(start, resolved.name, resolved.descriptor);
    while (method && method->flags.isStatic())
        method = method->owner->superclass ? method->owner->superclass->findMethod(resolved.name, resolved.descriptor)
                                           : nullptr;
    return method ? *method : selectDefault(start, resolved);
}

} // namespace glass
