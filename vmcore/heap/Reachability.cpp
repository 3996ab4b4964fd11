#include "heap/Reachability.h"

#include "heap/LoaderLiveness.h"

namespace glass {

Reachable levelOfReferent(ShapeKind kind)
{
    switch (kind) {
    case ShapeKind::SoftReference: return Reachable::Softly;
    case ShapeKind::WeakReference: return Reachable::Weakly;
    case ShapeKind::FinalReference: return Reachable::Finalizer;
    default: return Reachable::Phantom;
    }
}

// A path is as strong as its weakest link, so the levels are searched from the strongest down, each breadth first.
class Reachability::Search final : private RootVisitor {
public:
    Search(const Heap& heap, ObjectMap& found)
        : heap_(heap), model_(modelOf(heap)), loaders_(model_, heap.roots()), found_(found)
    {
    }

    void run()
    {
        heap_.roots().forEachStrongRoot(*this);
        visit(heap_.state().pendingReferences, RootKind::PendingReference);
        loaders_.visitNewRoots(*this);
        for (; level_ != Reachable::Not; level_ = Reachable(raw(level_) - 1)) {
            const std::vector<Ref>& queue = queues_[raw(level_)];
            size_t next = 0;
            do {
                while (next < queue.size())
                    scan(queue[next++]);
            } while (loaders_.visitNewRoots(*this));
        }
    }

private:
    Ref visit(Ref object, RootKind kind) override
    {
        reach(object, raw(kind) * objectAlignment, level_);
        return object;
    }

    void reach(Ref object, u32 source, Reachable level)
    {
        if (object == Ref::Null)
            return;
        if (u32& entry = found_[object]; entry % objectAlignment < raw(level)) {
            entry = source + raw(level);
            queues_[raw(level)].push_back(object);
        }
    }

    void scan(Ref object)
    {
        const Shape& shape = model_.shapeOf(object);
        const auto follow = [&](u32 slot) { reach(model_.readSlot(slot), raw(object), level_); };
        loaders_.reach(object, shape);
        if (shape.isReference() && model_.isActive(object, shape)) {
            model_.forEachStrongSlot(object, shape, follow);
            reach(model_.readSlot(model_.referentSlot(object)), raw(object),
                  std::min(level_, levelOfReferent(shape.kind)));
        } else {
            model_.forEachSlot(object, shape, follow);
        }
    }

    const Heap& heap_;
    const ObjectModel model_;
    LoaderLiveness loaders_;
    ObjectMap& found_;
    Reachable level_ = Reachable::Strongly;
    std::vector<Ref> queues_[raw(Reachable::Strongly) + 1];
};

Reachability::Reachability(const Heap& heap) : found_(heap)
{
    Search(heap, found_).run();
}

Reachability::Path Reachability::pathTo(Ref object) const
{
    Path path;
    if (of(object) == Reachable::Not)
        return path;
    u32 source = raw(object);
    for (; source >= HeapSizes::granule; source = found_[Ref(source)] / objectAlignment * objectAlignment)
        path.objects.push_back(Ref(source));
    path.root = RootKind(source / objectAlignment);
    std::ranges::reverse(path.objects);
    return path;
}

} // namespace glass
