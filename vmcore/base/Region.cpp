#include "base/Region.h"

#include "base/Check.h"
#include "base/PageImage.h"
#include "base/WriteWatch.h"

#include <cerrno>
#include <fmt/core.h>
#include <map>
#include <optional>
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
        if (page.bytes)
            bytes += page.bytes->bytesNotIn(twin ? twin->bytes.get() : nullptr);
    }
    return bytes;
}

namespace {

bool isZeroPage(const u8* page)
{
    return page[0] == 0 && std::memcmp(page, page + 1, RegionImage::pageSize - 1) == 0;
}

} // namespace

// Remembers which pages are known to hold the same bytes as a page of some image, so that neither a capture nor a
// restore need read them. Most of a large heap is like that, most of the time.
//
// The first write to a watched page costs more than copying it would. So a page is watched only once it has been seen
// to stay the same, and each time that it is written after all, it has to stay the same for longer. Eden soon drops
// out. A page that a restore finds unchanged is watched at once, since a user who steps back will step back again.
class Region::Likeness {
public:
    using Bytes = std::shared_ptr<const PageImage>;
    static constexpr u64 pageSize = RegionImage::pageSize;

    enum class Occasion : u8 { Capture, Restore };

    explicit Likeness(std::span<u8> memory) : memory_(memory) {}

    // Forgets the pages that have been written. A capture or a restore starts with this.
    void refresh()
    {
        for (auto first = pages_.begin(); first != pages_.end();) {
            auto last = first;
            u64 count = 0;
            for (; last != pages_.end() && last->second.twin && last->first == first->first + count; ++last)
                ++count;
            if (count == 0) {
                ++first;
                continue;
            }
            for (const bool isUnwritten : watch_->unwritten(first->first * pageSize, pageSize, count)) {
                Page& page = first++->second;
                if (!isUnwritten)
                    page = {.patience = std::min(page.patience * patienceGrowth, mostPatience)};
            }
        }
    }

    // Whether the page holds these bytes. It is read only if that is not known.
    bool holds(u64 number, const Bytes& bytes, Occasion occasion)
    {
        Page& page = pages_[number];
        if (page.twin == bytes)
            return true;
        if (!bytes->equals(memory_.data() + number * pageSize)) {
            page.calm = 0;
            return false;
        }
        if (page.twin)
            page.twin = bytes;
        else if (++page.calm >= page.patience || occasion == Occasion::Restore)
            toWatch_.push_back({number, bytes});
        return true;
    }

    void noteRestored(u64 number) { pages_[number].twin.reset(); }

    // Starts watching the pages that have stayed the same. A capture or a restore ends with this.
    void settle()
    {
        if (!watch_ && toWatch_.size() >= fewestPages)
            watch_.emplace(memory_);
        for (std::span<const RegionImage::Page> rest = toWatch_; watch_ && !rest.empty();) {
            size_t count = 1;
            while (count < rest.size() && rest[count].number == rest[0].number + count)
                ++count;
            if (watch_->mark(rest[0].number * pageSize, count * pageSize))
                for (const RegionImage::Page& page : rest.first(count))
                    pages_[page.number].twin = page.bytes;
            rest = rest.subspan(count);
        }
        toWatch_.clear();
    }

private:
    static constexpr u32 patienceGrowth = 8;
    static constexpr u32 mostPatience = 512;
    // Less than 4 MB is compared in a fraction of a millisecond.
    static constexpr size_t fewestPages = 256;

    struct Page {
        Bytes twin;       // while it is watched
        u32 calm = 0;     // how often in a row it has been seen unchanged
        u32 patience = 1; // and how often that must be
    };

    std::span<u8> memory_;
    std::optional<WriteWatch> watch_;
    std::map<u64, Page> pages_;
    std::vector<RegionImage::Page> toWatch_; // ascending
};

Region::Region(u64 size) : size_(alignUp(size, RegionImage::pageSize))
{
    void* memory = mmap(nullptr, size_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED)
        throw InputError(fmt::format("cannot reserve {} MB of address space: {}", size_ / MiB, std::strerror(errno)));
    data_ = static_cast<u8*>(memory);
    likeness_ = std::make_unique<Likeness>(std::span(data_, size_));
}

Region::~Region()
{
    munmap(data_, size_);
}

RegionImage Region::capture(std::span<const ByteRange> used, const RegionImage* neighbour) const
{
    constexpr u64 pageSize = RegionImage::pageSize;
    likeness_->refresh();
    RegionImage image;
    RegionImage::Cursor neighbours(neighbour);
    u64 number = 0;
    for (const ByteRange range : used) {
        if (range.begin == range.end)
            continue;
        for (number = std::max(number, range.begin / pageSize); number * pageSize < range.end; ++number) {
            const u8* page = data_ + number * pageSize;
            const RegionImage::Page* twin = neighbours.find(number);
            if (twin && twin->bytes && likeness_->holds(number, twin->bytes, Likeness::Occasion::Capture)) {
                image.pages_.push_back(*twin);
            } else if (isZeroPage(page)) {
                image.pages_.push_back({number, nullptr});
            } else {
                image.pages_.push_back({number, std::make_shared<PageImage>(page, twin ? twin->bytes.get() : nullptr)});
            }
        }
    }
    likeness_->settle();
    return image;
}

void Region::restore(const RegionImage& image)
{
    likeness_->refresh();
    for (const RegionImage::Page& page : image.pages_) {
        u8* target = data_ + page.number * RegionImage::pageSize;
        // Writing zeros over zeros would commit a page that may never have been touched.
        if (page.bytes ? likeness_->holds(page.number, page.bytes, Likeness::Occasion::Restore) : isZeroPage(target))
            continue;
        if (page.bytes)
            page.bytes->copyTo(target);
        else
            std::memset(target, 0, RegionImage::pageSize);
        likeness_->noteRestored(page.number);
    }
    likeness_->settle();
}

} // namespace glass
