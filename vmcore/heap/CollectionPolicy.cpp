#include "heap/CollectionPolicy.h"

#include "heap/FullCollector.h"
#include "heap/Resizing.h"
#include "heap/SemispaceCollector.h"
#include "heap/Tlabs.h"
#include "heap/Walk.h"
#include "heap/YoungCollector.h"

#include <cmath>

namespace glass {
namespace {

constexpr u32 promotedWeight = 10;    // AdaptiveSizePolicyWeight
constexpr u32 nearlyFull = 10000;     // bytes free in old
constexpr u32 deadSpacePercent = 5;   // MarkSweepDeadRatio
constexpr u32 alwaysCompactCount = 4; // MarkSweepAlwaysCompactCount
constexpr size_t historyLimit = 256;

// A full history drops every other record, so it keeps covering the whole run.
void append(std::vector<CollectionRecord>& history, const CollectionRecord& record)
{
    if (history.size() == historyLimit) {
        for (size_t index = 0; index < historyLimit / 2; ++index)
            history[index] = history[2 * index + 1];
        history.resize(historyLimit / 2);
    }
    history.push_back(record);
}

} // namespace

void CollectionPolicy::collectToFit(u64 size)
{
    beginPause();
    if (!state_.hasGenerations() || state_.youngCollectionFailed || !youngCollectionMakesRoomFor(size))
        runFull(false);
    endPause();
}

void CollectionPolicy::collectFull()
{
    beginPause();
    runFull(false);
    endPause();
}

void CollectionPolicy::collectAsLastResort()
{
    beginPause();
    runFull(true);
    endPause();
}

void CollectionPolicy::beginPause()
{
    Tlabs(modelOf(heap_), state_).retireForCollection(heap_.roots_.tlabs());
    oldCapacityBeforePause_ = state_.old.capacity();
    state_.edenOverflowed = false;
}

void CollectionPolicy::endPause()
{
    Tlabs(modelOf(heap_), state_).resizeAfterCollection(heap_.roots_.tlabs());
}

bool CollectionPolicy::youngCollectionMakesRoomFor(u64 size)
{
    begin(CollectionKind::Young, false);
    const u32 oldUsedBefore = state_.old.used();
    const Collection collection = prepare(false);
    const CollectionOutcome outcome =
        isPromotionSafe() ? YoungCollector(collection, heap_.sizes_.maxOld, current_.maxThreshold).collect()
                          : CollectionOutcome::Declined;
    recordPromoted(state_.old.used() - oldUsedBefore);
    if (outcome == CollectionOutcome::Completed)
        adjustTenuringThreshold();

    const bool enough = outcome == CollectionOutcome::Completed && size <= state_.eden.free() &&
                        state_.old.free() >= nearlyFull && state_.old.capacity() == oldCapacityBeforePause_;
    if (enough)
        resizeYoungGeneration();
    ++state_.youngCollections;
    end(outcome, !enough);
    return enough;
}

void CollectionPolicy::runFull(bool lastResort)
{
    begin(CollectionKind::Full, lastResort);
    ++state_.fullCollections;
    collectWholeHeap(lastResort);

    resizeOld(state_, heap_.sizes_, oldCapacityBeforePause_);
    matchIdleHalf(state_);
    resizeYoungGeneration();
    state_.runtime.end =
        state_.runtimeBottom + std::min(state_.runtimeSpace().used() + Heap::runtimeSpaceStep, Heap::runtimeSpaceLimit);
    state_.runtimeSpaceGrown = false;
    state_.ages = {};
    state_.usedAfterFullCollection = heap_.totalMemory() - heap_.freeMemory();
    state_.youngCollectionFailed = state_.allocateInSurvivor = !state_.eden.isEmpty() && !isPromotionSafe();
    end(CollectionOutcome::Completed, false);
}

void CollectionPolicy::collectWholeHeap(bool lastResort)
{
    const Collection collection = prepare(lastResort);
    const Collector collector = heap_.options_.collector;
    if (collector == Collector::Copying && cause_ != CollectionCause::RuntimeSpace)
        return SemispaceCollector(collection).collect();

    const bool leavesHoles =
        collector == Collector::Serial && !lastResort && state_.fullCollections % alwaysCompactCount != 0;
    const u32 deadSpace = leavesHoles ? u32(u64{state_.old.capacity()} * deadSpacePercent / 100) : 0;
    FullCollector(collection, {collector == Collector::MarkSweep, deadSpace}).collect();
}

// The promotion guarantee: old must have room for all that is young, or at least for what is usually promoted.
bool CollectionPolicy::isPromotionSafe() const
{
    const u32 available = heap_.sizes_.maxOld - state_.old.used();
    const u64 usual = state_.usuallyPromoted();
    return state_.to.isEmpty() && (available >= usual || available >= state_.eden.used() + state_.from.used());
}

void CollectionPolicy::recordPromoted(u32 bytes)
{
    WeightedAverage& promoted = state_.promoted;
    promoted.sample(float(bytes), promotedWeight);
    if (bytes != 0)
        state_.promotedDeviation =
            promoted.blend(state_.promotedDeviation, std::fabs(float(bytes) - promoted.mean), promotedWeight);
}

// The next threshold is the first age at which the survivors of that age and younger pass their target size.
void CollectionPolicy::adjustTenuringThreshold()
{
    u32 age = 1;
    for (u64 total = 0; age < state_.ages.size(); ++age) {
        total += state_.ages[age];
        if (total > heap_.desiredSurvivorSize())
            break;
    }
    state_.tenuringThreshold = u8(std::min(age, heap_.options_.maxTenuringThreshold));
}

void CollectionPolicy::resizeYoungGeneration()
{
    resizeYoung(state_, heap_.sizes_, heap_.options_.newRatio, heap_.roots_.nonDaemonThreadCount());
}

Collection CollectionPolicy::prepare(bool clearsSoftReferences) const
{
    SoftReferencePolicy softPolicy{state_.softReferenceClock};
    if (!clearsSoftReferences) {
        const u64 free = u64{heap_.sizes_.maxYoung} + heap_.sizes_.maxOld - state_.usedAfterFullCollection;
        softPolicy.maxIdle = i64(free / MiB * heap_.options_.softRefLruPolicyMsPerMb);
    }
    return {modelOf(heap_), state_, heap_.roots_, heap_.events_, softPolicy};
}

CollectionBoundary CollectionPolicy::describe(CollectionBoundary::Phase phase) const
{
    CollectionBoundary boundary = current_;
    boundary.phase = phase;
    boundary.threshold = state_.tenuringThreshold;
    boundary.used = heap_.used();
    boundary.capacity = heap_.capacity();
    boundary.desiredSurvivorSize = heap_.desiredSurvivorSize();
    boundary.ages = state_.ages;
    return boundary;
}

void CollectionPolicy::begin(CollectionKind kind, bool clearsSoftReferences)
{
    current_ = {.kind = kind,
                .cause = cause_,
                .number = state_.youngCollections + state_.fullCollections,
                .maxThreshold = u8(heap_.options_.maxTenuringThreshold),
                .clearsSoftReferences = clearsSoftReferences};
    current_ = describe(CollectionBoundary::Phase::Begin);
    heap_.events_.send(current_);
}

void CollectionPolicy::end(CollectionOutcome outcome, bool fullCollectionFollows)
{
    if (outcome != CollectionOutcome::Declined) {
        state_.softReferenceClock = heap_.roots_.uptimeMillis();
        heap_.roots_.setSoftReferenceClock(state_.softReferenceClock);
    }
    CollectionBoundary boundary = describe(CollectionBoundary::Phase::End);
    boundary.outcome = outcome;
    boundary.fullCollectionFollows = fullCollectionFollows;
    append(state_.history.edit(), {heap_.roots_.currentStep(), current_.used, boundary});
    heap_.events_.send(boundary);
}

} // namespace glass
