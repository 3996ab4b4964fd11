// The Java heap, managed as HotSpot's Serial collector manages it. In address order:
//
//     Eden | survivor 0 | survivor 1 | old | runtime space
//
// Objects are born in Eden. A young collection copies the live ones to the idle survivor space or promotes them to
// old; a full collection marks and compacts everything. The runtime space is our own addition. It holds what the VM
// allocates for itself, so that the JDK's start-up stays out of a learner's experiments: it is tenured, and does not
// count against -Xmx.
//
// For teaching there are three simpler collectors as well, which keep all objects in old: see HeapOptions::collector.
#pragma once

#include "base/Region.h"
#include "heap/HeapOptions.h"
#include "heap/HeapState.h"
#include "heap/Roots.h"

namespace glass {

class Digest;
class EventBus;

struct Allocation {
    ClassId type;
    u32 length = 0; // of an array
    Owner owner = Owner::Library;
    ClassId mirrored = ClassId::None; // for a mirror, which gets room for this class's statics and has the field set
};

class Heap {
public:
    static constexpr u32 runtimeSpaceStep = 64 * MiB; // growth after which it starts a full collection
    static constexpr u32 runtimeSpaceLimit = 512 * MiB;

    // Keeps the references, and uses none of them before the first allocation. Throws InputError for bad options.
    Heap(const HeapOptions& options, const ShapeTable& shapes, Roots& roots, const EventBus& events);

    // The same for the heap's whole life.
    Objects objects() const { return objects_; }
    KnownOffsets& knownOffsets() { return state_.offsets; }

    // Where a thread allocates: in its TLAB, or, while it works for the VM, in the runtime space if that is on. The
    // runtime space's buffer keeps its address for the heap's whole life.
    Tlab& bufferFor(Tlab& threads, bool workingForVm)
    {
        return workingForVm && options_.useRuntimeSpace ? state_.runtime : threads;
    }

    // The whole path of allocation. It may collect, which moves objects. Null means OutOfMemoryError.
    Ref allocate(const Allocation& request, Tlab& buffer);
    // For callers that hold Refs. What finds no room goes to the runtime space and makes a collection due; null only
    // when that is full too. As this gets round -Xmx, an array whose length the program chose belongs in allocate().
    Ref allocateWithoutCollecting(const Allocation& request, Tlab& buffer);
    bool collectionDue() const { return state_.edenOverflowed || state_.runtimeSpaceGrown; }
    void collectIfDue();

    // A young collection that is unsafe or fails runs into a full one. SystemGc obeys -XX:+DisableExplicitGC, and
    // Stress verifies the heap before and after.
    void collect(CollectionKind kind, CollectionCause cause);

    // Gives up the rest of a buffer, as a thread must when it ends.
    void retire(Tlab& tlab);
    // Gives main its buffer just before the program's first instruction, unless it has one.
    void startTlab(Tlab& tlab);

    // References that collections have cleared, linked through `discovered`, for the Reference Handler thread.
    bool hasPendingReferences() const { return state_.pendingReferences != Ref::Null; }
    Ref takePendingReferences();

    // What java.lang.Runtime reports.
    u64 totalMemory() const;
    u64 freeMemory() const;
    u64 maxMemory() const;

    bool isYoung(Ref object) const { return raw(object) - state_.eden.bottom < state_.youngEnd - state_.eden.bottom; }
    SpaceKind spaceOf(Ref object) const;
    // Whether `object` points into the used part of a space.
    bool contains(Ref object) const;
    u32 sizeOf(Ref object) const;

    GenerationSizes used() const;
    GenerationSizes capacity() const;
    // Survivors above this many bytes lower the tenuring threshold.
    u32 desiredSurvivorSize() const;
    const HeapState& state() const { return state_; }
    const HeapOptions& options() const { return options_; }
    const HeapSizes& sizes() const { return sizes_; }
    const ShapeTable& shapes() const { return shapes_; }
    // For walks that only look (heap/Walk.h).
    Roots& roots() const { return roots_; }

    // Threads' TLABs and the shape table are the runtime's to save and restore along with it.
    struct Snapshot {
        HeapState state;
        u64 idCounters = 0;
        RegionImage memory;

        u64 bytesNotIn(const Snapshot* other) const { return memory.bytesNotIn(other ? &other->memory : nullptr); }
    };
    Snapshot capture(const Snapshot* neighbour) const;
    void restore(const Snapshot& snapshot);
    void digest(Digest& digest) const;

    // Throws CheckFailure unless every reference points at an object and every old-to-young one is on a dirty card.
    void verify() const;

private:
    friend class Allocator;
    friend class CollectionPolicy;

    HeapOptions options_;
    HeapSizes sizes_;
    const ShapeTable& shapes_;
    Roots& roots_;
    const EventBus& events_;
    Region region_;
    Objects objects_;
    HeapState state_;
};

} // namespace glass
