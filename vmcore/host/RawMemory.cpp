#include "host/RawMemory.h"

#include "base/Digest.h"

#include <algorithm>
#include <sys/mman.h>

namespace glass {

namespace {

constexpr u64 blockAlignment = 16;

// Whole pages of a large block go back to the system, which zeroes them if they are ever touched.
void clear(u8* memory, u64 offset, u64 size)
{
    constexpr u64 chunk = 64 * KiB;
    const u64 begin = alignUp(offset, chunk), end = (offset + size) / chunk * chunk;
    if (begin >= end || madvise(memory + begin, end - begin, MADV_DONTNEED) != 0) {
        std::memset(memory + offset, 0, size);
        return;
    }
    std::memset(memory + offset, 0, begin - offset);
    std::memset(memory + end, 0, offset + size - end);
}

} // namespace

// Best fit among the holes, or else at the top.
RawAddress RawMemory::allocate(u64 size)
{
    if (size > capacity)
        return 0;
    size = alignUp(std::max<u64>(size, 1), blockAlignment);
    Blocks& blocks = blocks_.edit();
    u64 offset = top_;
    if (const auto hole = blocks.freeBySize.lower_bound({size, 0}); hole != blocks.freeBySize.end()) {
        offset = hole->second;
        const u64 left = blocks.removeHole(offset) - size;
        if (left != 0)
            blocks.addHole(offset + size, left);
    } else if (size <= capacity - top_) {
        top_ += size;
    } else {
        return 0;
    }
    blocks.used[offset] = size;
    clear(region_.data(), offset, size);
    return base + offset;
}

RawAddress RawMemory::reallocate(RawAddress address, u64 size)
{
    if (address == 0)
        return allocate(size);
    const auto block = blocks_->used.find(address - base);
    if (block == blocks_->used.end())
        return 0;
    const u64 kept = std::min(block->second, size);
    const RawAddress moved = allocate(size);
    if (moved != 0) {
        std::memcpy(writable(moved, kept), readable(address, kept), kept);
        free(address);
    }
    return moved;
}

bool RawMemory::free(RawAddress address)
{
    u64 offset = address - base;
    if (!blocks_->used.contains(offset))
        return false;
    Blocks& blocks = blocks_.edit();
    u64 end = offset + blocks.used.extract(offset).mapped();
    if (blocks.free.contains(end))
        end += blocks.removeHole(end);
    if (auto before = blocks.free.lower_bound(offset); before != blocks.free.begin()) {
        --before;
        if (before->first + before->second == offset)
            offset -= blocks.removeHole(before->first);
    }
    if (end == top_)
        top_ = offset;
    else
        blocks.addHole(offset, end - offset);
    return true;
}

void RawMemory::Blocks::addHole(u64 offset, u64 size)
{
    free[offset] = size;
    freeBySize.insert({size, offset});
}

u64 RawMemory::Blocks::removeHole(u64 offset)
{
    const u64 size = free.extract(offset).mapped();
    freeBySize.erase({size, offset});
    return size;
}

std::optional<std::string_view> RawMemory::stringAt(RawAddress address) const
{
    const u64 offset = address - base;
    if (offset >= top_)
        return {};
    const std::string_view rest(reinterpret_cast<const char*>(region_.data() + offset), top_ - offset);
    const size_t length = rest.find('\0');
    return length == std::string_view::npos ? std::nullopt : std::optional(rest.substr(0, length));
}

RawMemory::Image RawMemory::capture(const Image* neighbour) const
{
    const ByteRange used{0, top_};
    return {region_.capture({&used, 1}, neighbour ? &neighbour->pages : nullptr), blocks_, top_};
}

void RawMemory::restore(const Image& image)
{
    region_.restore(image.pages);
    blocks_ = image.blocks;
    top_ = image.top;
}

void RawMemory::digest(Digest& digest) const
{
    for (const auto [offset, size] : blocks_->used) {
        digest.add(offset);
        digest.addBytes({region_.data() + offset, size});
    }
}

} // namespace glass
