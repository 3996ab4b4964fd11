#include "inspect/ObjectBytes.h"

#include "heap/Walk.h"
#include "inspect/Reading.h"

#include <algorithm>

namespace glass {
namespace {

using Part = ByteLayout::Part;

constexpr u32 listedElements = 8;
constexpr u32 rawLimit = 1024;

struct Widths {
    u32 classPointer;
    u32 reference;

    u32 header() const { return classIdOffset + classPointer; }
    u32 of(BasicType type) const { return type == BasicType::Reference ? reference : sizeOf(type); }
};
constexpr Widths compressed{4, 4};

void addElements(const Vm& vm, Ref array, Widths widths, std::vector<Part>& parts)
{
    const u32 length = elementCount(vm, array);
    const u64 size = widths.of(vm.classOf(array).shape.elementType);
    const u64 first = alignUp(widths.header() + 4, objectAlignment);
    parts.push_back({Part::Kind::Length, widths.header(), 4, {}, ValueView::primitive(BasicType::Int, length)});
    const u32 listed = std::min(length, listedElements);
    for (u32 index = 0; index < listed; ++index)
        parts.push_back({Part::Kind::Field, first + index * size, size, '[' + std::to_string(index) + ']',
                         viewOf(vm, elementOf(vm, array, index))});
    if (listed < length)
        parts.push_back(
            {Part::Kind::Elements, first + listed * size, (length - listed) * size, {}, {}, length - listed});
}

// A wide reference is placed as a long would be, once its class's primitives have their places.
void addFields(const Vm& vm, Ref object, Widths widths, std::vector<Part>& parts)
{
    Layout layout{.end = widths.header()};
    for (const Class* owner : vm.classOf(object).ancestry) {
        for (const bool references : {false, true}) {
            std::vector<const Field*> fields;
            std::vector<FieldSpec> specs;
            for (const Field& field : owner->fields) {
                if (!field.flags.isStatic() && (field.type == BasicType::Reference) == references) {
                    fields.push_back(&field);
                    specs.push_back({references ? BasicType::Long : field.type});
                }
            }
            layout = layOutInstance(layout, specs);
            for (size_t index = 0; index < fields.size(); ++index) {
                const Field& field = *fields[index];
                parts.push_back({Part::Kind::Field,
                                 widths.reference == compressed.reference ? field.offset : layout.offsets[index],
                                 widths.of(field.type), readableName(field.name),
                                 viewOf(vm, vm.load(object, field.offset, field.type)), 0,
                                 simpleName(readableType(field.descriptor))});
            }
        }
    }
}

void addStatics(const Vm& vm, Ref mirror, Widths widths, std::vector<Part>& parts)
{
    const Shape* mirrored = modelOf(vm.heap).mirroredShape(mirror);
    if (!mirrored || mirrored->mirrorSize <= vm.known.mirrorInstanceSize)
        return;
    const u64 growth = mirrored->staticReferenceOffsets.size() * (widths.reference - compressed.reference);
    parts.push_back({Part::Kind::Statics, alignUp(parts.back().offset + parts.back().size, u64{objectAlignment}),
                     mirrored->mirrorSize - vm.known.mirrorInstanceSize + growth});
}

ByteLayout layoutOf(const Vm& vm, Ref object, Widths widths)
{
    std::vector<Part> parts{{Part::Kind::Mark, 0, classIdOffset},
                            {Part::Kind::ClassPointer, classIdOffset, widths.classPointer}};
    const Class& type = vm.classOf(object);
    (type.isArray() ? addElements : addFields)(vm, object, widths, parts);
    std::ranges::sort(parts, {}, &Part::offset);
    if (type.shape.kind == ShapeKind::Mirror)
        addStatics(vm, object, widths, parts);

    ByteLayout layout;
    const auto padTo = [&](u64 offset) {
        if (layout.size < offset)
            layout.parts.push_back({Part::Kind::Padding, layout.size, offset - layout.size});
        layout.size = offset;
    };
    for (Part& part : parts) {
        padTo(part.offset);
        layout.size += part.size;
        layout.parts.push_back(std::move(part));
    }
    padTo(widths.reference == compressed.reference ? vm.heap.sizeOf(object)
                                                   : alignUp(layout.size, u64{objectAlignment}));
    return layout;
}

} // namespace

ObjectBytes bytesOf(const Vm& vm, Ref object)
{
    const std::span<const u8> bytes = vm.objects.span(object, 0, std::min(vm.heap.sizeOf(object), rawLimit));
    return {vm.objects.mark(object),
            layoutOf(vm, object, compressed),
            layoutOf(vm, object, {4, 8}),
            layoutOf(vm, object, {8, 8}),
            {bytes.begin(), bytes.end()}};
}

} // namespace glass
