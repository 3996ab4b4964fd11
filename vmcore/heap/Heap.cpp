#include "heap/Heap.h"

#include "heap/Allocator.h"
#include "heap/CollectionPolicy.h"
#include "heap/Resizing.h"
#include "heap/Tlabs.h"
#include "heap/Walk.h"

#include <utility>

namespace glass {

Heap::Heap(const HeapOptions& options, const ShapeTable& shapes, Roots& roots, const EventBus& events)
    : options_(options), sizes_(options), shapes_(shapes), roots_(roots), events_(events), region_(Objects::regionSize),
      objects_(region_.data())
{
    // A gap before each space keeps null out of Eden, and takes what a fast copy or clear writes past the space before.
    u32 next = 0;
    const auto reserve = [&](u32 size) {
        const u32 bottom = next + HeapSizes::granule;
        next = bottom + size;
        return Space{bottom, bottom, bottom};
    };
    // Survivors are rounded down, so Eden can be up to two granules larger in a slightly smaller young generation.
    state_.eden = reserve(sizes_.edenFor(sizes_.maxYoung) + 2 * HeapSizes::granule);
    state_.from = reserve(sizes_.survivorFor(sizes_.maxYoung));
    const bool copying = options.collector == Collector::Copying;
    if (!copying)
        state_.to = reserve(sizes_.survivorFor(sizes_.maxYoung));
    state_.youngEnd = next;
    state_.old = reserve(sizes_.maxOld);
    if (copying)
        state_.to = reserve(sizes_.maxOld);
    state_.runtimeBottom = state_.runtime.top = reserve(runtimeSpaceLimit).bottom;

    setYoungSize(state_, sizes_, sizes_.initialYoung);
    state_.old.end += sizes_.initialOld;
    if (copying)
        state_.to.end += sizes_.initialOld;
    state_.runtime.end = state_.runtimeBottom + runtimeSpaceStep;
    state_.oldIndexedTo = state_.old.bottom;
    state_.runtimeIndexedTo = state_.runtimeBottom;
    state_.tenuringThreshold = u8(options.maxTenuringThreshold);
    state_.allocatingThreads = {.mean = 1, .samples = 1};
}

Ref Heap::allocate(const Allocation& request, Tlab& buffer)
{
    return Allocator(*this, request, buffer).allocate();
}

Ref Heap::allocateWithoutCollecting(const Allocation& request, Tlab& buffer)
{
    return Allocator(*this, request, buffer).allocateWithoutCollecting();
}

void Heap::collectIfDue()
{
    if (state_.runtimeSpaceGrown)
        collect(CollectionKind::Full, CollectionCause::RuntimeSpace);
    else if (state_.edenOverflowed)
        collect(CollectionKind::Young, CollectionCause::AllocationFailure);
}

void Heap::collect(CollectionKind kind, CollectionCause cause)
{
    if (cause == CollectionCause::SystemGc && options_.disableExplicitGc)
        return;
    if (cause == CollectionCause::Stress)
        verify();
    CollectionPolicy policy(*this, cause);
    if (kind == CollectionKind::Young)
        policy.collectToFit(0);
    else
        policy.collectFull();
    if (cause == CollectionCause::Stress)
        verify();
}

void Heap::retire(Tlab& tlab)
{
    Tlabs(modelOf(*this), state_).retire(tlab);
}

void Heap::startTlab(Tlab& tlab)
{
    if (Tlabs::areUsed(options_) && tlab.start == 0)
        Tlabs(modelOf(*this), state_).refill(tlab, 0);
}

Ref Heap::takePendingReferences()
{
    return std::exchange(state_.pendingReferences, Ref::Null);
}

// One survivor space is always idle, so the figures leave it out.
u64 Heap::totalMemory() const
{
    return capacity().total();
}

u64 Heap::freeMemory() const
{
    return capacity().total() - used().total();
}

u64 Heap::maxMemory() const
{
    return u64{sizes_.maxOld} + sizes_.maxYoung - sizes_.survivorFor(sizes_.maxYoung);
}

GenerationSizes Heap::used() const
{
    return {state_.eden.used(), state_.from.used(), state_.oldInUse()};
}

GenerationSizes Heap::capacity() const
{
    return {state_.eden.capacity(), state_.from.capacity(), state_.old.capacity()};
}

u32 Heap::desiredSurvivorSize() const
{
    return u32(u64{state_.to.capacity()} / objectAlignment * options_.targetSurvivorRatio / 100 * objectAlignment);
}

SpaceKind Heap::spaceOf(Ref object) const
{
    if (isYoung(object))
        return raw(object) < std::min(state_.from.bottom, state_.to.bottom) ? SpaceKind::Eden : SpaceKind::Survivor;
    return raw(object) < state_.runtimeBottom ? SpaceKind::Old : SpaceKind::Runtime;
}

bool Heap::contains(Ref object) const
{
    return std::ranges::any_of(spacesOf(*this), [&](const Space& space) { return space.contains(object); });
}

u32 Heap::sizeOf(Ref object) const
{
    return modelOf(*this).sizeOf(object);
}

} // namespace glass
