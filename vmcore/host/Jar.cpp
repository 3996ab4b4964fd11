#include "host/Jar.h"

#include "base/Check.h"
#include "host/Paths.h"

#include <charconv>
#include <fmt/core.h>
#include <minizip/unzip.h>
#include <strings.h>

namespace glass {

namespace {

bool equalsIgnoringCase(std::string_view one, std::string_view other)
{
    return one.size() == other.size() && strncasecmp(one.data(), other.data(), one.size()) == 0;
}

// The main section ends at the first empty line, and a line that begins with a space continues the one before.
std::vector<std::string> mainSectionOf(const std::vector<u8>& manifest)
{
    std::string text(manifest.begin(), manifest.end());
    std::erase(text, '\r');
    std::vector<std::string> lines;
    for (const std::string& line : splitAt(text, '\n')) {
        if (line.empty())
            break;
        if (line[0] == ' ' && !lines.empty())
            lines.back() += line.substr(1);
        else
            lines.push_back(line);
    }
    return lines;
}

std::string pathOfUrl(std::string_view url)
{
    if (url.starts_with("file:"))
        url.remove_prefix(std::string_view("file:").size());
    std::string path;
    for (size_t at = 0; at < url.size(); ++at) {
        u8 byte = url[at];
        if (byte == '%' && at + 2 < url.size())
            at = std::from_chars(&url[at + 1], &url[at + 2] + 1, byte, 16).ptr - url.data() - 1;
        path += static_cast<char>(byte);
    }
    return path;
}

} // namespace

Jar::Jar(std::string path) : path_(std::move(path))
{
    unzFile zip = unzOpen64(path_.c_str());
    if (!zip)
        throw InputError(
            fmt::format("cannot read {}: {}", path_,
                        realPathOf(path_) ? "it is not a jar, or it is damaged" : "there is no such file"));
    zip_.reset(zip, unzClose);
    unz_global_info64 directory{};
    unzGetGlobalInfo64(zip, &directory);
    std::string name(0x10000, '\0');
    for (u64 number = 0; number < directory.number_entry; ++number) {
        unz_file_info64 info{};
        unz64_file_pos position{};
        if ((number == 0 ? unzGoToFirstFile(zip) : unzGoToNextFile(zip)) != UNZ_OK ||
            unzGetCurrentFileInfo64(zip, &info, name.data(), name.size(), nullptr, 0, nullptr, 0) != UNZ_OK ||
            unzGetFilePos64(zip, &position) != UNZ_OK)
            throw InputError(fmt::format("cannot read {}: its directory is damaged", path_));
        if (const std::string entry = name.substr(0, info.size_filename); !entry.ends_with('/'))
            entries_[entry] = {position.pos_in_zip_directory, position.num_of_file};
    }
}

std::vector<std::string> Jar::entries() const
{
    std::vector<std::string> names;
    for (const auto& [name, position] : entries_)
        names.push_back(name);
    return names;
}

std::optional<std::vector<u8>> Jar::read(std::string_view entry) const
{
    const auto found = entries_.find(entry);
    if (found == entries_.end())
        return {};
    const auto require = [&](bool holds, std::string_view problem = "it is damaged") {
        if (!holds)
            throw InputError(fmt::format("cannot read {} in {}: {}", entry, path_, problem));
    };
    unzFile zip = zip_.get();
    const unz64_file_pos position{found->second.offset, found->second.number};
    unz_file_info64 info{};
    require(unzGoToFilePos64(zip, &position) == UNZ_OK &&
            unzGetCurrentFileInfo64(zip, &info, nullptr, 0, nullptr, 0, nullptr, 0) == UNZ_OK);
    require(info.uncompressed_size <= maxEntrySize, fmt::format("it is larger than {} MB", maxEntrySize / MiB));
    require(unzOpenCurrentFile(zip) == UNZ_OK);
    std::vector<u8> bytes(info.uncompressed_size);
    const int count = bytes.empty() ? 0 : unzReadCurrentFile(zip, bytes.data(), static_cast<unsigned>(bytes.size()));
    // Closing is what checks the CRC.
    require(unzCloseCurrentFile(zip) == UNZ_OK && count == static_cast<int>(bytes.size()));
    return bytes;
}

std::optional<std::string> Jar::attribute(std::string_view name) const
{
    for (const std::string& line : mainSectionOf(read("META-INF/MANIFEST.MF").value_or(std::vector<u8>()))) {
        const size_t colon = line.find(": ");
        if (colon == std::string::npos || !equalsIgnoringCase(line.substr(0, colon), name))
            continue;
        std::string value = line.substr(colon + 2);
        value.erase(value.find_last_not_of(' ') + 1);
        return value.erase(0, value.find_first_not_of(' '));
    }
    return {};
}

std::vector<std::string> Jar::classPath() const
{
    const std::string folder = parentOf(realPathOf(path_).value_or(path_));
    std::vector<std::string> paths;
    for (const std::string& url : splitAt(attribute("Class-Path").value_or(""), ' '))
        if (!url.empty())
            paths.push_back(joinPath(folder, pathOfUrl(url)));
    return paths;
}

} // namespace glass
