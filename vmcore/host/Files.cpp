// Paths: resolving them, and the operations that take one.
#include "host/Files.h"

#include "host/Host.h"
#include "host/Paths.h"
#include "host/Sandbox.h"

#include <algorithm>
#include <climits>
#include <unistd.h>

namespace glass {

Files::Files(Host& host, Step step, i64 now)
    : host_(host), state_(*host.files_), step_(step), disk_(host.outside(), host.logPosition_),
      overlay_(state_.overlay, disk_, host.surroundings(), now),
      store_(host.outside().settings().writes == Writes::Through ? static_cast<FileStore&>(disk_) : overlay_)
{
}

bool Files::permits(const std::string& path, Need need) const
{
    const Sandbox& sandbox = host_.outside().sandbox();
    if (need == Need::Write || need == Need::Rename)
        return sandbox.mayWrite(need == Need::Write ? path : parentOf(path));
    return sandbox.mayRead(path) || (need == Need::See && sandbox.isOnTheWay(path)) ||
           std::ranges::any_of(state_.jdkLinkTargets, [&](const std::string& target) {
               return isWithin(path, target) || (need == Need::See && isWithin(target, path));
           });
}

// One name further. A failure out of the guest's sight must not tell it what is there.
Files::Place Files::step(const Place& from, const std::string& name)
{
    try {
        failIf(!from.status, ENOENT);
        failIf(!from.status->isFolder(), ENOTDIR);
        std::string path = name == "." ? from.path : name == ".." ? parentOf(from.path) : joinPath(from.path, name);
        const auto status = store_.find(path);
        return {std::move(path), status};
    } catch (const FileError&) {
        failIf(!permits(from.path, Need::See), FileError::outsideSandbox);
        throw;
    }
}

Files::Place Files::walk(std::string folder, std::string_view path, Links links, u32& linksLeft)
{
    Place place{path.starts_with('/') ? "/" : std::move(folder), FileStatus{.mode = S_IFDIR}};
    std::vector<std::string> names = splitAt(path, '/');
    std::erase(names, "");
    if (names.empty())
        names.emplace_back(".");
    for (const std::string& name : names) {
        place = step(place, name);
        if (!place.status || !place.status->isLink() || (&name == &names.back() && links == Links::DontFollow))
            continue;
        failIf(linksLeft-- == 0, ELOOP);
        const bool isPartOfJdk = host_.outside().sandbox().trustsLinkAt(place.path);
        place = walk(parentOf(place.path), store_.readLink(place.path), Links::Follow, linksLeft);
        if (isPartOfJdk && !permits(place.path, Need::Read))
            state_.jdkLinkTargets.push_back(place.path);
    }
    return place;
}

Files::Place Files::resolve(std::string_view path, Links links, Need need)
{
    failIf(path.empty(), ENOENT);
    failIf(path.size() >= PATH_MAX, ENAMETOOLONG);
    failIf(path.find('\0') != std::string_view::npos, EINVAL);
    u32 linksLeft = 40; // Linux's limit
    Place place = walk(host_.surroundings().workingFolder, path, links, linksLeft);
    failIf(!permits(place.path, need), FileError::outsideSandbox);
    return place;
}

Files::Place Files::existing(std::string_view path, Links links, Need need)
{
    Place place = resolve(path, links, need);
    failIf(!place.status, ENOENT);
    return place;
}

// That a folder on the way already exists is no refusal: Files.createDirectories counts on hearing so.
std::string Files::vacant(std::string_view path)
{
    const Place place = resolve(path, Links::DontFollow, Need::See);
    failIf(place.status.has_value(), EEXIST);
    failIf(!permits(place.path, Need::Rename), FileError::outsideSandbox);
    return place.path;
}

std::optional<FileStatus> Files::find(std::string_view path)
{
    try {
        return deviceAt(path) ? status(path) : resolve(path, Links::Follow, Need::See).status;
    } catch (const FileError&) {
        return {};
    }
}

FileStatus Files::status(std::string_view path, Links links)
{
    if (const auto device = deviceAt(path))
        return statusOfDevice(*device);
    return *existing(path, links, Need::See).status;
}

void Files::checkAccess(std::string_view path, int access)
{
    if (deviceAt(path))
        return failIf((access & X_OK) != 0, EACCES);
    const Need need = access & W_OK ? Need::Write : access & R_OK ? Need::Read : Need::See;
    store_.checkAccess(existing(path, Links::Follow, need).path, access);
}

std::string Files::realPath(std::string_view path)
{
    return deviceAt(path) ? std::string(path) : existing(path, Links::Follow, Need::See).path;
}

std::string Files::readLink(std::string_view path)
{
    return store_.readLink(existing(path, Links::DontFollow, Need::See).path);
}

std::vector<std::string> Files::list(std::string_view path)
{
    return store_.list(existing(path, Links::Follow, Need::Read).path);
}

DiskSpace Files::space(std::string_view path)
{
    const Place place = existing(path, Links::Follow, Need::See);
    if (&store_ == &disk_)
        return disk_.space(place.path);
    const u64 pages = OverlayState::capacity / OverlayNode::pageSize;
    const u64 free = pages - std::min(pages, state_.overlay->changedPages);
    return {OverlayNode::pageSize, pages, free, free};
}

void Files::makeFolder(std::string_view path, u32 mode)
{
    store_.makeFolder(vacant(path), mode);
}

void Files::makeLink(std::string_view target, std::string_view path)
{
    store_.makeLink(std::string(target), vacant(path));
}

// A second name would let the guest write to a file that it may only read.
void Files::makeHardLink(std::string_view existingPath, std::string_view path)
{
    const Place original = existing(existingPath, Links::DontFollow, Need::Write);
    store_.makeHardLink(original.path, vacant(path));
}

void Files::unlink(std::string_view path)
{
    store_.unlink(existing(path, Links::DontFollow, Need::Rename).path);
}

void Files::removeFolder(std::string_view path)
{
    failIf(fileNameOf(path) == ".", EINVAL);
    store_.removeFolder(existing(path, Links::DontFollow, Need::Rename).path);
}

void Files::rename(std::string_view from, std::string_view to)
{
    const Place source = resolve(from, Links::DontFollow, Need::Rename);
    const Place target = resolve(to, Links::DontFollow, Need::Rename);
    for (const std::string& name : {fileNameOf(from), fileNameOf(to)})
        failIf(name == "." || name == "..", EBUSY);
    store_.rename(source.path, target.path);
}

void Files::setMode(std::string_view path, u32 mode, Links links)
{
    const Place place = existing(path, links, Need::Write);
    failIf(place.status->isLink(), EOPNOTSUPP);
    // A program that runs with its owner's rights, whoever starts it, is nothing for a guest to make.
    store_.setMode(place.path, place.status->isFolder() ? mode : mode & ~(S_ISUID | S_ISGID));
}

void Files::setTimes(std::string_view path, i64 accessed, i64 modified, Links links)
{
    store_.setTimes(existing(path, links, Need::Write).path, accessed, modified);
}

} // namespace glass
