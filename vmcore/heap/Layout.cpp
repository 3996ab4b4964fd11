#include "heap/Layout.h"

#include <algorithm>

namespace glass {
namespace {

constexpr u32 contendedPadding = 128; // two cache lines

class LayoutBuilder {
public:
    LayoutBuilder(Layout inherited, std::span<const FieldSpec> fields) : layout_(std::move(inherited)), fields_(fields)
    {
        layout_.offsets.assign(fields.size(), 0);
    }

    // Nothing is placed before or within padding.
    void pad()
    {
        layout_.holes.clear();
        layout_.end += contendedPadding;
        layout_.padded = true;
    }

    void placeGroup(u16 group, bool referencesFirst, bool fillsHoles)
    {
        std::vector<size_t> order;
        for (size_t index = 0; index < fields_.size(); ++index)
            if (fields_[index].contendedGroup == group)
                order.push_back(index);
        std::ranges::sort(order, {}, [&](size_t index) {
            const BasicType type = fields_[index].type;
            const u32 rank = type != BasicType::Reference ? 16 - sizeOf(type) : referencesFirst ? 0 : 16;
            return std::pair(rank, index);
        });
        for (const size_t index : order) {
            const BasicType type = fields_[index].type;
            layout_.offsets[index] = place(sizeOf(type), fillsHoles);
            if (type == BasicType::Reference)
                layout_.referenceOffsets.push_back(layout_.offsets[index]);
        }
    }

    Layout finish()
    {
        std::ranges::sort(layout_.referenceOffsets);
        layout_.size = alignUp(layout_.end, objectAlignment);
        return std::move(layout_);
    }

private:
    u32 place(u32 size, bool fillsHoles)
    {
        std::vector<Layout::Hole>& holes = layout_.holes;
        auto best = holes.end();
        for (auto hole = holes.begin(); fillsHoles && hole != holes.end(); ++hole) {
            const bool fits = alignUp(hole->offset, size) + size <= hole->offset + hole->size;
            if (fits && (best == holes.end() || hole->size <= best->size))
                best = hole;
        }
        if (best == holes.end()) {
            const u32 offset = alignUp(layout_.end, size);
            addHole(layout_.end, offset);
            layout_.end = offset + size;
            return offset;
        }
        const Layout::Hole hole = *best;
        holes.erase(best);
        const u32 offset = alignUp(hole.offset, size);
        addHole(hole.offset, offset);
        addHole(offset + size, hole.offset + hole.size);
        return offset;
    }

    void addHole(u32 begin, u32 end)
    {
        if (begin != end)
            layout_.holes.insert(std::ranges::lower_bound(layout_.holes, begin, {}, &Layout::Hole::offset),
                                 {begin, end - begin});
    }

    Layout layout_;
    std::span<const FieldSpec> fields_;
};

} // namespace

Layout layOutInstance(const Layout& superclass, std::span<const FieldSpec> fields, LayoutRules rules)
{
    const bool endsWithReference =
        !superclass.referenceOffsets.empty() && superclass.referenceOffsets.back() + sizeof(Ref) == superclass.end;
    LayoutBuilder builder(superclass, fields);
    if (rules.contendedClass)
        builder.pad();
    builder.placeGroup(0, rules.adjoinReferences && endsWithReference, !superclass.padded);

    std::vector<u16> groups;
    for (const FieldSpec field : fields)
        if (field.contendedGroup != 0 && std::ranges::find(groups, field.contendedGroup) == groups.end())
            groups.push_back(field.contendedGroup);
    for (const u16 group : groups) {
        builder.pad();
        builder.placeGroup(group, false, true);
    }
    if (rules.contendedClass || !groups.empty())
        builder.pad();
    return builder.finish();
}

Layout layOutStatics(u32 mirrorInstanceSize, std::span<const FieldSpec> fields)
{
    std::vector<FieldSpec> unpadded;
    for (const FieldSpec field : fields)
        unpadded.push_back({field.type});
    LayoutBuilder builder({.end = mirrorInstanceSize}, unpadded);
    builder.placeGroup(0, true, false);
    return builder.finish();
}

} // namespace glass
