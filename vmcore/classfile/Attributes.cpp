#include "classfile/Attributes.h"

namespace glass {

namespace {

// Annotations are no part of the format checks (JVMS 4.8), so their bytes may be anything.
constexpr u32 deepestAnnotation = 256;

void skipElementValue(ByteReader& reader, u32 depth)
{
    if (depth > deepestAnnotation)
        throw ClassFileError(ClassFileError::Kind::ClassFormat, "Annotations are nested too deeply", reader.offset());
    const u8 tag = reader.u1();
    const u16 first = reader.u2();
    if (tag == 'e') {
        reader.u2();
    } else if (tag == '[') {
        for (u32 element = 0; element < first; ++element)
            skipElementValue(reader, depth + 1);
    } else if (tag == '@') {
        for (u32 pairs = reader.u2(); pairs > 0; --pairs) {
            reader.u2();
            skipElementValue(reader, depth + 1);
        }
    }
}

std::string_view textOrEmpty(const ConstantPool& pool, u16 index)
{
    return pool.tag(index) == ConstantTag::Utf8 ? pool.utf8(index) : std::string_view();
}

// Reads an annotation's element-value pairs (JVMS 4.7.16), and gives the String named `value`.
std::string_view readValueElement(const ConstantPool& pool, ByteReader& reader)
{
    std::string_view value;
    for (u32 pairs = reader.u2(); pairs > 0; --pairs) {
        const std::string_view name = textOrEmpty(pool, reader.u2());
        ByteReader element = reader;
        skipElementValue(reader, 0);
        if (name == "value" && element.u1() == 's')
            value = textOrEmpty(pool, element.u2());
    }
    return value;
}

} // namespace

Attributes::Attributes(const ConstantPool& pool, ByteReader& reader) : pool_(&pool), count_(reader.u2())
{
    first_ = reader.rest().data();
    for (u32 position = 0; position < count_; ++position)
        reader.take(readU4(reader.take(6).data() + 2));
}

Attribute Attributes::readAt(const u8*& at) const
{
    const Attribute attribute{readU2(at), textOrEmpty(*pool_, readU2(at)), {at + 6, readU4(at + 2)}};
    at += 6 + attribute.body.size();
    return attribute;
}

std::optional<Bytes> Attributes::find(std::string_view name) const
{
    const u8* at = first_;
    for (u32 position = 0; position < count_; ++position)
        if (const Attribute attribute = readAt(at); attribute.name == name)
            return attribute.body;
    return std::nullopt;
}

std::vector<Attribute> Attributes::all() const
{
    std::vector<Attribute> attributes(count_);
    const u8* at = first_;
    for (Attribute& attribute : attributes)
        attribute = readAt(at);
    return attributes;
}

std::optional<std::string_view> Attributes::signature() const
{
    // Before version 49 the name means nothing, so the body is unchecked.
    const auto body = find("Signature");
    if (!body || body->size() != 2 || pool_->tag(readU2(body->data())) != ConstantTag::Utf8)
        return std::nullopt;
    return pool_->utf8(readU2(body->data()));
}

std::optional<std::string_view> Attributes::annotationValue(std::string_view descriptor) const
{
    const auto body = find("RuntimeVisibleAnnotations");
    if (!body)
        return std::nullopt;
    try {
        ByteReader reader(*body);
        for (u32 count = reader.u2(); count > 0; --count) {
            const std::string_view type = textOrEmpty(*pool_, reader.u2());
            const std::string_view value = readValueElement(*pool_, reader);
            if (type == descriptor)
                return value;
        }
    } catch (const ClassFileError&) {
        // The VM ignores a malformed annotation; reflection reports it.
    }
    return std::nullopt;
}

} // namespace glass
