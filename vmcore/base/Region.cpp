#include "base/Region.h"

#include "base/Check.h"

#include <cerrno>
#include <fmt/core.h>
#include <sys/mman.h>

namespace glass {

// Finds an image's pages for a caller that asks in ascending order.
class RegionImage::Cursor {
public:
    explicit Cursor(const RegionImage* image) : rest_(image ? std::span(image->pages_) : std::span<const Page>()) {}

    const Page* find(u64 number)
    {
        while (!rest_.empty() && rest_.front().number < number)
            rest_ = rest_.subspan(1);
        return !rest_.empty() && rest_.front().number == number ? &rest_.front() : nullptr;
    }

private:
    std::span<const Page> rest_;
};

u64 RegionImage::bytesNotIn(const RegionImage* other) const
{
    Cursor others(other);
    u64 bytes = pages_.size() * sizeof(Page);
    for (const Page& page : pages_) {
        const Page* twin = others.find(page.number);
        if (page.bytes && !(twin && twin->bytes == page.bytes))
            bytes += pageSize;
    }
    return bytes;
}

namespace {

bool isZeroPage(const u8* page)
{
    return page[0] == 0 && std::memcmp(page, page + 1, RegionImage::pageSize - 1) == 0;
}

} // namespace

Region::Region(u64 size) : size_(alignUp(size, RegionImage::pageSize))
{
    void* memory = mmap(nullptr, size_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED)
        throw InputError(fmt::format("cannot reserve {} MB of address space: {}", size_ / MiB, std::strerror(errno)));
    data_ = static_cast<u8*>(memory);
}

Region::~Region()
{
    munmap(data_, size_);
}

RegionImage Region::capture(std::span<const ByteRange> used, const RegionImage* neighbour) const
{
    constexpr u64 pageSize = RegionImage::pageSize;
    RegionImage image;
    RegionImage::Cursor neighbours(neighbour);
    u64 number = 0;
    for (const ByteRange range : used) {
        if (range.begin == range.end)
            continue;
        for (number = std::max(number, range.begin / pageSize); number * pageSize < range.end; ++number) {
            const u8* page = data_ + number * pageSize;
            const RegionImage::Page* twin = neighbours.find(number);
            if (twin && twin->bytes && std::memcmp(twin->bytes->data(), page, pageSize) == 0) {
                image.pages_.push_back(*twin);
            } else if (isZeroPage(page)) {
                image.pages_.push_back({number, nullptr});
            } else {
                auto copy = std::make_shared_for_overwrite<RegionImage::Bytes>();
                std::memcpy(copy->data(), page, pageSize);
                image.pages_.push_back({number, std::move(copy)});
            }
        }
    }
    return image;
}

void Region::restore(const RegionImage& image)
{
    for (const RegionImage::Page& page : image.pages_) {
        u8* target = data_ + page.number * RegionImage::pageSize;
        if (page.bytes)
            std::memcpy(target, page.bytes->data(), RegionImage::pageSize);
        else if (!isZeroPage(target)) // writing would commit a page that may never have been touched
            std::memset(target, 0, RegionImage::pageSize);
    }
}

} // namespace glass
