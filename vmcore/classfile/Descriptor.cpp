#include "classfile/Descriptor.h"

#include "base/Text.h"

namespace glass {

std::string_view keywordOf(BasicType type)
{
    constexpr std::string_view keywords[] = {"boolean", "char", "float", "double",    "byte",
                                             "short",   "int",  "long",  "reference", "void"};
    return keywords[raw(type) - raw(BasicType::Boolean)];
}

std::string descriptorOfClass(std::string_view className)
{
    return className.starts_with('[') ? std::string(className) : 'L' + std::string(className) + ';';
}

u32 MethodDescriptor::parameterCount() const
{
    u32 count = 0;
    for (Iterator parameter = begin(); parameter != end(); ++parameter)
        ++count;
    return count;
}

u32 MethodDescriptor::argumentSlots() const
{
    u32 slots = 0;
    for (const std::string_view parameter : *this)
        slots += parameter[0] == 'J' || parameter[0] == 'D' ? 2 : 1;
    return slots;
}

// A class's name may hold a parenthesis, so we cannot search for one.
std::string_view MethodDescriptor::returnDescriptor() const
{
    Iterator parameter = begin();
    while (parameter != end())
        ++parameter;
    return parameter.rest().substr(1);
}

std::string prettyType(std::string_view descriptor)
{
    const u32 dimensions = dimensionsOf(descriptor);
    const std::string_view element = descriptor.substr(dimensions);
    std::string text = element[0] == 'L' ? dotted(classNameOf(element)) : std::string(keywordOf(basicTypeOf(element)));
    for (u32 dimension = 0; dimension < dimensions; ++dimension)
        text += "[]";
    return text;
}

std::string prettyClassName(std::string_view className)
{
    return className.starts_with('[') ? prettyType(className) : dotted(className);
}

std::string prettyParameters(std::string_view descriptor)
{
    std::string text;
    for (const std::string_view parameter : MethodDescriptor(descriptor))
        text += (text.empty() ? "" : ", ") + prettyType(parameter);
    return text;
}

std::string prettyMethod(std::string_view name, std::string_view descriptor, std::string_view className)
{
    return prettyType(MethodDescriptor(descriptor).returnDescriptor()) + ' ' +
           (className.empty() ? "" : dotted(className) + '.') + std::string(name) + '(' + prettyParameters(descriptor) +
           ')';
}

} // namespace glass
