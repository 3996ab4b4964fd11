#include "session/TextFile.h"

#include "base/Check.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <iconv.h>
#include <memory>
#include <strings.h>

namespace glass {

namespace fs = std::filesystem;

namespace {

using Converter = std::unique_ptr<void, int (*)(iconv_t)>;

// Null for an unknown encoding.
Converter converterFrom(const std::string& encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    return {reinterpret_cast<intptr_t>(converter) == -1 ? nullptr : converter, iconv_close};
}

} // namespace

std::string readProgramFile(const std::string& path)
{
    const auto cannotRead = [&](std::string_view cause) {
        return InputError(fmt::format("cannot read {}: {}", path, cause));
    };
    std::error_code error;
    const u64 size = fs::file_size(path, error);
    if (error)
        throw cannotRead(error.message());
    if (size > maxProgramFileSize)
        throw cannotRead(fmt::format("it is larger than {} MB", maxProgramFileSize / MiB));
    const std::unique_ptr<FILE, int (*)(FILE*)> file(std::fopen(path.c_str(), "rbe"), std::fclose);
    std::string bytes(size, '\0');
    if (!file || std::fread(bytes.data(), 1, size, file.get()) != size)
        throw cannotRead(std::strerror(errno));
    return bytes;
}

bool hasExtension(std::string_view path, std::string_view extension)
{
    return path.size() > extension.size() &&
           strncasecmp(path.end() - extension.size(), extension.data(), extension.size()) == 0;
}

std::vector<std::string> filesIn(const std::string& folder, std::string_view extension)
{
    std::vector<std::string> paths;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored))
        if (hasExtension(entry.path().native(), extension) && entry.is_regular_file(ignored))
            paths.push_back(entry.path());
    std::ranges::sort(paths);
    return paths;
}

bool isKnownEncoding(const std::string& encoding)
{
    return converterFrom(encoding) != nullptr;
}

DecodedText decodeText(std::string_view bytes, const std::string& encoding)
{
    DecodedText decoded{.encoding = encoding};
    using Mark = std::pair<std::string_view, const char*>;
    for (const auto& [mark, name] :
         {Mark{"\xEF\xBB\xBF", "UTF-8"}, {"\xFF\xFE", "UTF-16LE"}, {"\xFE\xFF", "UTF-16BE"}}) {
        if (bytes.starts_with(mark)) {
            bytes.remove_prefix(mark.size());
            decoded.encoding = name;
            break;
        }
    }
    const Converter converter = converterFrom(decoded.encoding);
    if (!converter)
        throw InputError(fmt::format("{} is not the name of an encoding", encoding));

    char* input = const_cast<char*>(bytes.data());
    for (size_t left = bytes.size(); left > 0;) {
        char buffer[4096];
        char* output = buffer;
        size_t room = sizeof buffer;
        const bool bad = iconv(converter.get(), &input, &left, &output, &room) == size_t(-1) && errno != E2BIG;
        decoded.text.append(buffer, output);
        if (bad) {
            decoded.firstBad = decoded.firstBad.value_or(decoded.text.size());
            decoded.text += "\uFFFD";
            ++input;
            --left;
        }
    }
    return decoded;
}

std::vector<std::string> splitLines(std::string_view text)
{
    std::vector<std::string> lines;
    while (!text.empty()) {
        const size_t end = std::min(text.find_first_of("\r\n"), text.size());
        lines.emplace_back(text.substr(0, end));
        text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
    }
    return lines;
}

} // namespace glass
