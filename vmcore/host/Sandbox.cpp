#include "host/Sandbox.h"

#include "base/Check.h"
#include "host/Jar.h"
#include "host/Outside.h"
#include "host/Paths.h"

#include <algorithm>
#include <sys/stat.h>

namespace glass {

namespace {

bool isWithinAny(std::string_view path, const std::vector<std::string>& roots)
{
    return std::ranges::any_of(roots, [&](const std::string& root) { return isWithin(path, root); });
}

bool hasType(const std::string& path, mode_t type)
{
    struct stat status{};
    return stat(path.c_str(), &status) == 0 && (status.st_mode & S_IFMT) == type;
}

// Nothing if it is not a jar.
std::optional<std::vector<std::string>> manifestClassPathOf(const std::string& path)
{
    try {
        return hasType(path, S_IFREG) ? std::optional(Jar(path).classPath()) : std::nullopt;
    } catch (const InputError&) {
        return {};
    }
}

} // namespace

Sandbox::Sandbox(const std::string& jdkHome, const std::string& workingFolder, const HostSettings& settings)
    : jdkHome_(jdkHome), writable_{workingFolder, std::string(Surroundings::temporaryFolder)}
{
    for (const std::string& path : settings.allowedPaths) {
        const auto resolved = realPathOf(path);
        if (!resolved)
            throw InputError("--allow-path " + path + ": there is no such file or folder");
        writable_.push_back(*resolved);
    }
    readable_ = writable_;
    readable_.push_back(jdkHome);
    for (const std::string& entry : splitAt(settings.classPath, ':'))
        allowClassPathEntry(joinPath(workingFolder, entry));
}

// The user chose the class path, but whoever made a jar wrote its manifest. So a manifest adds only other jars, and
// folders beside or below its own jar: "Class-Path: /home/" opens nothing.
void Sandbox::allowClassPathEntry(const std::string& path)
{
    struct Entry {
        std::string path;
        std::string jarFolder; // empty for the user's own entry
    };
    std::vector<std::string> seenJars;
    for (std::vector<Entry> pending{{path}}; !pending.empty();) {
        const Entry entry = std::move(pending.back());
        pending.pop_back();
        const auto resolved = realPathOf(entry.path);
        if (resolved && std::ranges::count(seenJars, *resolved) != 0)
            continue;
        const auto added = resolved ? manifestClassPathOf(*resolved) : std::nullopt;
        const bool isOwnFolder = resolved && hasType(*resolved, S_IFDIR) && isWithin(*resolved, entry.jarFolder);
        if (!entry.jarFolder.empty() && !added && !isOwnFolder)
            continue;
        if (const auto folder = realPathOf(parentOf(entry.path)))
            waypoints_.push_back(joinPath(*folder, fileNameOf(entry.path)));
        if (resolved)
            readable_.push_back(*resolved);
        if (!added)
            continue;
        seenJars.push_back(*resolved);
        for (const std::string& next : *added)
            pending.push_back({next, parentOf(*resolved)});
    }
}

bool Sandbox::mayWrite(std::string_view path) const
{
    return isWithinAny(path, writable_);
}

bool Sandbox::mayRead(std::string_view path) const
{
    return isWithinAny(path, readable_);
}

bool Sandbox::isOnTheWay(std::string_view path) const
{
    const auto leadsTo = [&](const std::string& root) { return isWithin(root, path); };
    return std::ranges::any_of(readable_, leadsTo) || std::ranges::any_of(waypoints_, leadsTo);
}

bool Sandbox::trustsLinkAt(std::string_view path) const
{
    return isWithin(path, jdkHome_) && !mayWrite(path);
}

} // namespace glass
