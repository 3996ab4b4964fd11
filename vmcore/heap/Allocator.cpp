#include "heap/Allocator.h"

#include "events/Observer.h"
#include "heap/CollectionPolicy.h"
#include "heap/Resizing.h"
#include "heap/Tlabs.h"
#include "heap/Walk.h"

namespace glass {
namespace {

u64 sizeFor(const Allocation& request, const ObjectModel& model)
{
    const Shape& shape = model.shape(request.type);
    if (shape.isArray())
        return arraySize(sizeOf(shape.elementType), request.length);
    return std::max(shape.instanceSize,
                    request.mirrored == ClassId::None ? 0 : model.shape(request.mirrored).mirrorSize);
}

} // namespace

Allocator::Allocator(Heap& heap, const Allocation& request, Tlab& buffer)
    : heap_(heap), state_(heap.state_), request_(request), buffer_(buffer), size_(sizeFor(request, modelOf(heap))),
      tlabFree_(buffer.end - buffer.top), tlabWasteLimit_(buffer.wasteLimit)
{
}

Ref Allocator::allocate()
{
    if (const Ref object = fromFreeSpace(); object != Ref::Null)
        return object;
    return isForRuntimeSpace() ? afterCollectingRuntimeSpace() : afterCollecting();
}

Ref Allocator::allocateWithoutCollecting()
{
    if (const Ref object = fromFreeSpace(); object != Ref::Null)
        return object;
    if (!isForRuntimeSpace()) {
        if (const Ref object = isPretenured() || isTooLargeForEden() ? fromGrownOld() : Ref::Null; object != Ref::Null)
            return object;
        state_.edenOverflowed = true;
        if (const Ref object = fromRuntimeSpace(); object != Ref::Null)
            return object;
    }
    state_.runtimeSpaceGrown = true;
    return fromGrownRuntimeSpace();
}

// Old is tried ahead of a collection only for an object that Eden could never hold, or when the heap is tight.
Ref Allocator::fromFreeSpace()
{
    if (isForRuntimeSpace())
        return fromRuntimeSpace();
    if (const Ref object = fromTlab(); object != Ref::Null)
        return object;
    return fromGenerations(!isTooLargeForEden() && !state_.youngCollectionFailed);
}

// HotSpot's whole sequence before an OutOfMemoryError: collect, grow, then collect again and clear soft references.
Ref Allocator::afterCollecting()
{
    CollectionPolicy policy(heap_, CollectionCause::AllocationFailure);
    if (isPretenured())
        policy.collectFull();
    else
        policy.collectToFit(size_);
    if (const Ref object = fromGenerations(false); object != Ref::Null)
        return object;
    if (const Ref object = fromGrownOld(); object != Ref::Null)
        return object;
    policy.collectAsLastResort();
    return fromGenerations(false);
}

Ref Allocator::afterCollectingRuntimeSpace()
{
    CollectionPolicy policy(heap_, CollectionCause::RuntimeSpace);
    policy.collectFull();
    if (const Ref object = fromGrownRuntimeSpace(); object != Ref::Null)
        return object;
    policy.collectAsLastResort();
    return fromGrownRuntimeSpace();
}

// As in HotSpot, this path never looks at PretenureSizeThreshold.
Ref Allocator::fromTlab()
{
    if (!Tlabs::areUsed(heap_.options_))
        return Ref::Null;
    if (const Ref object = bump(buffer_, AllocationPath::Tlab); object != Ref::Null)
        return object;
    return Tlabs(modelOf(heap_), state_).refill(buffer_, size_) ? bump(buffer_, AllocationPath::NewTlab) : Ref::Null;
}

bool Allocator::isPretenured() const
{
    const u64 threshold = heap_.options_.pretenureSizeThreshold / objectAlignment * objectAlignment;
    return state_.hasGenerations() && threshold != 0 && size_ >= threshold;
}

Ref Allocator::fromGenerations(bool youngOnly)
{
    if (isPretenured() || !state_.hasGenerations())
        return fromOld();
    Ref object = take(state_.eden, AllocationPath::Shared);
    if (object == Ref::Null && state_.allocateInSurvivor)
        object = take(state_.from, AllocationPath::Shared);
    return object != Ref::Null || youngOnly ? object : fromOld();
}

Ref Allocator::fromOld()
{
    if (heap_.options_.collector == Collector::MarkSweep)
        return fromFreeList();
    const AllocationPath tenuring = isPretenured() ? AllocationPath::Pretenured : AllocationPath::TooLarge;
    return take(state_.old, state_.hasGenerations() ? tenuring : AllocationPath::Shared);
}

// The last hole is all that lies above the top.
Ref Allocator::fromFreeList()
{
    const FreeList::Hole hole = state_.holes.take(size_);
    if (hole.size() == 0)
        return take(state_.old, AllocationPath::FreeList);

    // Initializing clears a little past the object, where this time a neighbour may live.
    const ObjectModel model = modelOf(heap_);
    const Ref next{hole.begin + u32(size_)};
    const auto neighbour = model.get<std::array<u8, minObjectSize>>(next, 0);
    model.initialize(Ref(hole.begin), request_.type, u32(size_), request_.length, request_.owner);
    model.put(next, 0, neighbour);
    if (raw(next) != hole.end)
        model.fill(raw(next), hole.end);
    return finish(Ref(hole.begin), AllocationPath::FreeList);
}

Ref Allocator::fromGrownOld()
{
    growOldFor(state_.old, size_, heap_.sizes_.maxOld);
    matchIdleHalf(state_);
    return fromOld();
}

Ref Allocator::fromRuntimeSpace()
{
    return bump(state_.runtime, AllocationPath::Shared);
}

Ref Allocator::fromGrownRuntimeSpace()
{
    const u64 needed = state_.runtime.top + size_;
    if (needed <= u64{state_.runtimeBottom} + Heap::runtimeSpaceLimit)
        state_.runtime.end = std::max(state_.runtime.end, u32(needed));
    return fromRuntimeSpace();
}

Ref Allocator::bump(Tlab& buffer, AllocationPath path) const
{
    const Ref object = heap_.objects_.bump(buffer, request_.type, size_, request_.length, request_.owner);
    return object == Ref::Null ? object : finish(object, path);
}

Ref Allocator::take(Space& space, AllocationPath path) const
{
    const Ref memory = space.take(size_);
    if (memory == Ref::Null)
        return memory;
    buffer_.allocatedSinceCollection += size_;
    return finish(heap_.objects_.initialize(memory, request_.type, u32(size_), request_.length, request_.owner), path);
}

Ref Allocator::finish(Ref object, AllocationPath path) const
{
    if (request_.mirrored != ClassId::None)
        heap_.objects_.put(object, state_.offsets.mirroredClass, request_.mirrored);
    if (heap_.events_.wants<ObjectAllocated>(request_.owner)) [[unlikely]]
        heap_.events_.send(ObjectAllocated{heap_.objects_.idOf(object), request_.type, u32(size_),
                                           heap_.spaceOf(object), path, object, tlabFree_, tlabWasteLimit_});
    return object;
}

} // namespace glass
