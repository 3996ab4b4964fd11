// Whether text is a well-formed name or descriptor (JVMS 4.2, 4.3). Before version 49 names had to be Java identifiers.
#pragma once

#include "base/Types.h"

#include <string_view>

namespace glass {

inline constexpr u32 mostArrayDimensions = 255;

// JVMS 4.4.7. Up to version 47 a character may take more bytes than it needs.
bool isValidModifiedUtf8(std::string_view text, u16 majorVersion);

bool isValidFieldName(std::string_view name, u16 majorVersion);
bool isValidMethodName(std::string_view name, u16 majorVersion);
// An internal name or an array's descriptor.
bool isValidClassName(std::string_view name, u16 majorVersion);
bool isValidFieldDescriptor(std::string_view descriptor, u16 majorVersion);
bool isValidMethodDescriptor(std::string_view descriptor, u16 majorVersion);

} // namespace glass
