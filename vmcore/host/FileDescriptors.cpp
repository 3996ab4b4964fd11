// The part of Files that works on descriptors: stored files, the console and the devices.
#include "host/Files.h"
#include "host/Host.h"

#include <algorithm>
#include <fcntl.h>
#include <utility>

namespace glass {

using Kind = OpenFile::Kind;

namespace {

bool isConsole(Kind kind)
{
    return kind == Kind::In || kind == Kind::Out || kind == Kind::Err;
}

} // namespace

FileState::FileState() : descriptors{{Kind::In, O_RDONLY}, {Kind::Out, O_WRONLY}, {Kind::Err, O_WRONLY}} {}

std::optional<Kind> Files::deviceAt(std::string_view path)
{
    static constexpr std::pair<std::string_view, Kind> devices[] = {
        {"/dev/null", Kind::Null},       {"/dev/zero", Kind::Zero},         {"/dev/random", Kind::Entropy},
        {"/dev/urandom", Kind::Entropy}, {"/dev/./urandom", Kind::Entropy}, {"/dev/stdin", Kind::In},
        {"/dev/stdout", Kind::Out},      {"/dev/stderr", Kind::Err}};
    for (const auto& [name, kind] : devices)
        if (name == path)
            return kind;
    return {};
}

FileStatus Files::statusOfDevice(Kind kind) const
{
    const u32 type = isConsole(kind) ? S_IFIFO : S_IFCHR;
    return {
        .mode = type | 0666, .identity = {0, raw(kind)}, .accessed = host_.startTime(), .modified = host_.startTime()};
}

OpenFile& Files::opened(int descriptor)
{
    auto& descriptors = state_.descriptors;
    failIf(static_cast<size_t>(descriptor) >= descriptors.size() || descriptors[descriptor].kind == Kind::Closed,
           EBADF);
    return descriptors[descriptor];
}

int Files::freeDescriptor()
{
    auto& descriptors = state_.descriptors;
    const size_t lowest = std::ranges::find(descriptors, Kind::Closed, &OpenFile::kind) - descriptors.begin();
    failIf(lowest == maxDescriptors, EMFILE);
    descriptors.resize(std::max(descriptors.size(), lowest + 1));
    return static_cast<int>(lowest);
}

int Files::open(std::string_view path, int flags, u32 mode)
{
    const int descriptor = freeDescriptor();
    OpenFile file{.kind = deviceAt(path).value_or(Kind::Stored), .flags = flags, .path = std::string(path)};
    if (file.kind == Kind::Stored) {
        const bool isExclusive = (flags & O_CREAT) && (flags & O_EXCL);
        const bool writes = (flags & O_ACCMODE) != O_RDONLY || (flags & (O_CREAT | O_TRUNC));
        const Place place = resolve(path, isExclusive || (flags & O_NOFOLLOW) ? Links::DontFollow : Links::Follow,
                                    writes ? Need::Write : Need::Read);
        if (place.status) {
            failIf(isExclusive, EEXIST);
            failIf(place.status->isLink(), ELOOP);
            // A pipe, socket or real device could stall every thread, and cannot be replayed.
            failIf(!place.status->isRegular() && !place.status->isFolder(), EOPNOTSUPP);
            flushMappings(place.status->identity);
        }
        const int storeFlags = flags & (O_ACCMODE | O_CREAT | O_EXCL | O_TRUNC | O_APPEND);
        file.handle = store_.open(place.path, storeFlags, mode & ACCESSPERMS);
        file.path = place.path;
    }
    state_.descriptors[descriptor] = std::move(file);
    return descriptor;
}

void Files::close(int descriptor)
{
    const OpenFile closed =
        std::exchange(opened(descriptor), descriptor <= 2 ? OpenFile{Kind::Null, O_RDWR} : OpenFile{});
    if (closed.kind == Kind::Stored)
        store_.close(closed.handle);
}

FileStatus Files::status(int descriptor)
{
    const OpenFile& file = opened(descriptor);
    return file.kind == Kind::Stored ? store_.status(file.handle) : statusOfDevice(file.kind);
}

bool Files::appends(int descriptor)
{
    return (opened(descriptor).flags & O_APPEND) != 0;
}

u64 Files::readInput(std::span<u8> into)
{
    failIf(!host_.pollInput(step_), EAGAIN);
    std::string& unread = host_.console_.unread;
    const u64 count = unread.copy(reinterpret_cast<char*>(into.data()), into.size());
    unread.erase(0, count);
    return count;
}

u64 Files::read(int descriptor, std::span<u8> into, std::optional<u64> position)
{
    OpenFile& file = opened(descriptor);
    failIf((file.flags & O_ACCMODE) == O_WRONLY, EBADF);
    failIf(position && isConsole(file.kind), ESPIPE);
    if (into.empty())
        return 0;
    switch (file.kind) {
    case Kind::Stored: {
        flushMappingsOf(file.handle);
        const u64 count = store_.read(file.handle, position.value_or(file.position), into);
        file.position += position ? 0 : count;
        return count;
    }
    case Kind::In: return readInput(into);
    case Kind::Null: return 0;
    case Kind::Zero: std::ranges::fill(into, 0); return into.size();
    case Kind::Entropy: disk_.readEntropy(into); return into.size();
    default: throw FileError{EBADF};
    }
}

void Files::write(int descriptor, std::span<const u8> bytes, std::optional<u64> position)
{
    OpenFile& file = opened(descriptor);
    failIf((file.flags & O_ACCMODE) == O_RDONLY || file.kind == Kind::In, EBADF);
    failIf(position && isConsole(file.kind), ESPIPE);
    if (isConsole(file.kind))
        host_.outside().terminal().write(host_.console_, file.kind == Kind::Out ? Stream::Out : Stream::Err,
                                         {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    if (file.kind != Kind::Stored || bytes.empty())
        return;
    flushMappingsOf(file.handle);
    const u64 start = file.flags & O_APPEND ? store_.status(file.handle).size : position.value_or(file.position);
    store_.write(file.handle, start, bytes);
    refreshMappings(file.handle, start, bytes.size());
    if (!position)
        file.position = start + bytes.size();
}

u64 Files::position(int descriptor)
{
    return opened(descriptor).position;
}

void Files::seek(int descriptor, i64 position)
{
    OpenFile& file = opened(descriptor);
    failIf(isConsole(file.kind), ESPIPE);
    failIf(position < 0, EINVAL);
    if (file.kind == Kind::Stored)
        file.position = position;
}

u64 Files::available(int descriptor)
{
    const OpenFile& file = opened(descriptor);
    if (file.kind == Kind::In)
        return host_.pollInput(step_) ? host_.console_.unread.size() : 0;
    const u64 size = status(descriptor).size;
    return size - std::min(size, file.position);
}

void Files::resize(int descriptor, i64 size)
{
    const OpenFile& file = opened(descriptor);
    failIf(file.kind != Kind::Stored || (file.flags & O_ACCMODE) == O_RDONLY || size < 0, EINVAL);
    flushMappingsOf(file.handle);
    store_.resize(file.handle, size);
    refreshMappings(file.handle, size, INT64_MAX);
}

int Files::openListing(std::string_view path)
{
    const int descriptor = freeDescriptor();
    state_.descriptors[descriptor] = {.kind = Kind::Listing,
                                      .names = std::make_shared<const std::vector<std::string>>(list(path))};
    return descriptor;
}

std::optional<std::string> Files::nextName(int descriptor)
{
    OpenFile& file = opened(descriptor);
    failIf(file.kind != Kind::Listing, EBADF);
    if (file.position == file.names->size())
        return {};
    return (*file.names)[file.position++];
}

} // namespace glass
