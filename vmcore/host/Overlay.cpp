#include "host/Overlay.h"

#include "host/Paths.h"
#include "host/Surroundings.h"

#include <algorithm>
#include <climits>
#include <cstring>
#include <fcntl.h>
#include <unistd.h>

namespace glass {

namespace {

constexpr u64 pageSize = OverlayNode::pageSize;
constexpr u32 creationMask = 022;
constexpr u64 overlayDevice = 1;

} // namespace

FileHandle Overlay::add(OverlayNode node)
{
    failIf(state_->nodes.size() >= OverlayState::maxNodes, FileError::overlayFull);
    OverlayState& state = state_.edit();
    const FileHandle id{++state.lastNode};
    node.status.identity = {overlayDevice, raw(id)};
    state.nodes[id].edit() = std::move(node);
    return id;
}

FileHandle Overlay::addNew(u32 mode)
{
    const u64 size = S_ISDIR(mode) ? 4 * KiB : 0;
    return add(
        {.status = {mode, {}, 0, surroundings_.userId, surroundings_.groupId, size, now_, now_}, .isChanged = true});
}

FileHandle Overlay::import(const std::string& path)
{
    if (path == Surroundings::temporaryFolder) {
        const FileHandle id = addNew(S_IFDIR | 0700);
        edit(id).status.links = 1;
        return id;
    }
    const auto status = disk_.find(path);
    if (!status)
        return absent;
    OverlayNode imported{.status = *status, .origin = path, .originSize = status->size};
    // Other names that the file has on the disk become nodes of their own.
    imported.status.links = 1;
    if (status->isLink())
        imported.target = disk_.readLink(path);
    return add(std::move(imported));
}

OverlayNode& Overlay::change(FileHandle id)
{
    OverlayNode& changed = edit(id);
    if (!changed.isChanged)
        state_.edit().changedPages += changed.pages.size();
    changed.isChanged = true;
    return changed;
}

void Overlay::dropIfUnused(FileHandle id)
{
    if (node(id).status.links != 0 || node(id).opens != 0)
        return;
    const u64 pages = change(id).pages.size();
    state_.edit().changedPages -= pages;
    state_.edit().nodes.erase(id);
}

void Overlay::require(FileHandle id, int access) const
{
    const FileStatus& status = node(id).status;
    u32 granted = status.mode;
    if (surroundings_.userId == 0)
        granted = R_OK | W_OK | (status.isFolder() || (status.mode & 0111) != 0 ? X_OK : 0);
    else if (status.user == surroundings_.userId)
        granted >>= 6;
    else if (std::ranges::count(surroundings_.groups, status.group) != 0)
        granted >>= 3;
    failIf((access & ~granted) != 0, EACCES);
}

FileHandle Overlay::child(FileHandle folder, const std::string& name)
{
    failIf(folder == absent, ENOENT);
    const OverlayNode& parent = node(folder);
    failIf(!parent.status.isFolder(), ENOTDIR);
    require(folder, X_OK);
    failIf(name.size() > NAME_MAX, ENAMETOOLONG);
    if (const auto entry = parent.entries.find(name); entry != parent.entries.end())
        return entry->second;
    if (parent.origin.empty())
        return absent;
    const FileHandle id = import(joinPath(parent.origin, name));
    return edit(folder).entries[name] = id;
}

FileHandle Overlay::lookUp(const std::string& path)
{
    FileHandle id = state_->nodes.empty() ? import("/") : OverlayState::root;
    for (const std::string& name : splitAt(path, '/'))
        if (!name.empty())
            id = child(id, name);
    return id;
}

FileHandle Overlay::existing(const std::string& path)
{
    const FileHandle id = lookUp(path);
    failIf(id == absent, ENOENT);
    return id;
}

std::vector<std::string> Overlay::namesIn(FileHandle folder)
{
    failIf(!node(folder).status.isFolder(), ENOTDIR);
    if (const std::string origin = node(folder).origin; !origin.empty()) {
        for (const std::string& name : disk_.list(origin))
            child(folder, name);
        if (origin == parentOf(Surroundings::temporaryFolder))
            child(folder, fileNameOf(Surroundings::temporaryFolder));
        edit(folder).origin.clear();
    }
    std::vector<std::string> names;
    for (const auto& [name, id] : node(folder).entries)
        if (id != absent)
            names.push_back(name);
    return names;
}

// Makes `path` name the node `id`, or nothing, in place of what it named.
void Overlay::setEntry(const std::string& path, FileHandle id)
{
    const FileHandle replaced = lookUp(path);
    OverlayNode& folder = change(existing(parentOf(path)));
    folder.status.modified = now_;
    if (id == absent && folder.origin.empty())
        folder.entries.erase(fileNameOf(path));
    else
        folder.entries[fileNameOf(path)] = id;
    if (id != absent)
        ++edit(id).status.links;
    if (replaced != absent) {
        --edit(replaced).status.links;
        dropIfUnused(replaced);
    }
}

FileHandle Overlay::create(const std::string& path, u32 mode)
{
    failIf(lookUp(path) != absent, EEXIST);
    checkAccess(parentOf(path), W_OK);
    const FileHandle id = addNew(mode);
    setEntry(path, id);
    return id;
}

std::optional<FileStatus> Overlay::find(const std::string& path)
{
    const FileHandle id = lookUp(path);
    return id == absent ? std::nullopt : std::optional(node(id).status);
}

std::string Overlay::readLink(const std::string& path)
{
    const OverlayNode& link = node(existing(path));
    failIf(!link.status.isLink(), EINVAL);
    return link.target;
}

std::vector<std::string> Overlay::list(const std::string& path)
{
    const FileHandle id = existing(path);
    failIf(!node(id).status.isFolder(), ENOTDIR);
    require(id, R_OK);
    return namesIn(id);
}

void Overlay::checkAccess(const std::string& path, int access)
{
    require(existing(path), access);
}

void Overlay::makeFolder(const std::string& path, u32 mode)
{
    create(path, S_IFDIR | (mode & 01777 & ~creationMask));
}

void Overlay::makeLink(const std::string& target, const std::string& path)
{
    failIf(target.empty(), ENOENT);
    OverlayNode& link = edit(create(path, S_IFLNK | 0777));
    link.target = target;
    link.status.size = target.size();
}

void Overlay::makeHardLink(const std::string& existingPath, const std::string& path)
{
    const FileHandle id = existing(existingPath);
    failIf(lookUp(path) != absent, EEXIST);
    checkAccess(parentOf(path), W_OK);
    failIf(node(id).status.isFolder(), EPERM);
    setEntry(path, id);
}

void Overlay::unlink(const std::string& path)
{
    const FileHandle id = existing(path);
    checkAccess(parentOf(path), W_OK);
    failIf(node(id).status.isFolder(), EISDIR);
    setEntry(path, absent);
}

void Overlay::removeFolder(const std::string& path)
{
    const FileHandle id = existing(path);
    checkAccess(parentOf(path), W_OK);
    failIf(!namesIn(id).empty(), ENOTEMPTY);
    setEntry(path, absent);
}

// The checks are in Linux's order, so the same call fails with the same code.
void Overlay::rename(const std::string& from, const std::string& to)
{
    const FileHandle moved = existing(from), replaced = lookUp(to);
    failIf(from != to && isWithin(to, from), EINVAL);
    failIf(from != to && isWithin(from, to), ENOTEMPTY);
    if (moved == replaced)
        return;
    checkAccess(parentOf(from), W_OK);
    checkAccess(parentOf(to), W_OK);
    if (replaced != absent && node(moved).status.isFolder())
        failIf(!namesIn(replaced).empty(), ENOTEMPTY);
    else if (replaced != absent)
        failIf(node(replaced).status.isFolder(), EISDIR);
    setEntry(to, moved);
    setEntry(from, absent);
}

OverlayNode& Overlay::changeAsOwner(const std::string& path)
{
    const FileHandle id = existing(path);
    failIf(surroundings_.userId != 0 && node(id).status.user != surroundings_.userId, EPERM);
    return change(id);
}

void Overlay::setMode(const std::string& path, u32 mode)
{
    FileStatus& status = changeAsOwner(path).status;
    status.mode = (status.mode & S_IFMT) | (mode & ALLPERMS);
}

void Overlay::setTimes(const std::string& path, i64 accessed, i64 modified)
{
    FileStatus& status = changeAsOwner(path).status;
    status.accessed = accessed;
    status.modified = modified;
}

FileHandle Overlay::open(const std::string& path, int flags, u32 mode)
{
    if ((flags & O_CREAT) && ((flags & O_EXCL) || lookUp(path) == absent))
        return duplicate(create(path, S_IFREG | (mode & ALLPERMS & ~creationMask)));
    const FileHandle id = existing(path);
    const bool writes = (flags & O_ACCMODE) != O_RDONLY || (flags & O_TRUNC);
    failIf(node(id).status.isFolder() && (writes || (flags & O_CREAT)), EISDIR);
    require(id, (writes ? W_OK : 0) | ((flags & O_ACCMODE) != O_WRONLY ? R_OK : 0));
    if (flags & O_TRUNC)
        resize(id, 0);
    return duplicate(id);
}

FileHandle Overlay::duplicate(FileHandle file)
{
    ++edit(file).opens;
    return file;
}

void Overlay::close(FileHandle file)
{
    --edit(file).opens;
    dropIfUnused(file);
}

// Null for a page of zeros.
const std::string* Overlay::page(FileHandle file, u64 number)
{
    const OverlayNode& known = node(file);
    if (const auto found = known.pages.find(number); found != known.pages.end())
        return &*found->second;
    const u64 start = number * pageSize;
    if (start >= known.originSize)
        return nullptr;
    Cow<std::string> fetched = disk_.readPart(known.origin, start, std::min(pageSize, known.originSize - start));
    state_.edit().changedPages += node(file).isChanged;
    return &*edit(file).pages.emplace(number, std::move(fetched)).first->second;
}

u64 Overlay::read(FileHandle file, u64 position, std::span<u8> into)
{
    const FileStatus status = node(file).status;
    failIf(status.isFolder(), EISDIR);
    const u64 length = position < status.size ? std::min(into.size(), status.size - position) : 0;
    std::memset(into.data(), 0, length);
    for (u64 done = 0; done < length;) {
        const u64 within = (position + done) % pageSize, count = std::min(length - done, pageSize - within);
        if (const std::string* bytes = page(file, (position + done) / pageSize); bytes && within < bytes->size())
            bytes->copy(reinterpret_cast<char*>(&into[done]), count, within);
        done += count;
    }
    return length;
}

void Overlay::write(FileHandle file, u64 position, std::span<const u8> bytes)
{
    failIf(position > INT64_MAX - bytes.size(), EFBIG);
    for (u64 done = 0; done < bytes.size();) {
        const u64 number = (position + done) / pageSize, within = (position + done) % pageSize;
        const u64 count = std::min(bytes.size() - done, pageSize - within);
        if (!page(file, number)) {
            failIf(state_->changedPages >= OverlayState::capacity / pageSize, FileError::overlayFull);
            ++state_.edit().changedPages;
        }
        OverlayNode& changed = change(file);
        std::string& target = changed.pages[number].edit();
        target.resize(std::max(target.size(), within + count));
        std::memcpy(&target[within], &bytes[done], count);
        done += count;
        changed.status.size = std::max(changed.status.size, position + done);
        changed.status.modified = now_;
    }
}

void Overlay::resize(FileHandle file, u64 size)
{
    OverlayNode& changed = change(file);
    changed.status.size = size;
    changed.status.modified = now_;
    changed.originSize = std::min(changed.originSize, size);
    state_.edit().changedPages -=
        std::erase_if(changed.pages, [&](const auto& numbered) { return numbered.first * pageSize >= size; });
    if (const auto last = changed.pages.find(size / pageSize); last != changed.pages.end())
        last->second.edit().resize(size % pageSize);
}

} // namespace glass
