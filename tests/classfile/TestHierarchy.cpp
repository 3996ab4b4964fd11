#include "TestHierarchy.h"

#include "classfile/Descriptor.h"

namespace glass::test {

std::shared_ptr<const ClassFile> TestHierarchy::accept(std::vector<u8> bytes, std::string_view name)
{
    auto file = parseClassFile(std::move(bytes), Trust::Untrusted, {jdk_.highestClassVersion(), true, name});
    verifiedPackage_ = packageOf(file->name);
    verifyClass(*file, *this);
    return file;
}

const ClassFile& TestHierarchy::load(std::string_view name)
{
    if (const auto known = loaded_.find(name); known != loaded_.end())
        return *known->second;
    const auto found = jdk_.findClass(name);
    if (!found)
        throw Absent(std::string(name));
    const auto file = parseClassFile(found->bytes, nullptr, Trust::Jdk);
    return *(loaded_[file->name] = file);
}

bool TestHierarchy::isInterface(std::string_view className)
{
    return load(className).flags.isInterface();
}

std::vector<std::string_view> TestHierarchy::superclassesOf(std::string_view className)
{
    std::vector<std::string_view> names;
    for (auto name = load(className).superName; !name.empty(); name = load(name).superName)
        names.push_back(name);
    return names;
}

bool TestHierarchy::isProtectedInOtherPackage(std::string_view className, std::string_view name,
                                              std::string_view descriptor)
{
    const ClassFile& file = load(className);
    const MemberInfo* member = file.findField(name, descriptor);
    if (member || (member = file.findMethod(name, descriptor)))
        return member->flags.isProtected() && packageOf(className) != verifiedPackage_;
    return !file.superName.empty() && isProtectedInOtherPackage(file.superName, name, descriptor);
}

} // namespace glass::test
