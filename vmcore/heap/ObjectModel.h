// Reads objects through their shapes: how large one is, and where its references lie. Headers can be forged through
// Unsafe, so what they say is checked before it is believed.
//
// A *filler* plugs a gap so that a space can be walked from end to end. It has no class, and its size in bytes where
// an array has its length.
#pragma once

#include "base/Check.h"
#include "heap/Object.h"
#include "heap/Shape.h"

#include <algorithm>
#include <span>

namespace glass {

// Made for one walk or collection, during which no class may be loaded.
class ObjectModel : public Objects {
public:
    ObjectModel(Objects objects, const ShapeTable& shapes, const KnownOffsets& offsets)
        : Objects(objects), shapes_(shapes), offsets_(offsets)
    {
    }

    const KnownOffsets& offsets() const { return offsets_; }

    const Shape& shape(ClassId type) const
    {
        check(raw(type) < shapes_.size() && shapes_[raw(type)], "an object's header names a loaded class");
        return *shapes_[raw(type)];
    }
    const Shape& shapeOf(Ref object) const { return shape(classOf(object)); }

    // Null for a mirror of a primitive type.
    const Shape* mirroredShape(Ref mirror) const
    {
        const auto type = get<ClassId>(mirror, offsets_.mirroredClass);
        return type == ClassId::None ? nullptr : &shape(type);
    }

    [[gnu::always_inline]] u32 sizeOf(Ref object, const Shape& shape) const
    {
        return shape.kind == ShapeKind::Instance ? shape.instanceSize : varyingSizeOf(object, shape);
    }
    // Of an object or a filler.
    [[gnu::always_inline]] u32 sizeOf(Ref block) const
    {
        return isFiller(block) ? checkedSize(block, arrayLength(block)) : sizeOf(block, shapeOf(block));
    }

    bool isFiller(Ref block) const { return classOf(block) == ClassId::None; }
    void fill(u32 begin, u32 end) const
    {
        setMark(Ref(begin), {});
        put(Ref(begin), classIdOffset, ClassId::None);
        put(Ref(begin), arrayLengthOffset, end - begin);
    }

    // Leaves a forwarding address behind. Most objects are a few words, for which a call to memcpy costs more than the
    // copy; so this may write past the copy's end, where a space that is filled in order has nothing yet.
    [[gnu::always_inline]] void copy(Ref object, Ref destination, u32 size, MarkWord mark) const
    {
        const Objects objects = *this;
        if (size <= 32)
            std::memcpy(objects.address(destination), objects.address(object), 32);
        else if (size <= 64)
            std::memcpy(objects.address(destination), objects.address(object), 64);
        else
            std::memcpy(objects.address(destination), objects.address(object), size);
        objects.setMark(destination, mark);
        objects.setId(destination, objects.idOf(object));
        objects.setMark(object, MarkWord::forwardingTo(destination));
    }

    // A *slot* is the address of a reference.
    Ref readSlot(u32 slot) const { return get<Ref>(Ref::Null, slot); }
    void writeSlot(u32 slot, Ref value) const { put(Ref::Null, slot, value); }
    u32 referentSlot(Ref reference) const { return raw(reference) + offsets_.referent; }

    template <typename Visit>
    [[gnu::always_inline]] void forEachSlot(Ref object, const Shape& shape, Visit visit) const
    {
        if (shape.kind == ShapeKind::ReferenceArray) {
            const u32 end = raw(object) + elementOffset<Ref>(arrayLength(object));
            for (u32 slot = raw(object) + arrayHeaderSize; slot < end; slot += sizeof(Ref))
                visit(slot);
            return;
        }
        for (const u32 offset : shape.referenceOffsets)
            visit(raw(object) + offset);
        if (shape.kind == ShapeKind::Mirror) [[unlikely]]
            if (const Shape* mirrored = mirroredShape(object))
                for (const u32 offset : mirrored->staticReferenceOffsets)
                    visit(raw(object) + offset);
    }

    // All of a Reference's slots but the referent's.
    template <typename Visit>
    void forEachStrongSlot(Ref reference, const Shape& shape, Visit visit) const
    {
        for (const u32 offset : shape.referenceOffsets)
            if (offset != offsets_.referent)
                visit(raw(reference) + offset);
    }

    // A FinalReference keeps its referent after it is queued, and holds it strongly from then on.
    bool isActive(Ref reference, const Shape& shape) const
    {
        return shape.kind != ShapeKind::FinalReference || get<Ref>(reference, offsets_.next) == Ref::Null;
    }

    // Calls visit(block, size) for each object and filler from `begin` up to `end`. The visit may overwrite the block.
    template <typename Visit>
    void forEachBlock(u32 begin, u32 end, Visit visit) const
    {
        while (begin < end) {
            const u32 size = sizeOf(Ref(begin));
            check(size <= end - begin, "an object ends within its space");
            visit(Ref(begin), size);
            begin += size;
        }
    }

private:
    u32 varyingSizeOf(Ref object, const Shape& shape) const
    {
        if (shape.isArray())
            return checkedSize(object, arraySize(glass::sizeOf(shape.elementType), arrayLength(object)));
        const Shape* mirrored = shape.kind == ShapeKind::Mirror ? mirroredShape(object) : nullptr;
        return std::max(shape.instanceSize, mirrored ? mirrored->mirrorSize : 0);
    }

    static u32 checkedSize(Ref block, u64 size)
    {
        check(size >= minObjectSize && raw(block) + size < addressSpace, "an object has a possible size");
        return u32(size);
    }

    std::span<const Shape* const> shapes_;
    KnownOffsets offsets_;
};

} // namespace glass
