#include "ui/heap/Narration.h"

#include "ui/heap/HeapWords.h"

namespace glass {
namespace {

using Method = CollectionScript::Method;

QString countOfObjects(u64 count)
{
    return count == 1 ? Ui::tr("1 object") : Ui::tr("%1 objects").arg(formatCount(count));
}

QString nameIn(const CollectionScript& collection, ObjectId id)
{
    return numberedName(collection.objectOf(id).label);
}

// The subject of a sentence.
QString describe(const CollectionScript& collection, Origin origin)
{
    if (origin.holder != ObjectId::None) {
        const auto holder = collection.holders.find(origin.holder);
        if (holder == collection.holders.end())
            return Ui::tr("Another object");
        return holder->second.isStatics ? Ui::tr("A static field of %1").arg(qt(holder->second.name))
                                        : qt(holder->second.name);
    }
    switch (origin.root) {
    case RootKind::FrameSlot: return Ui::tr("A root in a frame");
    case RootKind::LoaderData: return Ui::tr("A loaded class");
    case RootKind::Thread: return Ui::tr("A live thread");
    case RootKind::Monitor: return Ui::tr("A monitor in use");
    case RootKind::InternedString: return Ui::tr("The string table");
    default: return Ui::tr("The VM");
    }
}

QString whyFull(const CollectionScript& collection, bool followsAnother)
{
    const HeapView& heap = collection.before;
    if (heap.collector == Collector::MarkSweep)
        return Ui::tr("%1 is free, but no piece is large enough for the next object: the largest is %2.")
            .arg(formatBytes(heap.capacity.old - heap.used.old), formatBytes(heap.spaces[HeapView::Old].largestHole));
    if (heap.collector != Collector::Serial)
        return Ui::tr("There is no room for the next object. All threads stop.");
    return followsAnother ? Ui::tr("A young collection is not enough, so the whole heap is collected.")
                          : Ui::tr("There is no room for the next object, and a young collection would not help.");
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
    case CollectionCause::Stress: return Ui::tr("A stress test forces a collection. All threads stop.");
    case CollectionCause::Metadata: return Ui::tr("Metaspace is filling up with classes. All threads stop.");
    case CollectionCause::Requested: return Ui::tr("You asked for a collection. All threads stop.");
    case CollectionCause::AllocationFailure: break;
    }
    if (begin.kind == CollectionKind::Full)
        return whyFull(collection, followsAnother);
    const u64 free = begin.capacity.eden - begin.used.eden;
    return free < begin.capacity.eden / 100
               ? Ui::tr("Eden is full. All threads stop.")
               : Ui::tr("The next object does not fit in the %1 left in Eden. All threads stop.")
                     .arg(formatBytes(free));
}

QString swap(const CollectionScript& collection)
{
    if (collection.method() == Method::Semispace)
        return Ui::tr("All that is left in From is garbage. It is emptied at once, and the two halves swap names.");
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
    const auto either = [&](const QString& some, const QString& none) {
        const u64 moved = collection.movedInPhase[raw(phase)];
        return moved == 0 ? none : some.arg(countOfObjects(moved));
    };
    const QString noMore = Ui::tr("The copies point at no more of the program's objects.");
    switch (phase) {
    case CollectionPhase::Roots:
        return either(Ui::tr("What the roots point at is copied first: %1."),
                      Ui::tr("No root points straight at anything of the program's that must be copied."));
    case CollectionPhase::Cards:
        return either(Ui::tr("Dirty cards show what static fields and old objects point at: %1."),
                      Ui::tr("The dirty cards lead to no more of the program's young objects."));
    case CollectionPhase::Copies:
        return either(Ui::tr("The copies are scanned in turn, and what they point at is copied too: %1."), noMore);
    case CollectionPhase::References:
        return either(Ui::tr("What still has to be finalized is kept for now: %1."),
                      Ui::tr("Any weak reference to an object that was not copied is cleared."));
    case CollectionPhase::Swap: return swap(collection);
    case CollectionPhase::Mark:
        return Ui::tr("Everything that the roots reach is marked. What is left unmarked will be freed: %1.")
            .arg(countOfObjects(collection.freedCount));
    case CollectionPhase::ComputeAddresses:
        return Ui::tr("Each live object is given its new address, packed in order from the bottom up.");
    case CollectionPhase::AdjustPointers:
        return Ui::tr("References to the objects that will move are rewritten: %1 of them. Nothing has moved yet.")
            .arg(formatCount(collection.rewriteCount));
    case CollectionPhase::Move:
        return either(
            collection.before.collector == Collector::Serial
                ? Ui::tr("Live objects slide down over the garbage, and young ones go to Old whatever their age: %1.")
                : Ui::tr("Live objects slide down over the garbage: %1."),
            Ui::tr("None of the program's objects has to move."));
    case CollectionPhase::Sweep:
        return Ui::tr("Each run of unmarked objects becomes a hole on the free list. Nothing moves.");
    }
    return {};
}

QString explain(const CollectionScript& collection, const CollectorWorked& work)
{
    const QString name = nameIn(collection, work.object);
    const QString holder = describe(collection, work.origin);
    switch (work.what) {
    case CollectorWorked::What::Rewritten:
        return Ui::tr("%1 points at %2, so that reference is rewritten to %3.")
            .arg(holder, name, addressText(work.address));
    case CollectorWorked::What::Cleared:
        return Ui::tr("%1 is cleared, because nothing stronger reaches %2.").arg(holder, name);
    case CollectorWorked::What::Finalizable:
        return Ui::tr("%1 is unreachable, but is kept and queued until its finalize() has run.").arg(name);
    default: return Ui::tr("%1 points at %2, so it is marked as alive.").arg(holder, name);
    }
}

QString explainOne(const CollectionScript& collection, Beat::List list, size_t index)
{
    switch (list) {
    case Beat::List::Marks: return explain(collection, collection.marks[index]);
    case Beat::List::Settled: return explain(collection, collection.settled[index]);
    case Beat::List::Rewrites: return explain(collection, collection.rewrites[index]);
    case Beat::List::Moves: return explain(collection, collection.moves[index]);
    case Beat::List::Addresses:
        return Ui::tr("%1 will follow the live object before it, at %2. Its mark word keeps that address.")
            .arg(nameIn(collection, collection.moves[index].object), addressText(collection.moves[index].address));
    case Beat::List::Freed:
        return Ui::tr("%1 is not marked, so its %2 is free again.")
            .arg(nameIn(collection, collection.freed[index]),
                 formatBytes(collection.objectOf(collection.freed[index]).size));
    case Beat::List::None: break;
    }
    return {};
}

QString result(const CollectionScript& collection)
{
    const QString before = formatBytes(collection.begin.used.total());
    const QString after = formatBytes(collection.end.used.total());
    const QString freed = formatCount(collection.freedCount);
    if (collection.begin.kind == CollectionKind::Full)
        return Ui::tr("took the heap from %1 to %2. Of the program's objects it freed %3 and moved %4.")
            .arg(before, after, freed,
                 formatCount(collection.survivedCount + collection.movedInPhase[raw(CollectionPhase::Move)]));
    return Ui::tr("took the heap from %1 to %2. Of the program's objects it freed %3, copied %4 and promoted %5.")
        .arg(before, after, freed, formatCount(collection.survivedCount), formatCount(collection.promotedCount));
}

// With its arithmetic.
QString pathOf(const ObjectAllocated& allocation, const HeapView& heap)
{
    const QString size = formatBytes(allocation.size);
    const QString left = formatBytes(allocation.tlabFree);
    const QString space = nameOf(heap.spaces[heap.spaceAt(allocation.address)].role);
    switch (allocation.path) {
    case AllocationPath::Tlab:
        return Ui::tr("needs %1, and the thread's TLAB in %2 has %3 left, so its pointer is bumped.")
            .arg(size, space, left);
    case AllocationPath::NewTlab:
        return Ui::tr("needs %1, and the thread's TLAB has only %2 left, so the thread takes a new one in %3.")
            .arg(size, left, space);
    case AllocationPath::Shared:
        if (allocation.tlabFree > allocation.tlabWasteLimit)
            return Ui::tr("needs %1. The TLAB has %2 left, too much to give up (the limit is %3), so it goes outside "
                          "it, in %4.")
                .arg(size, left, formatBytes(allocation.tlabWasteLimit), space);
        return Ui::tr("needs %1, and takes it from the top of %2, outside any TLAB.").arg(size, space);
    case AllocationPath::Pretenured:
        return Ui::tr("needs %1, which reaches PretenureSizeThreshold, so it goes straight to Old.").arg(size);
    case AllocationPath::TooLarge:
        return Ui::tr("needs %1, which Eden cannot hold, so it goes straight to Old.").arg(size);
    case AllocationPath::FreeList:
        return Ui::tr("needs %1, and takes the first free piece that is large enough, at %2.")
            .arg(size, addressText(allocation.address));
    }
    return {};
}

QString stage(const Birth& birth, BirthStage stage, const HeapView& heap, const std::optional<StepView>& step)
{
    const QString type = qt(birth.label.type);
    switch (stage) {
    case BirthStage::CheckClass:
        if (birth.label.length >= 0)
            return Ui::tr("The class %1 is there and the length %2 is not negative, so the size is known.")
                .arg(type, formatCount(birth.fieldCount));
        if (step && std::ranges::count(step->initialized, birth.label.type) != 0)
            return Ui::tr("This is the first use of %1, so the class has to be linked and initialized first.")
                .arg(type);
        return Ui::tr("The class %1 is loaded and initialized, so the size is known.").arg(type);
    case BirthStage::Allocate: return pathOf(birth.event, heap);
    case BirthStage::Zero:
        return Ui::tr("Its memory is cleared, which is why fields and elements start as 0, false or null.");
    case BirthStage::WriteHeader:
        return birth.label.length >= 0
                   ? Ui::tr(
                         "The header is written: a mark word (unlocked, age 0, no hash yet), the class and the length.")
                   : Ui::tr("The header is written: a mark word (unlocked, age 0, no hash yet) and the class.");
    case BirthStage::Construct:
        return Ui::tr("Here new is done. The constructor, <init>, is run later by a separate invokespecial.");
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
    if (script.birth)
        return Sentence{numberedName(script.birth->label), pathOf(script.birth->event, storyboard.heap()),
                        term("tlab")};
    return std::nullopt;
}

} // namespace

QString nameOf(const CollectionScript& collection, Origin origin)
{
    if (origin.holder == ObjectId::None)
        return origin.root == RootKind::FrameSlot    ? Ui::tr("root: frame")
               : origin.root == RootKind::LoaderData ? Ui::tr("root: class")
                                                     : Ui::tr("root: VM");
    const auto holder = collection.holders.find(origin.holder);
    if (holder == collection.holders.end())
        return {};
    return (holder->second.isStatics ? Ui::tr("static in %1") : Ui::tr("from %1")).arg(qt(holder->second.name));
}

QString explain(const CollectionScript& collection, const ObjectMoved& move)
{
    const HeapObject& object = collection.objectOf(move);
    const QString name = numberedName(object.label);
    const QString holder = describe(collection, move.origin);
    const QString age = QString::number(move.age);
    const QString threshold = QString::number(collection.begin.threshold);
    switch (move.reason) {
    case MoveReason::Survived:
        if (collection.method() == Method::Semispace)
            return Ui::tr("%1 points at %2, so it is copied to To, and leaves its new address behind.")
                .arg(holder, name);
        return Ui::tr("%1 points at %2. It is younger than the threshold of %3, so it goes to To, now age %4.")
            .arg(holder, name, threshold, age);
    case MoveReason::Age:
        return Ui::tr("%1 points at %2. It has age %3 and the threshold is %4, so it is promoted to Old.")
            .arg(holder, name, age, threshold);
    case MoveReason::DynamicAge:
        return Ui::tr("%1 points at %2. It has age %3, and crowding lowered the threshold to %4, so it is promoted.")
            .arg(holder, name, age, threshold);
    case MoveReason::Overflow:
        return Ui::tr("%1 points at %2. Its %3 does not fit in what is left of To's %4, so it is promoted.")
            .arg(holder, name, formatBytes(object.size), formatBytes(collection.begin.capacity.survivor));
    case MoveReason::Compacted: break;
    }
    if (move.from == move.to)
        return Ui::tr("%1 is moved to its new address, %2.").arg(name, addressText(move.address));
    return Ui::tr("%1 is moved to its new address, %2 in %3.")
        .arg(name, addressText(move.address), nameOf(collection.before.roleOf(move.to)));
}

std::optional<Sentence> narrate(const Storyboard& storyboard, const Snapshot& snapshot)
{
    const Beat& beat = storyboard.beat();
    if (beat.kind == Beat::Kind::Closing)
        return closing(storyboard);
    if (beat.kind == Beat::Kind::Birth) {
        const Birth& birth = *storyboard.script().birth;
        return Sentence{numberedName(birth.label), stage(birth, beat.stage, storyboard.heap(), snapshot.step),
                        term("object")};
    }

    const CollectionScript& collection = *beat.collection;
    Sentence sentence{
        titleOf(collection.begin), {}, term(collection.begin.kind == CollectionKind::Young ? "young-gc" : "full-gc")};
    if (beat.kind == Beat::Kind::Opening)
        sentence.text = opening(collection, &collection != storyboard.script().collections.data());
    else if (beat.count == 1)
        sentence.text = explainOne(collection, beat.list, beat.first());
    else if (beat.list == Beat::List::Settled)
        sentence.text = Ui::tr("References to what was not reached are cleared, and what has a finalizer is queued.");
    else
        sentence.text = phase(collection, beat.phase);
    const bool failed =
        collection.end.outcome == CollectionOutcome::PromotionFailed && beat.phase == CollectionPhase::Swap;
    if (failed || collection.end.outcome == CollectionOutcome::Declined)
        sentence.tone = Tone::Danger;
    return sentence;
}

} // namespace glass
