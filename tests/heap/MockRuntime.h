// A heap with just enough of a runtime around it: a few classes, one thread, and roots that a test sets directly.
#pragma once

#include "events/Observer.h"
#include "heap/Heap.h"

#include <deque>
#include <string>

namespace glass {

// A collector is named by a word of its own: mark-sweep.
HeapOptions optionsFrom(std::string_view arguments);

class MockRuntime final : public Roots, public Observer {
public:
    // A Node has two references and a number. The rest are the fields of the library's classes.
    static constexpr u32 left = 12, right = 16, value = 20;
    static constexpr KnownOffsets offsets{
        .mirroredClass = 12, .loaderId = 12, .referent = 12, .discovered = 24, .next = 20, .timestamp = 32};

    explicit MockRuntime(std::string_view arguments);

    ClassId define(Shape shape);
    Ref make(ClassId type, u32 length = 0);
    Ref makeBytes(u64 length) { return make(bytes, u32(length)); }
    // Allocates a Reference to what the slot holds.
    Ref makeReference(ClassId type, size_t referentSlot);
    // Returns the new slot's index.
    size_t keep(Ref object);
    void collectYoung() { heap.collect(CollectionKind::Young, CollectionCause::Stress); }
    void collectFull() { heap.collect(CollectionKind::Full, CollectionCause::Stress); }
    std::vector<Ref> takePending();

    void watch() { bus.attach(*this, EventTypes::all(), Scope::All); }
    template <typename Type>
    std::vector<Type> seen() const
    {
        std::vector<Type> found;
        for (const Event& event : events)
            if (const Type* typed = std::get_if<Type>(&event))
                found.push_back(*typed);
        return found;
    }

    // What a checkpoint holds beside the heap.
    struct State {
        std::vector<Ref> locals;
        std::vector<Ref> interned;
        std::vector<std::vector<Ref>> loaderData{1}; // by LoaderId; only the first loader is permanent
        std::vector<LoaderId> unloaded;
        Tlab tlab;
        Tlab otherTlab;
        i64 millis = 0;
        i64 softClock = 0;
    };

    State state;
    ShapeTable shapes{nullptr};
    EventBus bus;
    Heap heap;
    const Objects objects;
    std::vector<Event> events;
    ClassId node, bytes, array, mirror, loader, soft, weak, finalizer, phantom;

private:
    void observe(const Event& event) override { events.push_back(event); }
    void forEachStrongRoot(RootVisitor& visitor) override;
    std::vector<LoaderStatus> loaders() const override;
    void forEachLoaderRoot(LoaderId id, RootVisitor& visitor) override;
    void unloadLoaders(std::span<const LoaderId> dead) override;
    void forEachWeakRoot(RootVisitor& visitor, bool youngOnly) override;
    std::vector<Tlab*> tlabs() override { return {&state.tlab, &state.otherTlab}; }
    u32 nonDaemonThreadCount() const override { return 1; }
    Step currentStep() const override { return 0; }
    i64 uptimeMillis() const override { return state.millis; }
    void setSoftReferenceClock(i64 millis) override { state.softClock = millis; }

    std::deque<Shape> ownedShapes_;
};

} // namespace glass
