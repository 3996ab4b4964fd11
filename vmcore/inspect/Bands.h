// A stretch of memory as a bounded number of bands, each named for what mostly fills it.
#pragma once

#include "base/Types.h"

#include <algorithm>
#include <array>
#include <vector>

namespace glass {

struct Band {
    enum class Content : u8 { Unused, Library, Garbage, Live }; // Unused: holes, and the rest of each TLAB
    Content content;
    u32 begin; // addresses
    u32 end;
};

class BandMaker {
public:
    BandMaker(u32 begin, u32 end, u32 binCount)
        : begin_(begin), end_(end), binSize_(alignUp((end - begin) / binCount + 1, 8)), bins_(binCount),
          binBegin_(begin)
    {
    }

    u32 binSize() const { return binSize_; }

    // What lies outside the stretch is left out.
    void add(u32 begin, u32 end, Band::Content content)
    {
        for (begin = std::max(begin, begin_), end = std::min(end, end_); begin < end;) {
            if (begin - binBegin_ >= binSize_) {
                bin_ = (begin - begin_) / binSize_;
                binBegin_ = begin_ + bin_ * binSize_;
            }
            const u32 part = std::min(end, binBegin_ + binSize_) - begin;
            bins_[bin_][raw(content)] += part;
            begin += part;
        }
    }

    // Up to `top`. A bin counts as unused only if it is empty, so that the smallest object shows.
    std::vector<Band> bandsBelow(u32 top) const
    {
        std::vector<Band> bands;
        top = std::min(top, end_);
        for (u32 bin = 0, begin = begin_; begin < top; ++bin, begin += binSize_) {
            const auto content = Band::Content(std::ranges::max_element(bins_[bin]) - bins_[bin].begin());
            if (bands.empty() || bands.back().content != content)
                bands.push_back({content, begin, 0});
            bands.back().end = std::min(begin + binSize_, top);
        }
        return bands;
    }

private:
    u32 begin_;
    u32 end_;
    u32 binSize_;
    std::vector<std::array<u32, 4>> bins_; // bytes, by content
    u32 bin_ = 0;
    u32 binBegin_;
};

} // namespace glass
