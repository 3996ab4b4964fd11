#include "runtime/NativeTable.h"

#include "classfile/Descriptor.h"

namespace glass {
namespace {

std::string signatureOf(std::string_view descriptor, bool isStatic)
{
    const MethodDescriptor method(descriptor);
    std::string signature(1, static_cast<char>(method.returnType()));
    if (!isStatic)
        signature += static_cast<char>(BasicType::Reference);
    for (const std::string_view parameter : method)
        signature += static_cast<char>(basicTypeOf(parameter));
    return signature;
}

} // namespace

NativeClass& NativeClass::idle(std::initializer_list<std::string_view> names)
{
    for (const std::string_view name : names)
        append(name, {}, NativeBinding::Kind::Leaf, nullptr,
               [](NativeBinding::Function, NativeCall&) { return Slot{}; });
    return *this;
}

NativeClass& NativeClass::append(std::string_view name, std::span<const BasicType> signature, NativeBinding::Kind kind,
                                 NativeBinding::Function function, Slot (*unpack)(NativeBinding::Function, NativeCall&))
{
    const std::string letters(reinterpret_cast<const char*>(signature.data()), signature.size());
    bindings_.push_back({name, letters, kind, function, unpack});
    hasIntrinsics_ |= kind == NativeBinding::Kind::Intrinsic;
    return *this;
}

const NativeBinding* NativeClass::find(std::string_view name, std::string_view descriptor, bool isStatic) const
{
    for (const NativeBinding& binding : bindings_)
        if (binding.name == name &&
            (binding.signature.empty() || binding.signature == signatureOf(descriptor, isStatic)))
            return &binding;
    return nullptr;
}

const NativeClass* NativeTable::find(std::string_view internalName) const
{
    const auto found = classes_.find(internalName);
    return found == classes_.end() ? nullptr : &found->second;
}

} // namespace glass
