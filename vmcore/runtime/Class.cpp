#include "runtime/Class.h"

#include "base/Text.h"
#include "classfile/Descriptor.h"
#include "classfile/SlotMap.h"

#include <algorithm>
#include <fmt/core.h>

namespace glass {
namespace {

template <typename Member>
const Member* findMember(const std::vector<Member>& members, std::string_view name, std::string_view descriptor)
{
    for (const Member& member : members)
        if (member.name == name && (descriptor.empty() || member.descriptor == descriptor))
            return &member;
    return nullptr;
}

template <typename Member>
const Member& required(const Member* member, const Class& type, std::string_view name)
{
    if (!member)
        throw InputError(fmt::format("this JDK's {} has no member {}, which GlassVM needs; use OpenJDK 17, 21 or 25",
                                     type.binaryName(), name));
    return *member;
}

// The JDK's instructions to its VM count only in the JDK's own classes.
bool hasVmAnnotation(const Method& method, std::string_view descriptor)
{
    return method.owner->isTrusted && method.info->attributes.hasAnnotation(descriptor);
}

} // namespace

bool Method::isHidden() const
{
    return owner->isHidden || hasVmAnnotation(*this, "Ljdk/internal/vm/annotation/Hidden;");
}

bool Method::isCallerSensitive() const
{
    return hasVmAnnotation(*this, "Ljdk/internal/reflect/CallerSensitive;");
}

u32 Method::localSlots() const
{
    return isNative ? argumentSlots : info->code.maxLocals;
}

u32 Method::frameSlots() const
{
    return localSlots() + (isNative ? 0 : info->code.maxStack) + 1;
}

const SlotMap& Method::slotMap() const
{
    const std::scoped_lock lock(owner->mutex);
    if (!slotMap_)
        slotMap_ = std::make_shared<const SlotMap>(*info);
    return *slotMap_;
}

std::string Method::externalName() const
{
    return prettyMethod(name, descriptor, owner->name);
}

bool Class::isAssignableTo(const Class& other) const
{
    if (this == &other)
        return true;
    if (other.isInterface())
        return std::find(allInterfaces.begin(), allInterfaces.end(), &other) != allInterfaces.end();
    if (other.isArray())
        return isArray() && component->isAssignableTo(*other.component);
    return isSubclassOf(other);
}

const Field* Class::declaredField(std::string_view name, std::string_view descriptor) const
{
    return findMember(fields, name, descriptor);
}

const Method* Class::declaredMethod(std::string_view name, std::string_view descriptor) const
{
    return findMember(methods, name, descriptor);
}

const Field* Class::findField(std::string_view name) const
{
    for (const Class* type = this; type; type = type->superclass)
        if (const Field* found = type->declaredField(name))
            return found;
    return nullptr;
}

const Method* Class::findMethod(std::string_view name, std::string_view descriptor) const
{
    for (const Class* type = this; type; type = type->superclass)
        if (const Method* found = type->declaredMethod(name, descriptor))
            return found;
    return nullptr;
}

const Field* Class::jdkField(std::string_view name) const
{
    for (const Class* type = this; type; type = type->superclass)
        if (const Field* found = type->isTrusted ? type->declaredField(name) : nullptr)
            return found;
    return nullptr;
}

const Field& Class::field(std::string_view name) const
{
    return required(jdkField(name), *this, name);
}

const Method& Class::method(std::string_view name, std::string_view descriptor) const
{
    return required(findMethod(name, descriptor), *this, name);
}

std::string_view Class::packageName() const
{
    return packageOf(element().name);
}

bool Class::isInSamePackageAs(const Class& other) const
{
    return loader == other.loader && packageName() == other.packageName();
}

std::string Class::binaryName() const
{
    std::string binary = dotted(name);
    if (element().isHidden)
        binary[binary.rfind('+')] = '/';
    return binary;
}

std::string Class::displayName() const
{
    return isArray() ? component->displayName() + "[]" : binaryName();
}

std::string Class::descriptor() const
{
    return isPrimitive() ? std::string(1, descriptorLetter(primitive)) : descriptorOfClass(name);
}

} // namespace glass
