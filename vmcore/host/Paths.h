// Paths and lists of them, as text.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace glass {

// Empty parts are kept.
std::vector<std::string> splitAt(std::string_view text, char separator);

// `name` itself if it is absolute.
std::string joinPath(std::string_view folder, std::string_view name);
// These three take absolute paths with no ".", ".." or doubled slash. The root is its own parent.
std::string parentOf(std::string_view path);
std::string fileNameOf(std::string_view path);
bool isWithin(std::string_view path, std::string_view folder);

// Looks at the real disk: absolute, with links resolved, if it exists.
std::optional<std::string> realPathOf(const std::string& path);

// Empty if it is not set.
std::string environmentVariable(const char* name);

} // namespace glass
