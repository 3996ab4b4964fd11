#include "host/Paths.h"

#include <climits>
#include <cstdlib>

namespace glass {

std::vector<std::string> splitAt(std::string_view text, char separator)
{
    std::vector<std::string> parts;
    for (size_t begin = 0; begin <= text.size(); begin += parts.back().size() + 1)
        parts.emplace_back(text.substr(begin, text.find(separator, begin) - begin));
    return parts;
}

std::string joinPath(std::string_view folder, std::string_view name)
{
    if (name.starts_with('/'))
        return std::string(name);
    return std::string(folder).append(folder.ends_with('/') ? "" : "/").append(name);
}

std::string parentOf(std::string_view path)
{
    const size_t slash = path.rfind('/');
    return std::string(path.substr(0, slash == 0 ? 1 : slash));
}

std::string fileNameOf(std::string_view path)
{
    return std::string(path.substr(path.rfind('/') + 1));
}

bool isWithin(std::string_view path, std::string_view folder)
{
    return path.starts_with(folder) && (path.size() == folder.size() || folder == "/" || path[folder.size()] == '/');
}

std::optional<std::string> realPathOf(const std::string& path)
{
    char resolved[PATH_MAX];
    if (!realpath(path.c_str(), resolved))
        return {};
    return resolved;
}

std::string environmentVariable(const char* name)
{
    const char* value = std::getenv(name);
    return value ? value : "";
}

} // namespace glass
