#include "ui/heap/Storyboard.h"

namespace glass {
namespace {

constexpr int sentenceMillis = 1300;
constexpr int idlePhaseMillis = 450;
constexpr int closingMillis = 250;
constexpr size_t singleMoveLimit = 5; // with more, the objects of a phase travel together

} // namespace

std::vector<CollectionPhase> phasesOf(const CollectionScript& collection)
{
    using enum CollectionPhase;
    if (collection.end.outcome == CollectionOutcome::Declined)
        return {};
    if (collection.begin.kind == CollectionKind::Young)
        return {Roots, Cards, Copies, References, Swap};
    return {Mark, ComputeAddresses, AdjustPointers, Move};
}

void Storyboard::update()
{
    const Snapshot& snapshot = context_.snapshot();
    heap_ = snapshot.heap ? snapshot.heap : std::make_shared<HeapView>();
    script_ = snapshot.heapScript ? snapshot.heapScript : std::make_shared<HeapScript>();
    beats_.clear();
    millis_ = 0;

    for (const CollectionScript& collection : script_->collections) {
        const bool declined = collection.end.outcome == CollectionOutcome::Declined;
        add({Beat::Kind::Opening, &collection}, declined ? 2 * sentenceMillis : sentenceMillis);
        collection.begin.kind == CollectionKind::Young ? addYoungPhases(collection) : addFullPhases(collection);
    }
    add({}, closingMillis);
    for (Beat& beat : beats_) {
        beat.begin /= millis_;
        beat.end /= millis_;
    }
}

void Storyboard::add(Beat beat, int millis)
{
    beat.begin = millis_;
    millis_ += millis;
    beat.end = millis_;
    beats_.push_back(beat);
}

void Storyboard::addYoungPhases(const CollectionScript& collection)
{
    size_t next = 0;
    for (const CollectionPhase phase : phasesOf(collection)) {
        const size_t end = next + std::ranges::count(collection.moves, phase, &ObjectMoved::phase);
        if (next == end)
            add({Beat::Kind::Phase, &collection, phase, next, end},
                phase == CollectionPhase::Swap ? sentenceMillis : idlePhaseMillis);
        const size_t stride = collection.moves.size() <= singleMoveLimit ? 1 : end - next;
        for (; next < end; next += stride)
            add({Beat::Kind::Phase, &collection, phase, next, next + stride}, sentenceMillis);
    }
}

void Storyboard::addFullPhases(const CollectionScript& collection)
{
    for (const CollectionPhase phase : phasesOf(collection))
        add({Beat::Kind::Phase, &collection, phase, 0, phase == CollectionPhase::Move ? collection.moves.size() : 0},
            sentenceMillis);
}

// A beat includes its end, so an animation that rests there still shows it.
const Beat& Storyboard::beat() const
{
    const auto found = std::ranges::lower_bound(beats_, context_.progress() - 1e-9, {}, &Beat::end);
    return found == beats_.end() ? beats_.back() : *found;
}

qreal Storyboard::partOfBeat() const
{
    const Beat& now = beat();
    return std::clamp((context_.progress() - now.begin) / (now.end - now.begin), 0.0, 1.0);
}

const CollectionScript* Storyboard::collection() const
{
    if (beat().collection)
        return beat().collection;
    return script_->collections.empty() ? nullptr : &script_->collections.back();
}

const HeapView& Storyboard::shownHeap() const
{
    const Beat& now = beat();
    if (!now.collection)
        return *heap_;
    const bool lastPhase = now.phase == CollectionPhase::Swap || now.phase == CollectionPhase::Move;
    return lastPhase && partOfBeat() > 0.5 ? now.collection->after : now.collection->before;
}

bool Storyboard::isNew(ObjectId object) const
{
    return std::ranges::count(script_->allocations, object, &ObjectAllocated::object) != 0;
}

} // namespace glass
