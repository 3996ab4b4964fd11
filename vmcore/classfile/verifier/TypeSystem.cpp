#include "classfile/verifier/TypeSystem.h"

#include "classfile/Descriptor.h"

#include <algorithm>

namespace glass {

namespace {

using Kind = VerificationType::Kind;

bool isArrayOfReferences(std::string_view className)
{
    return className.starts_with("[[") || className.starts_with("[L");
}

std::string_view componentNameOf(std::string_view arrayName)
{
    return classNameOf(arrayName.substr(1));
}

bool isInterfaceOfArrays(std::string_view className)
{
    return className == "java/lang/Cloneable" || className == "java/io/Serializable";
}

bool holds(const std::vector<std::string_view>& names, std::string_view name)
{
    return std::ranges::find(names, name) != names.end();
}

} // namespace

void FlowBudget::refuse()
{
    throw InputError("A method has too many local variables and branches together for its types to be followed");
}

MemberRef TypeSystem::memberRef(u16 index) const
{
    MemberRef member = file_.pool.memberRef(index);
    member.className = className(member.classIndex);
    return member;
}

VerificationType TypeSystem::ofClass(std::string_view className)
{
    if (isErased())
        return Kind::Object;
    const auto [entry, isNew] = numbers_.try_emplace(className, static_cast<u32>(names_.size()));
    if (isNew)
        names_.push_back(className);
    return {Kind::Object, entry->second};
}

VerificationType TypeSystem::ofDescriptor(std::string_view descriptor)
{
    switch (basicTypeOf(descriptor)) {
    case BasicType::Reference: return ofClass(classNameOf(descriptor));
    case BasicType::Long: return Kind::Long;
    case BasicType::Float: return Kind::Float;
    case BasicType::Double: return Kind::Double;
    case BasicType::Void: return Kind::Top;
    default: return Kind::Int;
    }
}

VerificationType TypeSystem::arrayOf(std::string_view componentName)
{
    if (isErased())
        return Kind::Object;
    std::string name = '[' + descriptorOfClass(componentName);
    return numbers_.contains(name) ? ofClass(name) : ofClass(madeNames_.emplace_back(std::move(name)));
}

VerificationType TypeSystem::caughtBy(const ExceptionHandler& handler)
{
    return ofClass(handler.catchType == 0 ? throwableClassName : className(handler.catchType));
}

std::string TypeSystem::describe(Type type) const
{
    switch (type.kind()) {
    case Kind::Top: return "top";
    case Kind::Int: return "integer";
    case Kind::Float: return "float";
    case Kind::Long: return "long";
    case Kind::Double: return "double";
    case Kind::SecondHalf: return describe(static_cast<Kind>(type.detail())) + "_2nd";
    case Kind::ReturnAddress: return "returnAddress";
    case Kind::UninitializedThis: return "uninitializedThis";
    case Kind::Uninitialized: return "uninitialized " + std::to_string(type.detail());
    case Kind::Null: return "null";
    case Kind::Object: break;
    }
    return isErased() ? "reference" : '\'' + std::string(nameOf(type)) + '\'';
}

bool TypeSystem::isInterface(std::string_view className)
{
    return className == currentName_ ? file_.flags.isInterface() : hierarchy_->isInterface(className);
}

const std::vector<std::string_view>& TypeSystem::lineageOf(std::string_view className)
{
    if (const auto known = lineages_.find(className); known != lineages_.end())
        return known->second;
    std::vector<std::string_view> lineage;
    if (className != objectClassName)
        lineage = className == currentName_ && file_.superName != className ? lineageOf(file_.superName)
                                                                            : hierarchy_->superclassesOf(className);
    lineage.insert(lineage.begin(), className);
    return lineages_[className] = std::move(lineage);
}

bool TypeSystem::isAssignable(Type from, Type to)
{
    if (from == to || to == Kind::Top)
        return true;
    if (to.kind() != Kind::Object || !from.isInitializedReference())
        return false;
    return from == Kind::Null || isClassAssignable(nameOf(from), nameOf(to));
}

// Any object passes for an interface. The check is left to invokeinterface, when it runs.
bool TypeSystem::isClassAssignable(std::string_view from, std::string_view to)
{
    if (from == to || to == objectClassName)
        return true;
    if (to[0] == '[')
        return isArrayOfReferences(from) && isArrayOfReferences(to) &&
               isClassAssignable(componentNameOf(from), componentNameOf(to));
    if (isInterface(to))
        return from[0] != '[' || isInterfaceOfArrays(to);
    return from[0] != '[' && holds(lineageOf(from), to);
}

VerificationType TypeSystem::merge(Type first, Type second)
{
    if (first == second)
        return first;
    if (!first.isInitializedReference() || !second.isInitializedReference())
        return Kind::Top;
    if (first == Kind::Null || second == Kind::Null)
        return first == Kind::Null ? second : first;
    return ofClass(commonSuperclass(nameOf(first), nameOf(second)));
}

std::string_view TypeSystem::commonSuperclass(std::string_view first, std::string_view second)
{
    if (first == second)
        return first;
    if (first == objectClassName || second == objectClassName)
        return objectClassName;
    if (isArrayOfReferences(first) && isArrayOfReferences(second))
        return nameOf(arrayOf(commonSuperclass(componentNameOf(first), componentNameOf(second))));
    if (first[0] == '[' || second[0] == '[')
        return objectClassName;
    const auto& candidates = lineageOf(first);
    const auto& others = lineageOf(second);
    const auto common = std::ranges::find_first_of(candidates, others);
    return common == candidates.end() ? objectClassName : *common;
}

bool TypeSystem::needsProtectedCheck(const MemberRef& member)
{
    return member.className != currentName_ && holds(lineageOf(currentName_), member.className) &&
           hierarchy_->isProtectedInOtherPackage(member.className, member.name, member.descriptor);
}

} // namespace glass
