// The memory outside the heap that Java reaches through Unsafe. The guest's addresses are its own, never the host's:
// they are the same in every run, and none leads anywhere but here.
#pragma once

#include "base/Cow.h"
#include "base/Region.h"

#include <map>
#include <optional>
#include <set>

namespace glass {

class Digest;

// What Java keeps in a long.
using RawAddress = u64;

class RawMemory {
    struct Blocks {
        std::map<u64, u64> used, free;            // offset to size
        std::set<std::pair<u64, u64>> freeBySize; // size and offset

        void addHole(u64 offset, u64 size);
        u64 removeHole(u64 offset); // returns its size
    };

public:
    static constexpr RawAddress base = 0x7000'0000'0000;
    static constexpr u64 capacity = 8 * GiB;
    // Where the JDK's lib/modules can be read.
    static constexpr RawAddress imageBase = 0x7F00'0000'0000;

    struct Image {
        RegionImage pages;
        Cow<Blocks> blocks;
        u64 top = 0;
    };

    explicit RawMemory(std::span<const u8> jdkImage) : region_(capacity), jdkImage_(jdkImage) {}

    // Zero-filled and aligned to 16 bytes; 0 if there is no room.
    RawAddress allocate(u64 size);
    // 0 if there is no room, or if `address` is neither 0 nor the start of a block; the block is then as it was.
    RawAddress reallocate(RawAddress address, u64 size);
    // False if `address` is not the start of a block.
    bool free(RawAddress address);

    // The bytes [address, address + size), or null if the guest may not touch them all. As with malloc, running from
    // one block into the next is not noticed.
    u8* writable(RawAddress address, u64 size)
    {
        return fits(address - base, size, top_) ? region_.data() + (address - base) : nullptr;
    }
    const u8* readable(RawAddress address, u64 size) const
    {
        if (fits(address - base, size, top_)) [[likely]]
            return region_.data() + (address - base);
        return fits(address - imageBase, size, jdkImage_.size()) ? jdkImage_.data() + (address - imageBase) : nullptr;
    }
    // The text up to a zero byte.
    std::optional<std::string_view> stringAt(RawAddress address) const;

    Image capture(const Image* neighbour) const;
    void restore(const Image& image);
    void digest(Digest& digest) const;

private:
    static bool fits(u64 offset, u64 size, u64 limit) { return offset <= limit && size <= limit - offset; }

    Region region_;
    std::span<const u8> jdkImage_;
    Cow<Blocks> blocks_;
    u64 top_ = 0; // the end of the last block in use
};

} // namespace glass
