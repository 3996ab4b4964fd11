// Flat memory that can be checkpointed. It is reserved whole and never moves, and the system commits only the pages
// that are touched. An image holds the pages in use and shares the unchanged ones with a neighbouring image, so a
// checkpoint costs a comparison of what may have changed and a copy of what did.
#pragma once

#include "base/Types.h"

#include <array>
#include <cstring>
#include <memory>
#include <span>
#include <vector>

namespace glass {

class PageImage;

struct ByteRange {
    u64 begin = 0;
    u64 end = 0;
};

class RegionImage {
public:
    static constexpr u64 pageSize = 16 * KiB;

    // The memory that this image holds and `other`, if there is one, does not share.
    u64 bytesNotIn(const RegionImage* other) const;

private:
    friend class Region;
    struct Page {
        u64 number;
        std::shared_ptr<const PageImage> bytes; // null for a page of zeros
    };
    class Cursor;

    std::vector<Page> pages_; // by ascending number
};

class Region {
public:
    explicit Region(u64 size);
    ~Region();
    Region(const Region&) = delete;
    Region& operator=(const Region&) = delete;

    u8* data() { return data_; }
    const u8* data() const { return data_; }
    u64 size() const { return size_; }

    // Copies the pages that overlap `used`, whose ranges ascend.
    RegionImage capture(std::span<const ByteRange> used, const RegionImage* neighbour) const;
    // Puts the image's pages back. Other pages keep what they hold, so users clear memory as they hand it out.
    void restore(const RegionImage& image);

private:
    class Likeness;

    u8* data_;
    u64 size_;
    std::unique_ptr<Likeness> likeness_; // which pages are as an image has them
};

template <typename T>
T loadAt(const u8* address)
{
    T value;
    std::memcpy(&value, address, sizeof value);
    return value;
}

template <typename T>
void storeAt(u8* address, T value)
{
    std::memcpy(address, &value, sizeof value);
}

} // namespace glass
