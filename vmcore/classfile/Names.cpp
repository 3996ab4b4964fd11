#include "classfile/Names.h"

#include "classfile/ClassFile.h"

#include <algorithm>

namespace glass {

namespace {

// Every character beyond ASCII passes: to know better we would need the class library's Unicode tables.
bool isIdentifierPart(char letter)
{
    const u8 byte = static_cast<u8>(letter);
    return byte >= 0x7F || byte == '_' || byte == '$' || (byte >= '0' && byte <= '9') ||
           ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') || byte <= 0x08 || (byte >= 0x0E && byte <= 0x1B);
}

bool startsLikeIdentifier(std::string_view name)
{
    const u8 first = static_cast<u8>(name[0]);
    return first >= ' ' && first != 0x7F && (first < '0' || first > '9');
}

bool isValidInternalName(std::string_view name, u16 majorVersion)
{
    if (name.empty() || name.find("//") != std::string_view::npos)
        return false;
    if (majorVersion < version::java5)
        return startsLikeIdentifier(name) &&
               std::ranges::all_of(name, [](char letter) { return letter == '/' || isIdentifierPart(letter); });
    return name.front() != '/' && name.back() != '/' && name.find_first_of(".;[") == std::string_view::npos;
}

// Takes one field descriptor off the front of `text`.
bool skipFieldDescriptor(std::string_view& text, u16 majorVersion)
{
    const size_t dimensions = text.find_first_not_of('[');
    if (dimensions > mostArrayDimensions)
        return false;
    const char letter = text[dimensions];
    text.remove_prefix(dimensions + 1);
    if (letter != 'L')
        return std::string_view("BCDFIJSZ").find(letter) != std::string_view::npos;
    const size_t end = text.find(';');
    if (end == std::string_view::npos || !isValidInternalName(text.substr(0, end), majorVersion))
        return false;
    text.remove_prefix(end + 1);
    return true;
}

} // namespace

bool isValidModifiedUtf8(std::string_view text, u16 majorVersion)
{
    for (size_t at = 0; at < text.size();) {
        const u8 first = static_cast<u8>(text[at++]);
        if (first != 0 && first < 0x80)
            continue;
        if (first < 0xC0 || first >= 0xF0)
            return false;
        const bool isLong = first >= 0xE0;
        u32 character = first & (isLong ? 0x0F : 0x1F);
        for (u32 more = isLong ? 2 : 1; more > 0; --more) {
            if (at == text.size() || (text[at] & 0xC0) != 0x80)
                return false;
            character = character << 6 | (text[at++] & 0x3F);
        }
        const bool isShortest = isLong ? character >= 0x800 : character >= 0x80 || character == 0;
        if (!isShortest && majorVersion > 47)
            return false;
    }
    return true;
}

bool isValidFieldName(std::string_view name, u16 majorVersion)
{
    return name.find('/') == std::string_view::npos && isValidInternalName(name, majorVersion);
}

bool isValidMethodName(std::string_view name, u16 majorVersion)
{
    return name == "<init>" || name == "<clinit>" ||
           (isValidFieldName(name, majorVersion) && name.find_first_of("<>") == std::string_view::npos);
}

bool isValidClassName(std::string_view name, u16 majorVersion)
{
    return name.starts_with('[') ? isValidFieldDescriptor(name, majorVersion) : isValidInternalName(name, majorVersion);
}

bool isValidFieldDescriptor(std::string_view descriptor, u16 majorVersion)
{
    return skipFieldDescriptor(descriptor, majorVersion) && descriptor.empty();
}

bool isValidMethodDescriptor(std::string_view descriptor, u16 majorVersion)
{
    if (!descriptor.starts_with('('))
        return false;
    descriptor.remove_prefix(1);
    while (!descriptor.starts_with(')'))
        if (!skipFieldDescriptor(descriptor, majorVersion))
            return false;
    return descriptor == ")V" || isValidFieldDescriptor(descriptor.substr(1), majorVersion);
}

} // namespace glass
