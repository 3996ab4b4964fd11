// Field and method descriptors (JVMS 4.3), read in place. They must be well formed: Names.h checks that.
#pragma once

#include "base/Types.h"

#include <string>
#include <string_view>

namespace glass {

// The type that a field or return descriptor starts with. Arrays are references.
constexpr BasicType basicTypeOf(std::string_view descriptor)
{
    switch (descriptor[0]) {
    case 'Z': return BasicType::Boolean;
    case 'C': return BasicType::Char;
    case 'F': return BasicType::Float;
    case 'D': return BasicType::Double;
    case 'B': return BasicType::Byte;
    case 'S': return BasicType::Short;
    case 'I': return BasicType::Int;
    case 'J': return BasicType::Long;
    case 'V': return BasicType::Void;
    default: return BasicType::Reference;
    }
}

constexpr char descriptorLetter(BasicType type)
{
    return "ZCFDBSIJLV"[raw(type) - raw(BasicType::Boolean)];
}

// "int", "void", and "reference" for a Reference.
std::string_view keywordOf(BasicType type);

// The field descriptor with which `text` starts.
constexpr std::string_view firstDescriptor(std::string_view text)
{
    size_t last = 0;
    while (text[last] == '[')
        ++last;
    return text.substr(0, (text[last] == 'L' ? text.find(';', last) : last) + 1);
}

// Between a reference type's descriptor and its name as a CONSTANT_Class has it: Ljava/lang/String; and
// java/lang/String. An array's name is its descriptor.
constexpr std::string_view classNameOf(std::string_view descriptor)
{
    return descriptor[0] == 'L' ? descriptor.substr(1, descriptor.size() - 2) : descriptor;
}
std::string descriptorOfClass(std::string_view className);

constexpr u32 dimensionsOf(std::string_view descriptor)
{
    return static_cast<u32>(descriptor.find_first_not_of('['));
}

// "java/lang" for java/lang/String, and empty in the unnamed package.
constexpr std::string_view packageOf(std::string_view className)
{
    const size_t slash = className.rfind('/');
    return className.substr(0, slash == std::string_view::npos ? 0 : slash);
}

// A range over the descriptors of a method's parameters:
//     for (std::string_view parameter : MethodDescriptor("(I[J)V"))
class MethodDescriptor {
public:
    struct End {};
    class Iterator {
    public:
        explicit constexpr Iterator(std::string_view rest) : rest_(rest), current_(firstDescriptor(rest)) {}
        constexpr std::string_view operator*() const { return current_; }
        constexpr Iterator& operator++() { return *this = Iterator(rest_.substr(current_.size())); }
        constexpr bool operator==(End) const { return rest_[0] == ')'; }
        constexpr std::string_view rest() const { return rest_; }

    private:
        std::string_view rest_;
        std::string_view current_;
    };

    explicit constexpr MethodDescriptor(std::string_view text) : text_(text) {}

    constexpr Iterator begin() const { return Iterator(text_.substr(1)); }
    constexpr End end() const { return {}; }

    u32 parameterCount() const;
    u32 argumentSlots() const; // without the receiver
    std::string_view returnDescriptor() const;
    BasicType returnType() const
    {
        return text_.back() == ';' || text_.end()[-2] == '[' ? BasicType::Reference
                                                             : basicTypeOf(text_.substr(text_.size() - 1));
    }

private:
    std::string_view text_;
};

// As Java source and HotSpot's messages write them.
std::string prettyType(std::string_view descriptor);       // int[], java.lang.String
std::string prettyClassName(std::string_view className);   // the same, from java/lang/String or [I
std::string prettyParameters(std::string_view descriptor); // int, java.lang.String
// void main(java.lang.String[]), or with a class, void a.B.main(java.lang.String[])
std::string prettyMethod(std::string_view name, std::string_view descriptor, std::string_view className = {});

} // namespace glass
