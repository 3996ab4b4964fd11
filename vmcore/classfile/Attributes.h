// An attributes table (JVMS 4.7), left as bytes. Most attributes of most classes are never wanted, so each is looked up
// by name and decoded when somebody asks.
#pragma once

#include "classfile/ConstantPool.h"

#include <optional>

namespace glass {

struct Attribute {
    u16 nameIndex;
    std::string_view name;
    Bytes body;
};

class Attributes {
public:
    Attributes() = default;
    // Steps `reader` over attributes_count and the attributes.
    Attributes(const ConstantPool& pool, ByteReader& reader);

    // The body of the first attribute of that name, such as RuntimeVisibleAnnotations, RuntimeVisibleTypeAnnotations,
    // RuntimeVisibleParameterAnnotations or AnnotationDefault, which the class library decodes for itself.
    std::optional<Bytes> find(std::string_view name) const;
    std::vector<Attribute> all() const;

    // The generic signature (JVMS 4.7.9).
    std::optional<std::string_view> signature() const;

    // Asks about RuntimeVisibleAnnotations, by a descriptor such as "Ljdk/internal/vm/annotation/Hidden;".
    bool hasAnnotation(std::string_view descriptor) const { return annotationValue(descriptor).has_value(); }
    // The annotation's String element `value`, such as the group of @Contended. Empty if it has none.
    std::optional<std::string_view> annotationValue(std::string_view descriptor) const;

private:
    Attribute readAt(const u8*& at) const;

    const ConstantPool* pool_ = nullptr;
    const u8* first_ = nullptr;
    u16 count_ = 0;
};

} // namespace glass
