#include "base/PageImage.h"

#include <algorithm>
#include <bit>

namespace glass {

namespace {

// One word of a patch's map stands for a group of words, which are compared at once.
constexpr u64 groupWords = 32;
constexpr u64 groupSize = groupWords * sizeof(u32);
constexpr u64 groupCount = PageImage::size / groupSize;
// Patches to one copy grow with time. Past a quarter of the page, a fresh copy soon pays for itself.
constexpr u64 mostChangedWords = groupCount * groupWords / 4;

u32 differingWords(const u8* one, const u8* other)
{
    using Words = u32 __attribute__((ext_vector_type(groupWords)));
    using Bits = bool __attribute__((ext_vector_type(groupWords)));
    Words these;
    Words those;
    std::memcpy(&these, one, groupSize);
    std::memcpy(&those, other, groupSize);
    const Bits bits = __builtin_convertvector(these != those, Bits);
    return loadAt<u32>(reinterpret_cast<const u8*>(&bits));
}

// Calls `visit` with the offset of each word that a map names, in order.
template <typename Visit>
void forEachChange(const u32* map, Visit visit)
{
    for (u64 group = 0; group < groupCount; ++group)
        for (u32 bits = map[group]; bits != 0; bits &= bits - 1)
            visit(group * groupSize + std::countr_zero(bits) * sizeof(u32));
}

// Empty if too much differs.
std::vector<u32> patchFrom(const u8* copy, const u8* page)
{
    std::array<u32, groupCount> map;
    u64 changed = 0;
    for (u64 group = 0; group < groupCount; ++group) {
        map[group] = differingWords(copy + group * groupSize, page + group * groupSize);
        changed += std::popcount(map[group]);
        if (changed > mostChangedWords)
            return {};
    }
    std::vector<u32> patch(groupCount + changed);
    u32* word = std::ranges::copy(map, patch.data()).out;
    forEachChange(map.data(), [&](u64 offset) { *word++ = loadAt<u32>(page + offset); });
    return patch;
}

} // namespace

PageImage::PageImage(const u8* page, const PageImage* earlier)
    : patch_(earlier ? patchFrom(earlier->copy_->data(), page) : std::vector<u32>())
{
    if (earlier && !patch_.empty()) {
        copy_ = earlier->copy_;
        return;
    }
    auto copy = std::make_shared_for_overwrite<std::array<u8, size>>();
    std::memcpy(copy->data(), page, size);
    copy_ = std::move(copy);
}

bool PageImage::equals(const u8* page) const
{
    if (patch_.empty())
        return std::memcmp(copy_->data(), page, size) == 0;
    for (u64 group = 0; group < groupCount; ++group)
        if (differingWords(copy_->data() + group * groupSize, page + group * groupSize) != patch_[group])
            return false;
    const u32* word = patch_.data() + groupCount;
    u32 difference = 0;
    forEachChange(patch_.data(), [&](u64 offset) { difference |= *word++ ^ loadAt<u32>(page + offset); });
    return difference == 0;
}

void PageImage::copyTo(u8* page) const
{
    std::memcpy(page, copy_->data(), size);
    if (patch_.empty())
        return;
    const u32* word = patch_.data() + groupCount;
    forEachChange(patch_.data(), [&](u64 offset) { storeAt(page + offset, *word++); });
}

u64 PageImage::bytesNotIn(const PageImage* other) const
{
    if (other == this)
        return 0;
    return sizeof(PageImage) + patch_.size() * sizeof(u32) + (other && other->copy_ == copy_ ? 0 : size);
}

} // namespace glass
