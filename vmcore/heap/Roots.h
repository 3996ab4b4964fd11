// What the heap asks of the runtime: above all the references that lie outside the heap, where tracing starts.
#pragma once

#include "events/HeapEvents.h"
#include "heap/Object.h"

#include <span>
#include <vector>

namespace glass {

class RootVisitor {
public:
    // Returns what the root must hold from now on: the object's new address, or null for a dead weak root.
    virtual Ref visit(Ref object, RootKind kind) = 0;

    // Writes only a change, so a visitor that just looks changes nothing.
    void update(Ref& root, RootKind kind)
    {
        if (root == Ref::Null)
            return;
        if (const Ref now = visit(root, kind); now != root)
            root = now;
    }

protected:
    ~RootVisitor() = default;
};

struct LoaderStatus {
    LoaderId id;
    bool permanent; // a built-in loader, or one whose code is running
};

// A pass over roots must offer each non-null slot exactly once, in an order that depends on the machine's state alone,
// and must not read objects: they are on the move.
class Roots {
public:
    // Thread stacks (innermost frame first, slots ascending), then the VM's handles.
    virtual void forEachStrongRoot(RootVisitor& visitor) = 0;

    // The loaders that have not been unloaded.
    virtual std::vector<LoaderStatus> loaders() const = 0;
    // What a loader's classes hold: the loader object, mirrors, resolved constants. In a young collection these are all
    // roots. In a full one they count only if the loader is permanent, or tracing reaches the loader object, an
    // object of one of its classes, or the mirror of one.
    virtual void forEachLoaderRoot(LoaderId loader, RootVisitor& visitor) = 0;
    // Called at the end of a full collection, when nothing of theirs is left in the heap (JLS 12.7).
    virtual void unloadLoaders(std::span<const LoaderId> dead) = 0;

    // The string table. With `youngOnly`, entries for which Heap::isYoung is false may be left out.
    virtual void forEachWeakRoot(RootVisitor& visitor, bool youngOnly) = 0;

    // Every thread's buffer.
    virtual std::vector<Tlab*> tlabs() = 0;
    virtual u32 nonDaemonThreadCount() const = 0;

    // Only dates the history of collections.
    virtual Step currentStep() const = 0;
    // The virtual clock, counted from the VM's start.
    virtual i64 uptimeMillis() const = 0;
    // Sets the static field SoftReference.clock, if that class is loaded. The heap is whole again by then.
    virtual void setSoftReferenceClock(i64 millis) = 0;

protected:
    ~Roots() = default;
};

} // namespace glass
