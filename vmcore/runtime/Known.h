// The JDK's classes and fields that the VM uses too often to look up by name. They are found once, as it starts.
#pragma once

#include "runtime/Class.h"

#include <array>

namespace glass {

struct Known {
    const Class* object = nullptr;
    const Class* objectArray = nullptr;
    const Class* mirror = nullptr; // java.lang.Class
    const Class* string = nullptr;
    const Class* throwable = nullptr;
    const Class* classLoader = nullptr;
    const Class* thread = nullptr;
    const Class* cloneable = nullptr;
    const Class* serializable = nullptr;
    const Class* reference = nullptr;
    std::array<const Class*, raw(BasicType::Void) + 1> primitives{};      // by BasicType
    std::array<const Class*, raw(BasicType::Void) + 1> primitiveArrays{}; // by element type

    // Field offsets.
    u32 stringValue = 0;
    u32 stringCoder = 0;
    u32 mirroredClass = 0;
    u32 referent = 0;
    u32 mirrorInstanceSize = 0; // where static fields start
    u32 methodHandleForm = 0;
    u32 lambdaFormEntry = 0;
    u32 memberNameTarget = 0; // a MethodId, or a field's index

    Handle outOfMemoryError = Handle::None; // for when not even an error can be allocated
    Handle mainThreadGroup = Handle::None;
    u64 threadIdCounter = 0; // its address in raw memory, where newer JDKs want it
};

} // namespace glass
