#pragma once

#include "base/Types.h"

#include <bit>
#include <type_traits>

namespace glass {

// A local variable or an operand stack entry (JVMS 2.6.1, 2.6.2). It carries no tag: the method's type flow says what
// it holds at each instruction. A long or double counts as two slots and lies wholly in the first.
//
// A slot is always written whole, because a processor is slow to read eight bytes just after four were stored.
struct Slot {
    u64 bits;

    template <typename T>
    static Slot of(T value)
    {
        if constexpr (sizeof(T) == 8)
            return {std::bit_cast<u64>(value)};
        else if constexpr (sizeof(T) == 4)
            return {std::bit_cast<u32>(value)};
        else
            return of<i32>(value); // boolean, byte, char and short compute as int (JVMS 2.11.1)
    }

    template <typename T>
    T as() const
    {
        if constexpr (sizeof(T) == 8)
            return std::bit_cast<T>(bits);
        else if constexpr (sizeof(T) == 4)
            return std::bit_cast<T>(static_cast<u32>(bits));
        else if constexpr (std::is_same_v<T, bool>)
            return (bits & 1) != 0; // JVMS 6.5, putfield and ireturn
        else
            return static_cast<T>(as<i32>());
    }
};

// The Java type that a C++ type stands for: bool, i8, u16 (char), i16, i32, i64, float, double, Ref and void.
template <typename T>
constexpr BasicType basicTypeOf()
{
    using enum BasicType;
    if constexpr (std::is_void_v<T>)
        return Void;
    else if constexpr (std::is_same_v<T, Ref>)
        return Reference;
    else if constexpr (std::is_same_v<T, bool>)
        return Boolean;
    else if constexpr (std::is_floating_point_v<T>)
        return sizeof(T) == 4 ? Float : Double;
    else if constexpr (std::is_same_v<T, u16>)
        return Char;
    else
        return sizeof(T) == 1 ? Byte : sizeof(T) == 2 ? Short : sizeof(T) == 4 ? Int : Long;
}

// The other way round: calls `visit` with a zero of the C++ type that stands for `type`, which is not Void.
template <typename Visit>
auto visitType(BasicType type, Visit visit)
{
    switch (type) {
    case BasicType::Boolean: return visit(bool{});
    case BasicType::Char: return visit(u16{});
    case BasicType::Float: return visit(float{});
    case BasicType::Double: return visit(double{});
    case BasicType::Byte: return visit(i8{});
    case BasicType::Short: return visit(i16{});
    case BasicType::Int: return visit(i32{});
    case BasicType::Long: return visit(i64{});
    default: return visit(Ref{});
    }
}

// A value that knows its type, for the few places where no descriptor is at hand.
struct Value {
    BasicType type = BasicType::Void;
    Slot slot{};

    Value() = default;
    Value(BasicType type, Slot slot) : type(type), slot(slot) {}
    template <typename T>
        requires std::is_arithmetic_v<T> || std::is_same_v<T, Ref>
    Value(T value) : type(basicTypeOf<T>()), slot(Slot::of(value))
    {
    }
};

} // namespace glass
