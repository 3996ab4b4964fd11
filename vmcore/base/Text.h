// Java's strings are UTF-16, class files hold modified UTF-8 (JVMS 4.4.7), and the outside world is UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace glass {

// Reads UTF-8 and modified UTF-8 alike. A malformed byte becomes U+FFFD.
std::u16string toUtf16(std::string_view text);
// Always valid UTF-8: a lone surrogate becomes U+FFFD.
std::string toUtf8(std::u16string_view text);
std::string toModifiedUtf8(std::u16string_view text);

// Between the internal form of a class name, java/lang/String, and its binary name, java.lang.String (JVMS 4.2.1).
std::string dotted(std::string_view internalName);
std::string slashed(std::string_view binaryName);

} // namespace glass
