#include "session/ClassPath.h"

#include "base/Check.h"
#include "host/Paths.h"
#include "session/TextFile.h"

namespace glass {

ClassPath::ClassPath(const std::string& entries)
{
    for (const std::string& entry : splitAt(entries, ':')) {
        try {
            if (!entry.empty())
                entries_.push_back(hasExtension(entry, ".jar") ? Entry{{}, Jar(entry)} : Entry{entry});
        } catch (const InputError&) {
            continue;
        }
    }
}

std::optional<std::vector<u8>> ClassPath::read(std::string_view className) const
{
    const std::string name = std::string(className) + ".class";
    for (const Entry& entry : entries_) {
        try {
            return entry.jar ? readClassFile(*entry.jar, name) : readClassFile(entry.folder + '/' + name);
        } catch (const InputError&) {
            continue;
        }
    }
    return std::nullopt;
}

std::vector<u8> readClassFile(const std::string& path)
{
    const std::string bytes = readProgramFile(path);
    return {bytes.begin(), bytes.end()};
}

std::vector<u8> readClassFile(const Jar& jar, const std::string& entry)
{
    std::optional<std::vector<u8>> bytes = jar.read(entry);
    if (!bytes || bytes->size() > maxProgramFileSize)
        throw InputError(entry + (bytes ? " is larger than 64 MB, the limit for a class file" : " is not in the jar"));
    return std::move(*bytes);
}

std::vector<std::string> classFilesIn(const Jar& jar)
{
    std::vector<std::string> names = jar.entries();
    std::erase_if(names, [](const std::string& name) { return !name.ends_with(".class"); });
    return names;
}

} // namespace glass
