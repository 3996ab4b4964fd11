// java.lang.String objects, which hold Latin-1 or UTF-16 in a byte array.
#pragma once

#include "base/Types.h"

#include <string>
#include <string_view>

namespace glass {

struct Vm;

// `text` is UTF-8, modified or not.
Ref newString(Vm& vm, std::string_view text, Owner owner = Owner::Library);
Ref newString(Vm& vm, std::u16string_view text, Owner owner = Owner::Library);

// Each throws NullPointerException for null. `limit` is in chars.
std::u16string utf16Of(const Vm& vm, Ref string, u32 limit = ~0U);
std::string utf8Of(const Vm& vm, Ref string);
// As names are spelt in class files.
std::string modifiedUtf8Of(const Vm& vm, Ref string);

Ref intern(Vm& vm, Ref string);
Ref intern(Vm& vm, std::string_view text, Owner owner = Owner::Library);

} // namespace glass
