#include "inspect/Retention.h"

#include "heap/LoaderLiveness.h"

#include <utility>

namespace glass {
namespace {

template <typename Look>
class RootLooker final : public RootVisitor {
public:
    explicit RootLooker(Look look) : look_(look) {}

    Ref visit(Ref object, RootKind) override
    {
        look_(object);
        return object;
    }

private:
    Look look_;
};

template <typename Look>
void forEachRoot(const Heap& heap, Look look)
{
    RootLooker looker(look);
    heap.roots().forEachStrongRoot(looker);
    for (const LoaderStatus loader : heap.roots().loaders())
        heap.roots().forEachLoaderRoot(loader.id, looker);
}

} // namespace

// One trace that stops at the object, and then goes on from it: what it finds only then is retained.
Tally retainedBy(const Heap& heap, Ref object)
{
    const ObjectModel model = modelOf(heap);
    LoaderLiveness loaders(model, heap.roots());
    ObjectMap seen(heap);
    std::vector<Ref> pending;
    const auto reach = [&](Ref target) {
        if (target != Ref::Null && std::exchange(seen[target], 1) == 0)
            pending.push_back(target);
    };
    RootLooker looker(reach);
    const auto trace = [&] {
        Tally found;
        while (!pending.empty() || loaders.visitNewRoots(looker)) {
            if (pending.empty())
                continue;
            const Ref next = pending.back();
            pending.pop_back();
            found.add(model.sizeOf(next));
            loaders.reach(next, model.shapeOf(next));
            forEachStrongLink(model, next, reach);
        }
        return found;
    };

    seen[object] = 1;
    heap.roots().forEachStrongRoot(looker);
    reach(heap.state().pendingReferences);
    trace();
    pending.push_back(object);
    return trace();
}

u32 slotsHolding(const Heap& heap, const Reachability& reachability, Ref object)
{
    const ObjectModel model = modelOf(heap);
    u32 count = 0;
    forEachRoot(heap, [&](Ref target) { count += target == object; });
    forEachObject(heap, [&](Ref holder, u32) {
        if (reachability.of(holder) != Reachable::Not)
            model.forEachSlot(holder, model.shapeOf(holder),
                              [&](u32 slot) { count += model.readSlot(slot) == object; });
    });
    return count;
}

ReferenceCounts::ReferenceCounts(const Heap& heap, const Reachability& reachability) : counts_(heap)
{
    const ObjectModel model = modelOf(heap);
    // Garbage that a collection has passed over may point at what is gone.
    const auto count = [&](Ref target) {
        if (heap.contains(target))
            ++counts_[target];
    };
    forEachRoot(heap, count);
    forEachObject(heap, [&](Ref object, u32) { forEachStrongLink(model, object, count); });

    std::vector<Ref> freed;
    std::vector<Ref> garbage;
    forEachObject(heap, [&](Ref object, u32) {
        if (reachability.of(object) == Reachable::Not)
            (counts_[object] == 0 ? freed : garbage).push_back(object);
    });
    std::ranges::sort(garbage);
    while (!freed.empty()) {
        const Ref object = freed.back();
        freed.pop_back();
        forEachStrongLink(model, object, [&](Ref target) {
            if (heap.contains(target) && --counts_[target] == 0 && std::ranges::binary_search(garbage, target))
                freed.push_back(target);
        });
    }
}

} // namespace glass
