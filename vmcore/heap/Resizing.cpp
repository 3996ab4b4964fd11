#include "heap/Resizing.h"

#include <algorithm>
#include <utility>

namespace glass {
namespace {

constexpr u64 pageSize = 4 * KiB;
constexpr u64 smallestChange = 192 * KiB; // MinHeapDeltaBytes
constexpr u64 minFreePercent = 40;        // MinHeapFreeRatio
constexpr u64 maxFreePercent = 70;        // MaxHeapFreeRatio
constexpr u64 youngBytesPerThread = 5320; // NewSizeThreadIncrease

void grow(Space& space, u64 bytes, u32 maxSize)
{
    space.end = space.bottom + u32(std::min<u64>(space.capacity() + alignUp(bytes, pageSize), maxSize));
}

} // namespace

void growOldFor(Space& old, u64 size, u32 maxSize)
{
    grow(old, std::max(size, smallestChange), maxSize);
}

void resizeOld(HeapState& state, const HeapSizes& sizes, u32 capacityBefore)
{
    Space& old = state.old;
    const auto capacityLeavingFree = [&](u64 percent) {
        return std::max<u64>(std::max<u64>(u64{state.oldInUse()} * 100 / (100 - percent), old.used()),
                             sizes.initialOld);
    };
    const u64 least = capacityLeavingFree(minFreePercent);
    const u64 most = capacityLeavingFree(maxFreePercent);
    const u32 shrinkPercent = std::exchange(state.shrinkPercent, 0);

    if (old.capacity() < least) {
        if (least - old.capacity() >= smallestChange)
            grow(old, least - old.capacity(), sizes.maxOld);
        return;
    }

    // The excess goes by 0, 10, 40, then 100%, so that a System.gc() between two phases does not undo the growth.
    u64 excess = 0;
    if (old.capacity() > most) {
        excess = (old.capacity() - most) / 100 * shrinkPercent;
        state.shrinkPercent = std::clamp(shrinkPercent * 4, 10U, 100U);
    }
    // What was added only to promote objects during this pause is given back.
    if (old.capacity() > capacityBefore)
        excess = std::max(excess, old.capacity() - std::max<u64>(capacityBefore, least));
    if (excess >= smallestChange)
        old.end -= u32(excess / pageSize * pageSize);
}

void matchIdleHalf(HeapState& state)
{
    if (state.to.bottom > state.youngEnd)
        state.to.end = state.to.bottom + state.old.capacity();
}

void resizeYoung(HeapState& state, const HeapSizes& sizes, u32 newRatio, u32 nonDaemonThreads)
{
    if (!state.hasGenerations() || !state.from.isEmpty() || !state.to.isEmpty())
        return;
    const u64 wanted = state.old.capacity() / newRatio + nonDaemonThreads * youngBytesPerThread;
    const auto size = u32(std::clamp<u64>(alignUp(wanted, HeapSizes::granule), sizes.initialYoung, sizes.maxYoung));
    const u32 current = state.eden.capacity() + 2 * state.from.capacity();
    if ((size > current && sizes.edenFor(size) >= state.eden.used()) || state.eden.isEmpty())
        setYoungSize(state, sizes, size);
}

void setYoungSize(HeapState& state, const HeapSizes& sizes, u32 size)
{
    state.eden.end = state.eden.bottom + sizes.edenFor(size);
    state.from.end = state.from.bottom + sizes.survivorFor(size);
    state.to.end = state.to.bottom + sizes.survivorFor(size);
}

} // namespace glass
