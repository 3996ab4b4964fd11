// An object is bytes at an offset from the heap's base, laid out as in HotSpot with compressed pointers:
//
//     0  mark word    8  ClassId    12  first field, or array length    16  first element
//
// Every address is the base plus 32 bits, so not even a forged reference leaves the heap's region. The side tables
// lie at constant distances from the same base: one register reaches everything.
#pragma once

#include "base/Check.h"
#include "base/Types.h"

#include <cstring>
#include <span>

namespace glass {

inline constexpr u32 classIdOffset = 8;
inline constexpr u32 instanceHeaderSize = 12;
inline constexpr u32 arrayLengthOffset = 12;
inline constexpr u32 arrayHeaderSize = 16;
inline constexpr u32 objectAlignment = 8;
inline constexpr u32 minObjectSize = 16;
// A longer array is refused with "Requested array size exceeds VM limit", without a collection.
inline constexpr u32 maxArrayLength = 0x7FFFFFFD;

constexpr u64 arraySize(u32 elementSize, u32 length)
{
    return alignUp(arrayHeaderSize + u64{length} * elementSize, objectAlignment);
}

enum class LockTag : u8 { Thin, Unlocked, Monitor, Marked };

// Bits 0-1 are the lock tag, 3-6 the age and 8-38 the identity hash. Within a collection the tag may be Marked, and
// then the upper half is the object's new address.
struct MarkWord {
    static constexpr u8 maxAge = 15;

    u64 bits = raw(LockTag::Unlocked);

    constexpr LockTag tag() const { return LockTag(bits & 3); }
    constexpr u8 age() const { return bits >> 3 & maxAge; }
    constexpr u32 hash() const { return bits >> 8 & 0x7FFFFFFF; } // 0 until first asked for
    constexpr MarkWord withTag(LockTag tag) const { return with(0, 3, raw(tag)); }
    constexpr MarkWord withAge(u8 age) const { return with(3, maxAge, age); }
    constexpr MarkWord withHash(u32 hash) const { return with(8, 0x7FFFFFFF, hash); }

    static constexpr MarkWord forwardingTo(Ref copy) { return {u64{raw(copy)} << 32 | raw(LockTag::Marked)}; }
    constexpr bool isMarked() const { return tag() == LockTag::Marked; }
    constexpr Ref forwardee() const { return Ref(bits >> 32); }
    // Whether a collection that overwrites this word has to put it back.
    constexpr bool mustBePreserved() const { return withAge(0).bits != MarkWord().bits; }

private:
    constexpr MarkWord with(u32 shift, u64 mask, u64 value) const
    {
        return {(bits & ~(mask << shift)) | (value & mask) << shift};
    }
};

// An exponentially weighted mean that gives early samples more weight, as HotSpot's policies use.
struct WeightedAverage {
    float mean = 0;
    u32 samples = 0;

    // The weight is `percent`, or 1/n for sample n if that is more.
    void sample(float value, u32 percent);
    float blend(float old, float value, u32 percent) const;
};

// A thread-local allocation buffer: a stretch of Eden in which one thread allocates by bumping a pointer. A thread
// starts with a default one, which is empty. Only the heap changes it.
struct Tlab {
    u32 top = 0;
    u32 end = 0; // short of the stretch's end by room for the filler that will close it

    u32 start = 0;
    u32 desiredSize = 0;
    u32 wasteLimit = 0; // a buffer with more than this left is not given up
    u64 allocatedSinceCollection = 0;
    WeightedAverage shareOfEden;
};

// Typed access to the heap's memory. It is one pointer: pass it by value.
class Objects {
public:
    static constexpr u32 cardShift = 9;
    static constexpr u8 dirtyCard = 1;
    static constexpr u32 idShift = 4; // no two objects start within the same 16 bytes

    // The region: objects, slack for accesses that start just below 4 GB, and the side tables.
    static constexpr u64 addressSpace = 4 * GiB;
    static constexpr u64 idCounters = addressSpace + MiB;            // a u32 per Owner
    static constexpr u64 cardTable = addressSpace + 8 * MiB;         // a byte per card
    static constexpr u64 objectStartTable = addressSpace + 16 * MiB; // a u32 per card
    static constexpr u64 idTable = addressSpace + 64 * MiB;          // a u32 per 16 bytes
    static constexpr u64 regionSize = idTable + (addressSpace >> idShift) * sizeof(ObjectId);

    explicit Objects(u8* base) : base_(base) {}

    u8* base() const { return base_; }
    u8* address(Ref object, u32 offset = 0) const { return base_ + u32(raw(object) + offset); }

    template <typename T>
    T get(Ref object, u32 offset) const
    {
        return load<T>(u32(raw(object) + offset));
    }
    // Has no barrier: a reference goes through putReference.
    template <typename T>
    void put(Ref object, u32 offset, T value) const
    {
        store(u32(raw(object) + offset), value);
    }
    void putReference(Ref object, u32 offset, Ref value) const
    {
        put(object, offset, value);
        markCard(raw(object));
    }

    template <typename T>
    static constexpr u32 elementOffset(u32 index)
    {
        return arrayHeaderSize + index * u32{sizeof(T)};
    }
    template <typename T>
    T element(Ref array, u32 index) const
    {
        return get<T>(array, elementOffset<T>(index));
    }
    // Has no barrier: a reference goes through putReferenceElement.
    template <typename T>
    void putElement(Ref array, u32 index, T value) const
    {
        put(array, elementOffset<T>(index), value);
    }
    void putReferenceElement(Ref array, u32 index, Ref value) const
    {
        putElement(array, index, value);
        markCard(raw(array) + elementOffset<Ref>(index));
    }
    // A stretch whose length came from the guest, who may have forged it through Unsafe.
    std::span<u8> span(Ref object, u32 offset, u64 bytes) const
    {
        check(u64{raw(object)} + offset + bytes <= addressSpace, "an object lies within the heap");
        return {address(object, offset), bytes};
    }
    u8* elements(Ref array) const { return address(array, arrayHeaderSize); }

    ClassId classOf(Ref object) const { return get<ClassId>(object, classIdOffset); }
    u32 arrayLength(Ref array) const { return get<u32>(array, arrayLengthOffset); }
    MarkWord mark(Ref object) const { return {get<u64>(object, 0)}; }
    void setMark(Ref object, MarkWord mark) const { put(object, 0, mark.bits); }
    ObjectId idOf(Ref object) const { return load<ObjectId>(idEntry(raw(object))); }
    void setId(Ref object, ObjectId id) const { store(idEntry(raw(object)), id); }

    // The write barrier: notes that the 512 bytes around `address` may now point into the young generation.
    void markCard(u32 address) const { base_[cardTable + (address >> cardShift)] = dirtyCard; }
    // The barrier for references stored any other way: by a bulk copy, a clone or Unsafe.
    void markCards(Ref object, u32 offset, u32 bytes) const
    {
        const u32 first = raw(object) + offset;
        const u32 last = first + bytes - 1;
        if (bytes != 0 && first <= last)
            std::memset(base_ + cardTable + (first >> cardShift), dirtyCard,
                        (last >> cardShift) - (first >> cardShift) + 1);
    }

    // The fast path of allocation. Returns null if the buffer is too full; Heap::allocate goes on from there. It sends
    // no event, so a watched run calls Heap::allocate straight away. `length` is 0 for an instance.
    [[gnu::always_inline]] Ref bump(Tlab& buffer, ClassId type, u64 size, u32 length, Owner owner) const
    {
        const u32 top = buffer.top;
        if (size > buffer.end - top) [[unlikely]]
            return Ref::Null;
        buffer.top = top + u32(size);
        return initialize(Ref(top), type, u32(size), length, owner);
    }

    // Makes raw memory an object. May also clear the 16 bytes after it, which every allocator leaves free.
    [[gnu::always_inline]] Ref initialize(Ref object, ClassId type, u32 size, u32 length, Owner owner) const
    {
        u8* const start = address(object);
        std::memset(start + 16, 0, 16);
        if (size > 64)
            std::memset(start + 32, 0, size - 32);
        else if (size > 32)
            std::memset(start + size - 32, 0, 32);
        setMark(object, {});
        put(object, classIdOffset, u64{length} << 32 | raw(type));

        const u64 counter = idCounters + raw(owner) * sizeof(u32);
        const u32 serial = load<u32>(counter) + 1;
        store(counter, serial);
        setId(object, ObjectId(owner == Owner::Library ? serial | libraryObjectBit : serial & ~libraryObjectBit));
        return object;
    }

    static constexpr u64 idEntry(u64 address) { return idTable + (address >> idShift) * sizeof(ObjectId); }

private:
    template <typename T>
    T load(u64 at) const
    {
        T value;
        std::memcpy(&value, base_ + at, sizeof value);
        return value;
    }
    template <typename T>
    void store(u64 at, T value) const
    {
        std::memcpy(base_ + at, &value, sizeof value);
    }

    u8* base_;
};

} // namespace glass
