#include "heap/Tlabs.h"

#include <cmath>

namespace glass {
namespace {

constexpr u32 targetRefills = 50;
constexpr u32 minSize = 2 * KiB + minObjectSize;
constexpr u32 wasteFraction = 64;  // TLABRefillWasteFraction
constexpr u32 wasteIncrement = 32; // TLABWasteIncrement, so that a buffer is given up in the end
constexpr u32 sampleWeight = 35;   // TLABAllocationWeight

u32 wholeWords(u32 bytes)
{
    return bytes / objectAlignment * objectAlignment;
}

void setDesiredSize(Tlab& tlab, u32 size)
{
    tlab.desiredSize = std::max(wholeWords(size), minSize);
    tlab.wasteLimit = wholeWords(tlab.desiredSize / wasteFraction);
}

} // namespace

void Tlabs::chooseFirstSize(Tlab& tlab) const
{
    const auto threads = u32(std::max(std::lround(state_.allocatingThreads.mean), 1L));
    setDesiredSize(tlab, state_.birthSpace().capacity() / (threads * targetRefills));
    tlab.shareOfEden.sample(float(tlab.desiredSize) * targetRefills / float(state_.birthSpace().capacity()),
                            sampleWeight);
}

bool Tlabs::refill(Tlab& tlab, u64 size) const
{
    if (tlab.desiredSize == 0)
        chooseFirstSize(tlab);
    if (tlab.end - tlab.top > tlab.wasteLimit) {
        tlab.wasteLimit += wasteIncrement;
        return false;
    }

    retire(tlab);
    const u64 newSize = std::min<u64>(state_.birthSpace().free(), tlab.desiredSize + size);
    if (newSize < std::max<u64>(size + minObjectSize, minSize))
        return false;
    tlab.start = tlab.top = raw(state_.birthSpace().take(newSize));
    tlab.end = tlab.start + u32(newSize) - minObjectSize;
    setDesiredSize(tlab, tlab.desiredSize);
    return true;
}

void Tlabs::retire(Tlab& tlab) const
{
    if (tlab.start == 0)
        return;
    model_.fill(tlab.top, hardEnd(tlab));
    tlab.allocatedSinceCollection += tlab.top - tlab.start;
    tlab.start = tlab.top = tlab.end = 0;
}

void Tlabs::retireForCollection(std::span<Tlab* const> tlabs) const
{
    // A collection that comes early, as System.gc() may, says little about the threads' shares.
    const bool representative = state_.birthSpace().used() > state_.birthSpace().capacity() / 2;
    u32 allocating = 0;
    for (Tlab* tlab : tlabs) {
        retire(*tlab);
        if (tlab->allocatedSinceCollection == 0)
            continue;
        ++allocating;
        if (representative) {
            const float share = float(tlab->allocatedSinceCollection) / float(state_.birthSpace().used());
            tlab->shareOfEden.sample(std::min(share, 1.0F), sampleWeight);
        }
        tlab->allocatedSinceCollection = 0;
    }
    if (allocating > 0)
        state_.allocatingThreads.sample(float(allocating), sampleWeight);
}

void Tlabs::resizeAfterCollection(std::span<Tlab* const> tlabs) const
{
    for (Tlab* tlab : tlabs)
        if (tlab->desiredSize != 0)
            setDesiredSize(*tlab, u32(tlab->shareOfEden.mean * float(state_.birthSpace().capacity())) / targetRefills);
}

} // namespace glass
