#include "inspect/ReferenceView.h"

#include "inspect/Reading.h"
#include "inspect/Retention.h"

namespace glass {
namespace {

constexpr size_t queueLimit = 4;

class ReferenceReader {
public:
    explicit ReferenceReader(const Vm& vm) : vm_(vm), model_(modelOf(vm.heap)), reachability_(vm.heap), notes_(vm.heap)
    {
    }

    ReferencesView read()
    {
        forEachObject(vm_.heap, [this](Ref object, u32) { sort(object); });
        for (Ref next = vm_.heap.state().pendingReferences; next != Ref::Null && notes_[next] == 0;
             next = model_.get<Ref>(next, model_.offsets().discovered))
            notes_[next] = pending;
        std::ranges::sort(references_, {}, [this](Ref each) { return model_.idOf(each); });
        for (const Ref reference : references_)
            if (concernsProgram(reference))
                view_.references.add([&] { return describe(reference); });
        readFinalization();
        return std::move(view_);
    }

private:
    // A Reference's note is one of these or its queue; that of an object with a finalizer is one of the others.
    static constexpr u32 pending = 1;
    static constexpr u32 registered = 2;
    static constexpr u32 queued = 3;
    static constexpr u32 stored = 4;

    bool isOwn(Ref object) const { return object != Ref::Null && ownerOf(model_.idOf(object)) == Owner::Program; }
    Ref referentOf(Ref reference) const { return model_.readSlot(model_.referentSlot(reference)); }

    bool isQueue(const Class& type) const
    {
        return type.ancestry.size() > 1 && type.ancestry[1]->name == "java/lang/ref/ReferenceQueue";
    }

    // The last of a queue is linked to itself.
    template <typename Visit>
    void forEachIn(Ref queue, Visit visit) const
    {
        Ref next = jdkReference(vm_, queue, "head");
        for (i64 left = vm_.get<i64>(queue, "queueLength"); left > 0 && next != Ref::Null; --left) {
            visit(next);
            const Ref after = model_.get<Ref>(next, model_.offsets().next);
            next = after == next ? Ref::Null : after;
        }
    }

    void sort(Ref object)
    {
        const Class& type = vm_.classOf(object);
        if (type.isFinalizable && isOwn(object))
            finalizable_.push_back(object);
        if (reachability_.of(object) == Reachable::Not)
            return;
        if (type.shape.kind == ShapeKind::FinalReference) {
            if (const Ref referent = referentOf(object); referent != Ref::Null)
                finalizers_.emplace_back(referent, model_.isActive(object, type.shape) ? registered : queued);
        } else if (type.shape.isReference()) {
            references_.push_back(object);
        } else if (isQueue(type)) {
            forEachIn(object, [&](Ref reference) { notes_[reference] = raw(object); });
        }
    }

    Ref heldBy(Ref reference) const
    {
        Ref held = Ref::Null;
        forEachStrongLink(model_, reference, [&](Ref target) {
            if (isOwn(target) && !vm_.classOf(target).shape.isReference() && !isQueue(vm_.classOf(target)))
                held = target;
        });
        return held;
    }

    // The JDK keeps weak references to classes and loaders for itself.
    bool concernsProgram(Ref reference) const
    {
        const Ref referent = referentOf(reference);
        return isOwn(reference) || heldBy(reference) != Ref::Null ||
               (isOwn(referent) && vm_.heap.spaceOf(reference) != SpaceKind::Runtime);
    }

    ReferenceView describe(Ref reference)
    {
        using enum ReferenceView::State;
        const Ref referent = referentOf(reference);
        const u32 note = notes_[reference];
        const bool isPending = note == pending || model_.get<Ref>(reference, model_.offsets().discovered) != Ref::Null;
        Ref queue = note > stored ? Ref(note) : model_.get<Ref>(reference, vm_.known.reference->field("queue").offset);
        if (queue != Ref::Null && vm_.classOf(queue).name == "java/lang/ref/ReferenceQueue$Null")
            queue = Ref::Null;
        if (queue != Ref::Null)
            listQueue(queue);
        return {labelOf(vm_, reference),
                levelOfReferent(model_.shapeOf(reference).kind),
                note > stored           ? Enqueued
                : isPending             ? Pending
                : referent != Ref::Null ? Active
                                        : Cleared,
                labelOf(vm_, referent),
                referent == Ref::Null ? Reachable::Not : reachability_.of(referent),
                labelOf(vm_, queue),
                labelOf(vm_, heldBy(reference))};
    }

    void listQueue(Ref queue)
    {
        QueueView view{labelOf(vm_, queue)};
        if (view_.queues.size() == queueLimit || std::ranges::count(view_.queues, view.label, &QueueView::label) != 0)
            return;
        forEachIn(queue, [&](Ref reference) { view.references.add([&] { return labelOf(vm_, reference); }); });
        view_.queues.push_back(std::move(view));
    }

    // An object that has no Finalizer is either past finalize(), or short of Object's constructor, which registers it.
    // Until then the verifier lets no field or element hold it.
    void readFinalization()
    {
        if (finalizable_.empty())
            return;
        forEachObject(vm_.heap, [&](Ref holder, u32) {
            if (reachability_.of(holder) != Reachable::Not)
                forEachStrongLink(model_, holder, [&](Ref target) { notes_[target] = stored; });
        });
        for (const auto& [object, note] : finalizers_)
            notes_[object] = note;
        for (const Ref object : finalizable_) {
            const u32 note = notes_[object];
            const auto stage = note == registered ? ReferencesView::Registered
                               : note == queued   ? ReferencesView::Queued
                               : note == stored   ? ReferencesView::Resurrected
                                                  : ReferencesView::Finalized;
            if (stage != ReferencesView::Finalized || reachability_.of(object) == Reachable::Not)
                view_.finalization[stage].add([&] { return labelOf(vm_, object); });
        }
    }

    const Vm& vm_;
    const ObjectModel model_;
    const Reachability reachability_;
    ObjectMap notes_;
    std::vector<Ref> references_;
    std::vector<Ref> finalizable_;
    std::vector<std::pair<Ref, u32>> finalizers_; // each one's referent, and its note
    ReferencesView view_;
};

} // namespace

ReferencesView viewReferences(const Vm& vm)
{
    return ReferenceReader(vm).read();
}

} // namespace glass
