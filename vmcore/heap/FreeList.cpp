#include "heap/FreeList.h"

#include "heap/Object.h"

#include <algorithm>

namespace glass {

void FreeList::add(Hole hole)
{
    holes_.edit().push_back(hole);
    bytes_ += hole.size();
}

FreeList::Hole FreeList::take(u64 size)
{
    const std::vector<Hole>& holes = *holes_;
    const auto fits = [&](u32 index) {
        return holes[index].size() == size || holes[index].size() >= size + minObjectSize;
    };
    const u64 words = std::min<u64>(size / objectAlignment, firstCandidate_.size() - 1);
    const bool shared = words == firstCandidate_.size() - 1;

    u32& first = firstCandidate_[words];
    while (first < holes.size() && (shared ? holes[first].size() < words * objectAlignment : !fits(first)))
        ++first;
    for (u32 index = first; index < holes.size(); ++index) {
        if (fits(index)) {
            const Hole hole = holes[index];
            holes_.edit()[index].begin += u32(size);
            bytes_ -= u32(size);
            return hole;
        }
    }
    return {};
}

} // namespace glass
