// Reading the files that people bring.
#pragma once

#include "base/Types.h"

#include <optional>
#include <string>
#include <vector>

namespace glass {

inline constexpr u64 maxProgramFileSize = 64 * MiB;

// Throws an InputError that names the file if it cannot be read, or is larger than a source or class file may be.
std::string readProgramFile(const std::string& path);

// Whether `path` ends in an extension such as ".java", in either case.
bool hasExtension(std::string_view path, std::string_view extension);
// The files directly in `folder` that have the extension, sorted.
std::vector<std::string> filesIn(const std::string& folder, std::string_view extension);

bool isKnownEncoding(const std::string& encoding);

struct DecodedText {
    std::string text;               // UTF-8 with no byte-order mark; U+FFFD for what could not be read
    std::string encoding;           // a byte-order mark overrules the one asked for
    std::optional<size_t> firstBad; // offset in `text`
};
DecodedText decodeText(std::string_view bytes, const std::string& encoding);

// At CR, LF and CRLF, as the compiler counts lines (JLS 3.4).
std::vector<std::string> splitLines(std::string_view text);

} // namespace glass
