// What one page of memory held at some time. It is either a whole copy, or a patch to an earlier page's whole copy.
//
// A program that updates objects all over its heap changes every page between two checkpoints, but only a few words of
// each. A patch is never to another patch, so any image can be dropped and reading one is a copy and a single pass.
#pragma once

#include "base/Region.h"

namespace glass {

class PageImage {
public:
    static constexpr u64 size = RegionImage::pageSize;

    // Of `page`, as a patch to the copy that `earlier` is based on if there is one and that saves enough.
    PageImage(const u8* page, const PageImage* earlier);

    bool equals(const u8* page) const;
    void copyTo(u8* page) const;
    // The memory that it holds and `other`, if there is one, does not share.
    u64 bytesNotIn(const PageImage* other) const;

private:
    std::shared_ptr<const std::array<u8, size>> copy_;
    // Empty for a whole copy. Else a bit for each word of the page, set if it differs; and then those words.
    std::vector<u32> patch_;
};

} // namespace glass
