// The small value types that every layer speaks in.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>

namespace glass {

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;
using i8 = std::int8_t;
using i16 = std::int16_t;
using i32 = std::int32_t;
using i64 = std::int64_t;

inline constexpr u64 KiB = 1024;
inline constexpr u64 MiB = 1024 * KiB;
inline constexpr u64 GiB = 1024 * MiB;

// Indexes into the machine's tables. They are handed out in order, so a replay gives the same ones.
enum class ClassId : u32 { None = 0 };
enum class MethodId : u32 { None = 0 };
enum class ThreadId : u32 { None = 0, Main = 1 };
enum class LoaderId : u32 { Bootstrap = 0 };

// The number behind a typed index.
template <typename Id>
    requires __is_enum
(Id) constexpr __underlying_type(Id) raw(Id id)
{
    return static_cast<__underlying_type(Id)>(id);
}

// One bytecode in any thread. Step 0 is the first after the JDK's boot.
using Step = u64;

// A direct pointer to an object: its byte offset in the heap's address space, as HotSpot's compressed pointers are
// for heaps under 4 GB. A collection changes it.
enum class Ref : u32 { Null = 0 };

// Who an object is drawn as belonging to: the program's own code, or the JDK and the VM.
enum class Owner : u8 { Library, Program };

// An object's name, which survives moves and replay. Each owner numbers its objects from 1, so that the program's
// have short names; the library's have the top bit set.
enum class ObjectId : u32 { None = 0 };
inline constexpr u32 libraryObjectBit = 1U << 31;

constexpr Owner ownerOf(ObjectId id)
{
    return (raw(id) & libraryObjectBit) != 0 ? Owner::Library : Owner::Program;
}

constexpr u32 serialOf(ObjectId id)
{
    return raw(id) & ~libraryObjectBit;
}

// The types of JVMS 2.2, with the codes that `newarray` uses for the primitive ones (JVMS 6.5).
enum class BasicType : u8 { Boolean = 4, Char, Float, Double, Byte, Short, Int, Long, Reference, Void };

// Bytes in a field or an array element.
constexpr u32 sizeOf(BasicType type)
{
    constexpr u8 sizes[] = {1, 2, 4, 8, 1, 2, 4, 8, 4, 0};
    return sizes[raw(type) - raw(BasicType::Boolean)];
}

// Slots in the local variables or on the operand stack (JVMS 2.6.1, 2.6.2).
constexpr u32 slotsOf(BasicType type)
{
    return type == BasicType::Void ? 0 : type == BasicType::Long || type == BasicType::Double ? 2 : 1;
}

template <typename T>
constexpr T alignUp(T value, u64 alignment)
{
    return static_cast<T>((value + alignment - 1) / alignment * alignment);
}

} // namespace glass
