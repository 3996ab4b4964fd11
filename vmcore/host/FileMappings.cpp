// The part of Files that maps files into the guest's raw memory.
#include "host/Files.h"
#include "host/Host.h"

#include <algorithm>
#include <fcntl.h>
#include <utility>

namespace glass {

namespace {

constexpr u64 pageSize = 4 * KiB;

// Unsafe can free a mapping's memory behind its back.
std::span<u8> bytesAt(RawMemory& memory, RawAddress address, u64 length)
{
    u8* const bytes = memory.writable(address, length);
    failIf(!bytes, EFAULT);
    return {bytes, length};
}

std::span<u8> bytesOf(RawMemory& memory, const FileMapping& mapping, u64 begin, u64 end)
{
    return bytesAt(memory, mapping.address + begin, end - begin);
}

} // namespace

// Reads the mapping's bytes [begin, end) from the file.
void Files::load(FileMapping& mapping, u64 begin, u64 end)
{
    const std::span<u8> bytes = bytesOf(host_.memory(), mapping, begin, end);
    std::ranges::fill(bytes.subspan(store_.read(mapping.handle, mapping.position + begin, bytes)), 0);
    if (mapping.shadow != 0)
        std::ranges::copy(bytes, bytesAt(host_.memory(), mapping.shadow + begin, bytes.size()).begin());
}

// Gives a mapping the means to notice stores and to write them.
void Files::makeWritable(FileMapping& mapping, FileHandle file)
{
    RawMemory& memory = host_.memory();
    const RawAddress shadow = memory.allocate(mapping.length);
    failIf(shadow == 0, ENOMEM);
    std::ranges::copy(bytesOf(memory, mapping, 0, mapping.length), memory.writable(shadow, mapping.length));
    mapping.shadow = shadow;
    store_.close(std::exchange(mapping.handle, store_.duplicate(file)));
}

RawAddress Files::map(int descriptor, MapMode mode, u64 position, u64 length)
{
    const OpenFile& file = opened(descriptor);
    failIf(file.kind != OpenFile::Kind::Stored, ENODEV);
    failIf(mode == MapMode::ReadWrite && (file.flags & O_ACCMODE) != O_RDWR, EACCES);
    failIf(length == 0 || length > INT64_MAX || position > INT64_MAX - length, EINVAL);
    if (const auto& image = host_.jdk().image();
        mode == MapMode::ReadOnly && file.path == image.path() && position + length <= image.bytes().size())
        return RawMemory::imageBase + position;

    const FileIdentity identity = store_.status(file.handle).identity;
    const bool isShared = mode != MapMode::Private, isWritable = mode == MapMode::ReadWrite;
    // Mappings that share their memory see each other's stores at once.
    for (FileMapping& other : state_.mappings) {
        if (!isShared || !other.isShared || other.identity != identity || position < other.position ||
            position + length > other.position + other.length)
            continue;
        if (isWritable && other.shadow == 0)
            makeWritable(other, file.handle);
        ++other.users;
        return other.address + (position - other.position);
    }

    flushMappings(identity);
    const RawAddress address = host_.memory().allocate(length);
    failIf(address == 0, ENOMEM);
    FileMapping& mapping = state_.mappings.emplace_back(
        FileMapping{address, length, position, identity, store_.duplicate(file.handle), isShared});
    try {
        load(mapping, 0, length);
        if (isWritable)
            makeWritable(mapping, file.handle);
    } catch (const FileError&) {
        unmap(address);
        throw;
    }
    return address;
}

void Files::unmap(RawAddress address)
{
    const auto mapping = std::ranges::find_if(
        state_.mappings, [&](const FileMapping& candidate) { return address - candidate.address < candidate.length; });
    if (mapping == state_.mappings.end())
        return;
    flushMappings(mapping->identity);
    if (--mapping->users != 0)
        return;
    store_.close(mapping->handle);
    host_.memory().free(mapping->address);
    host_.memory().free(mapping->shadow);
    state_.mappings.erase(mapping);
}

void Files::flushMappings(std::optional<FileIdentity> only)
{
    for (FileMapping& mapping : state_.mappings) {
        if (mapping.shadow == 0 || (only && mapping.identity != *only))
            continue;
        // What is stored past the end of a file is lost.
        const u64 size = store_.status(mapping.handle).size;
        const u64 end = std::min(mapping.length, size - std::min(size, mapping.position));
        for (u64 offset = 0; offset < end; offset += pageSize)
            flushPage(mapping, offset, std::min(end, offset + pageSize));
    }
}

// Only the bytes that were stored to are taken, here and from any other mapping of the page, so none undoes another.
void Files::flushPage(const FileMapping& mapping, u64 begin, u64 end)
{
    RawMemory& memory = host_.memory();
    if (std::ranges::equal(bytesOf(memory, mapping, begin, end), bytesAt(memory, mapping.shadow + begin, end - begin)))
        return;
    const u64 position = mapping.position + begin;
    std::vector<u8> page(end - begin);
    store_.read(mapping.handle, position, page);
    for (const FileMapping& other : state_.mappings) {
        if (other.shadow == 0 || other.identity != mapping.identity)
            continue;
        const auto stored = bytesOf(memory, other, 0, other.length),
                   before = bytesAt(memory, other.shadow, other.length);
        for (u64 index = 0; index < page.size(); ++index)
            if (const u64 at = position + index - other.position; at < other.length && stored[at] != before[at])
                page[index] = stored[at];
    }
    store_.write(mapping.handle, position, page);
    refreshMappings(mapping.handle, position, page.size());
}

void Files::flushMappingsOf(FileHandle file)
{
    if (!state_.mappings.empty())
        flushMappings(store_.status(file).identity);
}

// After the file's bytes [position, position + length) have changed.
void Files::refreshMappings(FileHandle file, u64 position, u64 length)
{
    if (state_.mappings.empty())
        return;
    const FileIdentity identity = store_.status(file).identity;
    for (FileMapping& mapping : state_.mappings) {
        const u64 begin = std::max(position, mapping.position);
        const u64 end = std::min(position + length, mapping.position + mapping.length);
        if (mapping.isShared && mapping.identity == identity && begin < end)
            load(mapping, begin - mapping.position, end - mapping.position);
    }
}

} // namespace glass
