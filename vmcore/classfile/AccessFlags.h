// The access_flags of a class, a field or a method (JVMS 4.1, 4.5, 4.6). Some bits mean one thing for each.
#pragma once

#include "base/Types.h"

namespace glass {

struct AccessFlags {
    enum Bit : u16 {
        Public = 0x0001,
        Private = 0x0002,
        Protected = 0x0004,
        Static = 0x0008,
        Final = 0x0010,
        Super = 0x0020,
        Synchronized = 0x0020,
        Volatile = 0x0040,
        Bridge = 0x0040,
        Transient = 0x0080,
        Varargs = 0x0080,
        Native = 0x0100,
        Interface = 0x0200,
        Abstract = 0x0400,
        Strict = 0x0800,
        Synthetic = 0x1000,
        Annotation = 0x2000,
        Enum = 0x4000,
        Module = 0x8000,
    };

    u16 bits = 0;

    constexpr bool hasAny(u32 mask) const { return (bits & mask) != 0; }
    constexpr bool isPublic() const { return hasAny(Public); }
    constexpr bool isPrivate() const { return hasAny(Private); }
    constexpr bool isProtected() const { return hasAny(Protected); }
    constexpr bool isPackagePrivate() const { return !hasAny(Public | Private | Protected); }
    constexpr bool isStatic() const { return hasAny(Static); }
    constexpr bool isFinal() const { return hasAny(Final); }
    constexpr bool isSynchronized() const { return hasAny(Synchronized); }
    constexpr bool isVolatile() const { return hasAny(Volatile); }
    constexpr bool isBridge() const { return hasAny(Bridge); }
    constexpr bool isTransient() const { return hasAny(Transient); }
    constexpr bool isVarargs() const { return hasAny(Varargs); }
    constexpr bool isNative() const { return hasAny(Native); }
    constexpr bool isInterface() const { return hasAny(Interface); }
    constexpr bool isAbstract() const { return hasAny(Abstract); }
    constexpr bool isSynthetic() const { return hasAny(Synthetic); }
    constexpr bool isAnnotation() const { return hasAny(Annotation); }
    constexpr bool isEnum() const { return hasAny(Enum); }

    friend constexpr bool operator==(AccessFlags, AccessFlags) = default;
};

} // namespace glass
