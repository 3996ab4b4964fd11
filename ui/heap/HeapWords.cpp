#include "ui/heap/HeapWords.h"

namespace glass {
namespace {

// As the spaces are called during a young collection.
QString nameOfSource(SpaceKind kind)
{
    return nameOf(roleOf(kind));
}

QString countOfObjects(u64 count)
{
    return count == 1 ? Ui::tr("1 object") : Ui::tr("%1 objects").arg(formatCount(count));
}

QString opening(const CollectionScript& collection, bool followsAnother)
{
    const CollectionBoundary& begin = collection.begin;
    if (collection.end.outcome == CollectionOutcome::Declined)
        return Ui::tr("is not attempted: Old has %1 left, less than the %2 that is young and the %3 usually promoted.")
            .arg(formatBytes(collection.before.oldHeadroom), formatBytes(begin.used.young()),
                 formatBytes(collection.before.usuallyPromoted));
    if (begin.clearsSoftReferences)
        return Ui::tr("There is still no room. This last attempt before OutOfMemoryError clears all soft references.");
    switch (begin.cause) {
    case CollectionCause::SystemGc: return Ui::tr("The program called System.gc(). All threads stop.");
    case CollectionCause::RuntimeSpace: return Ui::tr("The runtime space has grown too large. All threads stop.");
    case CollectionCause::Metadata: return Ui::tr("Metaspace is filling up with classes. All threads stop.");
    case CollectionCause::Stress: return Ui::tr("A stress test forces a collection. All threads stop.");
    case CollectionCause::Requested: return Ui::tr("You asked for a collection. All threads stop.");
    case CollectionCause::AllocationFailure: break;
    }
    if (begin.kind == CollectionKind::Young && begin.capacity.eden - begin.used.eden < begin.capacity.eden / 100)
        return Ui::tr("Eden is full. All threads stop.");
    if (begin.kind == CollectionKind::Young)
        return Ui::tr("The next object does not fit in the %1 left in Eden. All threads stop.")
            .arg(formatBytes(begin.capacity.eden - begin.used.eden));
    return followsAnother ? Ui::tr("A young collection is not enough, so the whole heap is collected.")
                          : Ui::tr("There is no room for the next object, and a young collection would not help.");
}

QString swap(const CollectionScript& collection)
{
    if (collection.end.outcome == CollectionOutcome::PromotionFailed)
        return Ui::tr("Promotion failed: some live objects found no room in Old, so Eden cannot be emptied.");
    if (collection.end.threshold < collection.end.maxThreshold)
        return Ui::tr("Eden and From are emptied; From and To swap. Survivors exceed %1, so the next threshold is %2.")
            .arg(formatBytes(collection.end.desiredSurvivorSize), QString::number(collection.end.threshold));
    return Ui::tr(
        "All that is left in Eden and From is garbage. They are emptied at once, and From and To swap names.");
}

QString phase(const CollectionScript& collection, CollectionPhase phase)
{
    const u64 moved = collection.movedInPhase[raw(phase)];
    const auto either = [&](const QString& some, const QString& none) {
        return moved == 0 ? none : some.arg(countOfObjects(moved));
    };
    switch (phase) {
    case CollectionPhase::Roots:
        return either(Ui::tr("What the roots point at is copied first: %1."),
                      Ui::tr("No root points straight at any of the program's young objects."));
    case CollectionPhase::Cards:
        return either(Ui::tr("Dirty cards show what static fields and old objects point at: %1."),
                      Ui::tr("The dirty cards lead to no more of the program's young objects."));
    case CollectionPhase::Copies:
        return either(Ui::tr("The copies are scanned in turn, and what they point at is copied too: %1."),
                      Ui::tr("The copies point at no more of the program's young objects."));
    case CollectionPhase::References:
        return either(Ui::tr("What still has to be finalized is kept for now: %1."),
                      Ui::tr("Any weak reference to an object that was not copied is cleared."));
    case CollectionPhase::Swap: return swap(collection);
    case CollectionPhase::Sweep:
        return Ui::tr("Each run of unmarked objects becomes a hole on the free list. Nothing moves.");
    case CollectionPhase::Mark:
        return Ui::tr("Everything that the roots reach is marked. What is left unmarked will be freed: %1.")
            .arg(countOfObjects(collection.freedCount));
    case CollectionPhase::ComputeAddresses:
        return Ui::tr("Each live object is given its new address, packed in order from the bottom of Old.");
    case CollectionPhase::AdjustPointers:
        return Ui::tr(
            "Every reference, in roots and in objects, is rewritten to the new address. Nothing has moved yet.");
    case CollectionPhase::Move:
        return either(
            Ui::tr("Live objects slide down over the garbage, and young ones go to Old whatever their age: %1."),
            Ui::tr("None of the program's objects has to move."));
    }
    return {};
}

QString result(const CollectionScript& collection)
{
    const QString before = formatBytes(collection.begin.used.total());
    const QString after = formatBytes(collection.end.used.total());
    if (collection.begin.kind == CollectionKind::Full)
        return Ui::tr("took the heap from %1 to %2. Of the program's objects it freed %3 and moved %4.")
            .arg(before, after, formatCount(collection.freedCount),
                 formatCount(collection.movedInPhase[raw(CollectionPhase::Move)]));
    return Ui::tr("took the heap from %1 to %2. Of the program's objects it freed %3, copied %4 and promoted %5.")
        .arg(before, after, formatCount(collection.freedCount), formatCount(collection.survivedCount),
             formatCount(collection.promotedCount));
}

QString birth(const ObjectAllocated& allocation)
{
    if (allocation.space == SpaceKind::Runtime)
        return Ui::tr("(%1) was made by the VM, in the runtime space.");
    if (allocation.space == SpaceKind::Survivor)
        return Ui::tr("(%1) was allocated in From, because the heap is nearly full.");
    switch (allocation.path) {
    case AllocationPath::Tlab:
        return Ui::tr("(%1) was allocated in Eden, by bumping the pointer of the thread's TLAB.");
    case AllocationPath::NewTlab:
        return Ui::tr("(%1) was allocated in Eden, at the start of a new TLAB for the thread.");
    case AllocationPath::Shared: return Ui::tr("(%1) was allocated in Eden, outside any TLAB.");
    case AllocationPath::Pretenured: return Ui::tr("(%1) went straight to Old: it reaches PretenureSizeThreshold.");
    case AllocationPath::FreeList: return Ui::tr("(%1) took the first hole on the free list that is large enough.");
    case AllocationPath::TooLarge: return Ui::tr("(%1) went straight to Old: Eden cannot hold it.");
    }
    return {};
}

std::optional<Sentence> closing(const Storyboard& storyboard)
{
    const HeapScript& script = storyboard.script();
    if (script.collectionCount > script.collections.size())
        return Sentence{Ui::tr("%1 collections").arg(formatCount(script.collectionCount)),
                        Ui::tr("ran during this one step, inside the JDK's code. The first few can be replayed.")};
    if (const CollectionScript* collection = storyboard.collection())
        return Sentence{titleOf(collection->begin), result(*collection)};
    if (script.allocations.size() == 1)
        if (const HeapObject* object = storyboard.heap().find(script.allocations[0].object))
            return Sentence{numberedName(object->label), birth(script.allocations[0]).arg(formatBytes(object->size)),
                            term("tlab")};
    return std::nullopt;
}

} // namespace

QString nameOf(SpaceView::Role role)
{
    switch (role) {
    case SpaceView::Role::Eden: return Ui::tr("Eden");
    case SpaceView::Role::From: return Ui::tr("From");
    case SpaceView::Role::To: return Ui::tr("To");
    case SpaceView::Role::Old: return Ui::tr("Old");
    case SpaceView::Role::Runtime: return Ui::tr("Runtime");
    }
    return {};
}

Tone toneOf(SpaceView::Role role)
{
    constexpr Tone tones[] = {Tone::Eden, Tone::Survivor, Tone::Survivor, Tone::Old, Tone::Library};
    return tones[raw(role)];
}

const char* termOf(SpaceView::Role role)
{
    constexpr const char* terms[] = {"eden", "survivor", "survivor", "old", "runtime-space"};
    return terms[raw(role)];
}

QString numberedName(const ObjectLabel& object)
{
    return qt(objectName(object.type, object.id));
}

QString fitted(const QString& name, const QFontMetricsF& metrics, qreal width)
{
    const qsizetype cut = std::max(name.lastIndexOf('#'), name.lastIndexOf(" × "));
    const QString ending = name.mid(cut);
    return metrics.elidedText(name.left(cut), Qt::ElideRight, width - metrics.horizontalAdvance(ending)) + ending;
}

QString nameOf(Reachable level)
{
    switch (level) {
    case Reachable::Not: return Ui::tr("garbage");
    case Reachable::Phantom: return Ui::tr("phantom");
    case Reachable::Finalizer: return Ui::tr("finalizable");
    case Reachable::Weakly: return Ui::tr("weak");
    case Reachable::Softly: return Ui::tr("soft");
    case Reachable::Strongly: break;
    }
    return {};
}

QString nameOf(CollectionPhase phase)
{
    switch (phase) {
    case CollectionPhase::Roots: return Ui::tr("Copy from roots");
    case CollectionPhase::Cards: return Ui::tr("Scan cards");
    case CollectionPhase::Copies: return Ui::tr("Scan the copies");
    case CollectionPhase::References: return Ui::tr("Weak references");
    case CollectionPhase::Swap: return Ui::tr("Free and swap");
    case CollectionPhase::Mark: return Ui::tr("Mark live objects");
    case CollectionPhase::ComputeAddresses: return Ui::tr("Compute addresses");
    case CollectionPhase::AdjustPointers: return Ui::tr("Adjust pointers");
    case CollectionPhase::Move: return Ui::tr("Move objects");
    case CollectionPhase::Sweep: return Ui::tr("Sweep");
    }
    return {};
}

QString titleOf(const CollectionBoundary& collection)
{
    return (collection.kind == CollectionKind::Young ? Ui::tr("Young GC %1") : Ui::tr("Full GC %1"))
        .arg(collection.number);
}

QString addressText(Ref address)
{
    return "0x" + QString::number(raw(address), 16).toUpper();
}

QString noteOn(const ObjectMoved& move)
{
    switch (move.reason) {
    case MoveReason::Survived: return Ui::tr("survived");
    case MoveReason::Age:
    case MoveReason::DynamicAge: return Ui::tr("promoted");
    case MoveReason::Overflow: return Ui::tr("overflowed");
    case MoveReason::Compacted: return Ui::tr("moved");
    }
    return {};
}

QString fateOf(const ObjectMoved& move)
{
    const QString from = nameOfSource(move.from);
    const QString age = QString::number(move.age);
    switch (move.reason) {
    case MoveReason::Survived: return Ui::tr("%1 → To, now age %2").arg(from, age);
    case MoveReason::Age: return Ui::tr("%1 → Old, old enough at %2").arg(from, age);
    case MoveReason::DynamicAge: return Ui::tr("%1 → Old, early at age %2").arg(from, age);
    case MoveReason::Overflow: return Ui::tr("%1 → Old, no room in To").arg(from);
    case MoveReason::Compacted: break;
    }
    return move.from == move.to ? Ui::tr("slid down in %1").arg(from)
                                : Ui::tr("%1 → %2, compacted").arg(from, nameOfSource(move.to));
}

QString explain(const CollectionScript& collection, const ObjectMoved& move)
{
    const HeapObject& object = collection.objectOf(move);
    const QString name = numberedName(object.label);
    const QString age = QString::number(move.age);
    const QString threshold = QString::number(collection.begin.threshold);
    switch (move.reason) {
    case MoveReason::Survived:
        return Ui::tr("%1 is reachable and below the threshold of %2, so it is copied to To and its age becomes %3.")
            .arg(name, threshold, age);
    case MoveReason::Age:
        return Ui::tr("%1 has age %2 and the threshold is %3, so it is promoted to Old.").arg(name, age, threshold);
    case MoveReason::DynamicAge:
        return Ui::tr("%1 has age %2, and crowded survivors lowered the threshold to %3, so it is promoted early.")
            .arg(name, age, threshold);
    case MoveReason::Overflow:
        return Ui::tr("%1 (%2) does not fit in what is left of To (%3 in all), so it is promoted at age %4.")
            .arg(name, formatBytes(object.size), formatBytes(collection.begin.capacity.survivor), age);
    case MoveReason::Compacted: break;
    }
    return Ui::tr("%1 is alive, and is moved to %2 in %3.").arg(name, addressText(move.address), nameOfSource(move.to));
}

std::optional<Sentence> narrate(const Storyboard& storyboard)
{
    const Beat& beat = storyboard.beat();
    if (!beat.collection)
        return closing(storyboard);

    const CollectionScript& collection = *beat.collection;
    Sentence sentence{
        titleOf(collection.begin), {}, term(collection.begin.kind == CollectionKind::Young ? "young-gc" : "full-gc")};
    if (beat.kind == Beat::Kind::Opening)
        sentence.text = opening(collection, &collection != storyboard.script().collections.data());
    else if (beat.moves().size() == 1 && beat.phase != CollectionPhase::Move)
        sentence.text = explain(collection, beat.moves()[0]);
    else
        sentence.text = phase(collection, beat.phase);
    const bool failed =
        collection.end.outcome == CollectionOutcome::PromotionFailed && beat.phase == CollectionPhase::Swap;
    if (failed || collection.end.outcome == CollectionOutcome::Declined)
        sentence.tone = Tone::Danger;
    return sentence;
}

} // namespace glass
