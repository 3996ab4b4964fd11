#include "session/Cache.h"

#include "base/Check.h"
#include "host/Paths.h"

#include <fmt/core.h>

#include <cstring>
#include <filesystem>
#include <pwd.h>
#include <unistd.h>

namespace glass {

namespace fs = std::filesystem;

namespace {

constexpr std::chrono::days keptUnused(30);

InputError cannotWrite(const std::string& path, std::string_view cause)
{
    return InputError(fmt::format("cannot write {}: {}. Set XDG_CACHE_HOME to a folder in which GlassVM may keep "
                                  "compiled programs",
                                  path, cause));
}

std::string cacheRoot()
{
    const std::string chosen = environmentVariable("XDG_CACHE_HOME");
    return joinPath(chosen.starts_with('/') ? chosen : joinPath(homeFolder(), ".cache"), "glassvm/programs");
}

void dropUnused(const std::string& root)
{
    std::error_code error;
    const auto limit = fs::file_time_type::clock::now() - keptUnused;
    for (const fs::directory_entry& entry : fs::directory_iterator(root, error))
        if (entry.last_write_time(error) < limit && !error)
            fs::remove_all(entry, error);
}

} // namespace

std::string cachedFolder(const Digest& key, const std::function<void(const std::string&)>& fill)
{
    const std::string root = cacheRoot();
    std::string folder = fmt::format("{}/{:016x}", root, key.value());
    std::error_code error;
    if (fs::is_directory(folder, error)) {
        fs::last_write_time(folder, fs::file_time_type::clock::now(), error);
        return folder;
    }

    fs::create_directories(root, error);
    std::string draft = folder + "-XXXXXX";
    if (error || !mkdtemp(draft.data()))
        throw cannotWrite(root, error ? error.message() : std::strerror(errno));
    dropUnused(root);
    try {
        fill(draft);
    } catch (...) {
        fs::remove_all(draft, error);
        throw;
    }
    // This fails if another process has just made the same folder, which will do as well.
    fs::rename(draft, folder, error);
    fs::remove_all(draft, error);
    return folder;
}

void writeCacheFile(const std::string& path, std::string_view bytes)
{
    std::error_code error;
    fs::create_directories(parentOf(path), error);
    const std::unique_ptr<FILE, int (*)(FILE*)> file(std::fopen(path.c_str(), "wbe"), std::fclose);
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() || std::fflush(file.get()) != 0)
        throw cannotWrite(path, std::strerror(errno));
}

std::string homeFolder()
{
    std::string home = environmentVariable("HOME");
    if (const passwd* user = home.empty() ? getpwuid(getuid()) : nullptr)
        home = user->pw_dir;
    return realPathOf(home).value_or(home.starts_with('/') ? home : "/");
}

} // namespace glass
