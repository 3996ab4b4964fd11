#include "inspect/ObjectView.h"

#include "classfile/Descriptor.h"
#include "inspect/Contents.h"
#include "inspect/ObjectReader.h"
#include "inspect/Reading.h"
#include "runtime/Mirrors.h"

#include <fmt/core.h>

#include <algorithm>

namespace glass {
namespace {

// How many members are read of an object as it first appears, and once it is unfolded.
constexpr u32 primitiveLimit = 40;
constexpr u32 referenceLimit = 12;
constexpr u32 fieldLimit = 32;
constexpr u32 unfoldedLimit = 256;
// An object of the JDK with no more fields than this, such as an Optional, shows them without being asked.
constexpr u32 smallObjectFields = 2;
constexpr u32 builderLength = 60;

bool extendsJdkClass(const Class& type, std::string_view name)
{
    return type.ancestry.size() > 1 && type.ancestry[1]->name == name;
}

bool isBox(const Class& type)
{
    return type.name == "java/lang/Boolean" || type.name == "java/lang/Character" ||
           (type.packageName() == "java/lang" && type.superclass && type.superclass->name == "java/lang/Number");
}

// A builder keeps its text as a String does, with room to spare.
std::string builderLiteral(const Vm& vm, Ref builder)
{
    const Ref bytes = jdkReference(vm, builder, "value");
    const u32 width = jdkInt(vm, builder, "coder") == 0 ? 1 : 2;
    const u32 count = std::min<u32>(jdkInt(vm, builder, "count"), elementCount(vm, bytes) / width);
    const Objects objects = vm.heap.objects();
    std::u16string text;
    for (u32 i = 0; i < std::min(count, builderLength + 1); ++i)
        text += static_cast<char16_t>(width == 1 ? objects.element<u8>(bytes, i) : objects.element<u16>(bytes, i));
    return stringLiteral(text, builderLength);
}

bool isBuilder(const Class& type)
{
    return extendsJdkClass(type, "java/lang/AbstractStringBuilder");
}

std::string literalOf(const Vm& vm, Ref object, const Class& type)
{
    if (&type == vm.known.string)
        return literalOfString(vm, object);
    if (&type == vm.known.mirror)
        return simpleName(readableName(mirroredClass(vm, object).displayName())) + ".class";
    if (isBox(type)) {
        const Field& value = type.field("value");
        return textOf(viewOf(vm, vm.load(object, value.offset, value.type)));
    }
    if (extendsJdkClass(type, "java/lang/Enum")) {
        const std::string quoted = literalOfString(vm, jdkReference(vm, object, "name"));
        return quoted.empty() ? quoted : quoted.substr(1, quoted.size() - 2);
    }
    return {};
}

std::vector<const Field*> instanceFields(const Class& type)
{
    std::vector<const Field*> fields;
    for (const Class* owner : type.ancestry)
        for (const Field& field : owner->fields)
            if (field.info && !field.flags.isStatic())
                fields.push_back(&field);
    return fields;
}

} // namespace

ObjectLabel labelOf(const Vm& vm, Ref object)
{
    if (object == Ref::Null)
        return {};
    const Class& type = vm.classOf(object);
    return {.id = vm.heap.objects().idOf(object),
            .type = simpleName(readableName(type.displayName())),
            .literal = literalOf(vm, object, type),
            .typeId = type.id,
            .length = type.isArray() ? static_cast<i32>(elementCount(vm, object)) : -1};
}

ObjectReader::ObjectReader(const Vm& vm, Ref object, bool unfolded) : vm_(vm), object_(object)
{
    const Class& type = vm.classOf(object);
    view_ = {.label = labelOf(vm, object),
             .className = readableName(type.displayName()),
             .space = vm.heap.spaceOf(object),
             .size = vm.heap.sizeOf(object),
             .age = vm.heap.objects().mark(object).age(),
             .address = object};
    if (type.isArray())
        readElements(unfolded);
    else if (unfolded)
        readFields(instanceFields(type), unfoldedLimit);
    else
        readFolded(type);
    view_.foldable = unfolded || view_.foldable || view_.members.size() < view_.memberCount;
}

void ObjectReader::add(std::string name, Value value, const Field* field)
{
    if (value.type == BasicType::Reference && value.slot.as<Ref>() != Ref::Null)
        referents_.push_back(value.slot.as<Ref>());
    const bool recursive =
        field && field->type == BasicType::Reference && classNameOf(field->descriptor) == field->owner->name;
    view_.members.push_back({std::move(name), viewOf(vm_, value), recursive, field ? field->owner->id : ClassId::None});
}

void ObjectReader::readElements(bool unfolded)
{
    const bool references = vm_.classOf(object_).shape.elementType == BasicType::Reference;
    const u32 limit = unfolded ? unfoldedLimit : references ? referenceLimit : primitiveLimit;
    view_.shape = ObjectView::Shape::Elements;
    view_.memberCount = elementCount(vm_, object_);
    for (u32 index = 0; index < std::min(view_.memberCount, limit); ++index)
        add(fmt::format("[{}]", index), elementOf(vm_, object_, index));
}

void ObjectReader::readFields(const std::vector<const Field*>& fields, u32 limit)
{
    view_.memberCount = static_cast<u32>(fields.size());
    for (const Field* field : std::span(fields).first(std::min(view_.memberCount, limit)))
        add(readableName(field->name), vm_.load(object_, field->offset, field->type), field);
}

bool ObjectReader::readContents()
{
    const std::optional<Contents> contents = contentsOf(vm_, object_, referenceLimit);
    if (!contents)
        return false;
    view_.shape = contents->isMap ? ObjectView::Shape::Mapping : ObjectView::Shape::Sequence;
    view_.memberCount = contents->count;
    for (const auto& [key, value] : contents->entries) {
        if (contents->isMap)
            add(textOf(viewOf(vm_, key)), value);
        else
            add(contents->isIndexed ? fmt::format("[{}]", view_.members.size()) : "", value);
    }
    return true;
}

// What the program declared, and of what it inherits from the JDK only an exception's message and a thread's name.
void ObjectReader::readFolded(const Class& type)
{
    std::vector<const Field*> fields = instanceFields(type);
    const size_t allFields = fields.size();
    view_.foldable = true;
    if (readContents())
        return;
    if (isBuilder(type))
        view_.text = builderLiteral(vm_, object_);
    else
        view_.text = view_.label.literal;
    if (!view_.text.empty() || allFields > smallObjectFields) {
        std::erase_if(fields, [&](const Field* field) {
            return !isProgramClass(vm_, *field->owner) &&
                   !(field->owner == vm_.known.throwable && field->name == "detailMessage") &&
                   !(field->owner == vm_.known.thread && field->name == "name");
        });
    }
    readFields(fields, fieldLimit);
    view_.foldable = fields.size() < allFields;
    if (!view_.text.empty())
        view_.shape = ObjectView::Shape::Literal;
    else if (fields.empty() && view_.foldable)
        view_.shape = ObjectView::Shape::Opaque;
}

ObjectView inspectObject(const Vm& vm, Ref object, bool unfolded)
{
    return ObjectReader(vm, object, unfolded).view();
}

} // namespace glass
