#include "ui/heap/Storyboard.h"

#include "ui/kit/Painter.h"

namespace glass {
namespace {

constexpr int sentenceMillis = 1300;
constexpr int singleStepMillis = 600;
constexpr int idlePhaseMillis = 450;
constexpr int closingMillis = 250;
constexpr size_t singleCopyLimit = 5; // with more, the objects of a phase travel together

} // namespace

qreal Beat::partOf(List of, size_t index, qreal part) const
{
    if (!plays(of, index))
        return index < done[raw(of)] ? 1 : 0;
    const qreal delay = 0.35 * qreal(index - first()) / qreal(count);
    return eased(part, 0.1 + delay, (count == 1 ? 0.75 : 0.6) + delay);
}

std::vector<CollectionPhase> phasesOf(const CollectionScript& collection)
{
    using enum CollectionPhase;
    if (collection.end.outcome == CollectionOutcome::Declined)
        return {};
    switch (collection.method()) {
    case CollectionScript::Method::Young: return {Roots, Cards, Copies, References, Swap};
    case CollectionScript::Method::Semispace: return {Roots, Copies, References, Swap};
    case CollectionScript::Method::Compact: return {Mark, ComputeAddresses, AdjustPointers, Move};
    case CollectionScript::Method::Sweep: return {Mark, Sweep};
    }
    return {};
}

std::vector<BirthStage> stagesOf(const Birth& birth)
{
    using enum BirthStage;
    if (birth.label.length >= 0)
        return {CheckClass, Allocate, Zero, WriteHeader};
    return {CheckClass, Allocate, Zero, WriteHeader, Construct};
}

void Storyboard::update()
{
    const Snapshot& snapshot = context_.snapshot();
    heap_ = snapshot.heap ? snapshot.heap : std::make_shared<HeapView>();
    script_ = snapshot.heapScript ? snapshot.heapScript : std::make_shared<HeapScript>();
    // Selecting an object brings a new snapshot, and must not lose the viewer's place.
    if (snapshot.arrival != Snapshot::Arrival::Unchanged || !snapshot.heapScript)
        detail_ = Detail::Phases;
    makeBeats();
}

size_t Storyboard::setDetail(Detail detail)
{
    const auto placeOf = [](const Beat& each) {
        return std::tuple(each.kind, each.collection, each.phase, each.stage, each.list, each.first() + each.count);
    };
    const auto place = placeOf(beat());
    detail_ = detail;
    makeBeats();
    return std::min<size_t>(std::ranges::find(beats_, place, placeOf) - beats_.begin(), beats_.size() - 1);
}

void Storyboard::makeBeats()
{
    beats_.clear();
    millis_ = 0;
    if (detail_ == Detail::Birth && script_->birth) {
        for (const BirthStage stage : stagesOf(*script_->birth))
            add({.kind = Beat::Kind::Birth, .stage = stage}, 2 * sentenceMillis);
    } else {
        for (const CollectionScript& collection : script_->collections)
            addCollection(collection);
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

void Storyboard::addCollection(const CollectionScript& collection)
{
    using enum CollectionPhase;
    const bool declined = collection.end.outcome == CollectionOutcome::Declined;
    add({Beat::Kind::Opening, &collection}, declined ? 2 * sentenceMillis : sentenceMillis);

    Beat cursor{Beat::Kind::Phase, &collection};
    for (const CollectionPhase phase : phasesOf(collection)) {
        cursor.phase = phase;
        const size_t before = beats_.size();
        if (phase == Mark)
            addEvents(cursor, Beat::List::Marks, collection.marks.size());
        if (phase == Mark || phase == References)
            addEvents(cursor, Beat::List::Settled, collection.settled.size());
        if (phase == ComputeAddresses)
            addEvents(cursor, Beat::List::Addresses, collection.moves.size());
        if (phase == AdjustPointers)
            addEvents(cursor, Beat::List::Rewrites, collection.rewrites.size());
        if (phase == Sweep)
            addEvents(cursor, Beat::List::Freed, collection.freed.size());
        addEvents(cursor, Beat::List::Moves, std::ranges::count(collection.moves, phase, &ObjectMoved::phase));

        // A sweep or a compaction ends with a beat in which the picture changes to the one from afterwards.
        const bool last = phase == Swap || phase == Sweep || phase == Move;
        if (beats_.size() == before || last)
            add(cursor, phase == Swap || phase == Sweep ? sentenceMillis : idlePhaseMillis);
    }
}

void Storyboard::addEvents(Beat& cursor, Beat::List list, size_t count)
{
    const bool fewCopies = list == Beat::List::Moves && cursor.phase != CollectionPhase::Move &&
                           cursor.collection->moves.size() <= singleCopyLimit;
    Beat beat = cursor;
    beat.list = list;
    beat.count = detail_ == Detail::Objects || fewCopies ? 1 : count;
    for (cursor.done[raw(list)] += count; beat.first() < cursor.done[raw(list)]; beat.done[raw(list)] += beat.count)
        add(beat, detail_ == Detail::Objects ? singleStepMillis : sentenceMillis);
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
    return script_->collections.empty() || detail_ == Detail::Birth ? nullptr : &script_->collections.back();
}

const HeapView& Storyboard::shownHeap() const
{
    const Beat& now = beat();
    if (!now.collection)
        return *heap_;
    const bool lastBeat = now.kind == Beat::Kind::Phase && (&now + 1)->collection != now.collection;
    return lastBeat && partOfBeat() > 0.5 ? now.collection->after : now.collection->before;
}

bool Storyboard::isNew(ObjectId object) const
{
    return std::ranges::count(script_->allocations, object, &ObjectAllocated::object) != 0;
}

} // namespace glass
