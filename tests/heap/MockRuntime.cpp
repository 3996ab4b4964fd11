#include "heap/MockRuntime.h"

#include "base/Check.h"

#include <algorithm>
#include <sstream>

namespace glass {

HeapOptions optionsFrom(std::string_view arguments)
{
    HeapOptions options;
    std::istringstream words{std::string(arguments)};
    for (std::string word; words >> word;) {
        constexpr std::string_view collectors[] = {"serial", "mark-sweep", "mark-compact", "copying"};
        if (const auto* named = std::ranges::find(collectors, word); named != std::end(collectors))
            options.collector = Collector(named - collectors);
        else
            check(options.parse(word), "a test names only options of the heap");
    }
    return options;
}

MockRuntime::MockRuntime(std::string_view arguments)
    : heap(optionsFrom(arguments), shapes, *this, bus), objects(heap.objects())
{
    heap.knownOffsets() = offsets;
    node = define({.instanceSize = 24, .referenceOffsets = {left, right}});
    bytes = define({.kind = ShapeKind::PrimitiveArray, .elementType = BasicType::Byte});
    array = define({.kind = ShapeKind::ReferenceArray, .elementType = BasicType::Reference});
    mirror = define({.kind = ShapeKind::Mirror, .instanceSize = 24, .referenceOffsets = {16}});
    loader = define({.kind = ShapeKind::Loader, .instanceSize = 16});
    const auto reference = [&](ShapeKind kind) {
        return define({.kind = kind, .instanceSize = 40, .referenceOffsets = {12, 16, 20, 24}});
    };
    soft = reference(ShapeKind::SoftReference);
    weak = reference(ShapeKind::WeakReference);
    finalizer = reference(ShapeKind::FinalReference);
    phantom = reference(ShapeKind::PhantomReference);
}

ClassId MockRuntime::define(Shape shape)
{
    shapes.push_back(&ownedShapes_.emplace_back(std::move(shape)));
    return ClassId(shapes.size() - 1);
}

Ref MockRuntime::make(ClassId type, u32 length)
{
    return heap.allocate({type, length, Owner::Program}, state.tlab);
}

Ref MockRuntime::makeReference(ClassId type, size_t referentSlot)
{
    const Ref reference = make(type);
    objects.putReference(reference, offsets.referent, state.locals[referentSlot]);
    objects.put(reference, offsets.timestamp, state.softClock);
    return reference;
}

size_t MockRuntime::keep(Ref object)
{
    state.locals.push_back(object);
    return state.locals.size() - 1;
}

std::vector<Ref> MockRuntime::takePending()
{
    std::vector<Ref> pending;
    for (Ref next = heap.takePendingReferences(); next != Ref::Null;) {
        pending.push_back(next);
        next = objects.get<Ref>(next, offsets.discovered);
        objects.putReference(pending.back(), offsets.discovered, Ref::Null);
    }
    return pending;
}

void MockRuntime::forEachStrongRoot(RootVisitor& visitor)
{
    for (Ref& slot : state.locals)
        visitor.update(slot, RootKind::FrameSlot);
}

std::vector<LoaderStatus> MockRuntime::loaders() const
{
    std::vector<LoaderStatus> statuses;
    for (u32 id = 0; id < state.loaderData.size(); ++id)
        if (std::ranges::count(state.unloaded, LoaderId(id)) == 0)
            statuses.push_back({LoaderId(id), id == 0});
    return statuses;
}

void MockRuntime::forEachLoaderRoot(LoaderId id, RootVisitor& visitor)
{
    for (Ref& handle : state.loaderData[raw(id)])
        visitor.update(handle, RootKind::LoaderData);
}

void MockRuntime::unloadLoaders(std::span<const LoaderId> dead)
{
    state.unloaded.insert(state.unloaded.end(), dead.begin(), dead.end());
}

void MockRuntime::forEachWeakRoot(RootVisitor& visitor, bool)
{
    for (Ref& entry : state.interned)
        visitor.update(entry, RootKind::InternedString);
}

} // namespace glass
