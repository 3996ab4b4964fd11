// Finds a missed root or barrier at the collection where it first does harm, rather than long afterwards.
#include "heap/CardTable.h"
#include "heap/Walk.h"

#include <fmt/core.h>

namespace glass {
namespace {

class HeapVerifier final : public RootVisitor {
public:
    explicit HeapVerifier(const Heap& heap) : heap_(heap), model_(modelOf(heap)), starts_(heap) {}

    void verify()
    {
        for (const Space& space : spacesOf(heap_))
            forEachObject(heap_, space, [&](Ref object, u32) { starts_[object] = raw(object); });
        for (const Space& space : spacesOf(heap_))
            forEachObject(heap_, space, [&](Ref object, u32) { verifyObject(object); });

        Roots& roots = heap_.roots();
        roots.forEachStrongRoot(*this);
        for (const LoaderStatus loader : roots.loaders())
            roots.forEachLoaderRoot(loader.id, *this);
        roots.forEachWeakRoot(*this, false);
        visit(heap_.state().pendingReferences, RootKind::PendingReference);
    }

private:
    bool isObjectOrNull(Ref target) const
    {
        return target == Ref::Null || (heap_.contains(target) && starts_[target] == raw(target));
    }

    Ref visit(Ref object, RootKind kind) override
    {
        if (!isObjectOrNull(object))
            throw CheckFailure(
                fmt::format("a root of kind {} holds {:#x}, which is no object", raw(kind), raw(object)));
        return object;
    }

    void verifyObject(Ref object) const
    {
        check(!model_.mark(object).isMarked(), "no object is marked outside a collection");
        const Shape& shape = model_.shapeOf(object);
        model_.forEachSlot(object, shape, [&](u32 slot) {
            const Ref target = model_.readSlot(slot);
            if (!isObjectOrNull(target))
                fail(object, slot, "points at no object");
            if (heap_.isYoung(target) && !heap_.isYoung(object) && !isRemembered(object, shape, slot))
                fail(object, slot, "points into the young generation from a clean card");
        });
    }

    bool isRemembered(Ref object, const Shape& shape, u32 slot) const
    {
        const CardTable cards(model_);
        return cards.isDirty(slot) || (!shape.isArray() && cards.isDirty(raw(object)));
    }

    [[noreturn]] void fail(Ref object, u32 slot, const char* fault) const
    {
        throw CheckFailure(fmt::format("offset {} of the object at {:#x}, of class {}, {}", slot - raw(object),
                                       raw(object), raw(model_.classOf(object)), fault));
    }

    const Heap& heap_;
    const ObjectModel model_;
    ObjectMap starts_;
};

} // namespace

void Heap::verify() const
{
    HeapVerifier(*this).verify();
}

} // namespace glass
