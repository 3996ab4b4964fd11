#include "heap/Walk.h"

#include "heap/Collection.h"
#include "heap/LoaderLiveness.h"
#include "heap/Tlabs.h"

namespace glass {

std::array<Space, 5> spacesOf(const Heap& heap)
{
    const HeapState& state = heap.state();
    return {state.eden, state.from, state.to, state.old, state.runtimeSpace()};
}

std::vector<ByteRange> filledRanges(const Heap& heap, const Space& space)
{
    std::vector<Tlab*> tlabs = heap.roots().tlabs();
    std::erase_if(tlabs, [&](const Tlab* tlab) { return !space.contains(Ref(tlab->start)); });
    std::ranges::sort(tlabs, {}, &Tlab::start);

    std::vector<ByteRange> ranges;
    u32 begin = space.bottom;
    for (const Tlab* tlab : tlabs) {
        ranges.push_back({begin, tlab->top});
        begin = Tlabs::hardEnd(*tlab);
    }
    ranges.push_back({begin, space.top});
    return ranges;
}

ObjectMap::ObjectMap(const Heap& heap)
{
    size_t size = 0;
    for (const Space& space : spacesOf(heap)) {
        if (!space.isEmpty())
            parts_.push_back({space, size});
        size += space.used() / minObjectSize + 1;
    }
    bytes_.resize(size);
}

namespace {

Reachable levelOfReferent(ShapeKind kind)
{
    switch (kind) {
    case ShapeKind::SoftReference: return Reachable::Softly;
    case ShapeKind::WeakReference: return Reachable::Weakly;
    case ShapeKind::FinalReference: return Reachable::Finalizer;
    default: return Reachable::Phantom;
    }
}

} // namespace

// A path is as strong as its weakest link. Tracing the levels from the strongest down finds each object's best path.
Reachability::Reachability(const Heap& heap) : levels_(heap)
{
    const ObjectModel model = modelOf(heap);
    LoaderLiveness loaders(model, heap.roots());
    std::vector<Ref> waiting[raw(Reachable::Strongly) + 1];
    Reachable level = Reachable::Strongly;

    const auto reach = [&](Ref object, Reachable via) {
        if (object != Ref::Null && levels_[object] < raw(via)) {
            levels_[object] = raw(via);
            waiting[raw(via)].push_back(object);
        }
        return object;
    };
    const auto follow = [&](u32 slot) { reach(model.readSlot(slot), level); };
    const auto scan = [&](Ref object) {
        const Shape& shape = model.shapeOf(object);
        loaders.reach(object, shape);
        if (shape.isReference() && model.isActive(object, shape)) {
            model.forEachStrongSlot(object, shape, follow);
            reach(model.readSlot(model.referentSlot(object)), std::min(level, levelOfReferent(shape.kind)));
        } else {
            model.forEachSlot(object, shape, follow);
        }
    };

    VisitorOf visitor([&](Ref object) { return reach(object, level); });
    heap.roots().forEachStrongRoot(visitor);
    reach(heap.state().pendingReferences, level);
    for (; level != Reachable::Not; level = Reachable(raw(level) - 1)) {
        std::vector<Ref>& unscanned = waiting[raw(level)];
        do {
            while (!unscanned.empty()) {
                const Ref object = unscanned.back();
                unscanned.pop_back();
                scan(object);
            }
        } while (loaders.visitNewRoots(visitor));
    }
}

} // namespace glass
