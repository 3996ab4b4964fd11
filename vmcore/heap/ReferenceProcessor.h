// java.lang.ref, for all collectors. While tracing, a collector *discovers* Reference objects instead of following
// their referents. When it has found all that is strongly reachable, it settles them from strongest to weakest.
#pragma once

#include "events/Observer.h"
#include "heap/ObjectModel.h"

#include <optional>

namespace glass {

// A soft reference is cleared once it has gone unused for longer than `maxIdle`, which grows with the free heap.
struct SoftReferencePolicy {
    i64 clock = 0;
    std::optional<i64> maxIdle; // none: clear them all
};

class Tracer {
public:
    // Where the object is now if tracing has reached it, or else null.
    virtual Ref survivorOf(Ref object) const = 0;
    // Traces from the object, and returns where it is now.
    virtual Ref keepAlive(Ref object, Ref holder) = 0;

protected:
    ~Tracer() = default;
};

class ReferenceProcessor {
public:
    ReferenceProcessor(const ObjectModel& model, Tracer& tracer, SoftReferencePolicy policy, const EventBus& events)
        : model_(model), tracer_(tracer), policy_(policy), events_(events)
    {
    }

    // Whether the referent is left to process(). If not, the caller treats it as any other field.
    bool discover(Ref reference, const Shape& shape);
    // Adds to the front of the list `pending` the references that the Reference Handler thread must enqueue.
    void process(Ref& pending);

private:
    std::vector<Ref>& discovered(ShapeKind kind) { return discovered_[raw(kind) - raw(ShapeKind::SoftReference)]; }
    bool isKeptByPolicy(Ref softReference) const;
    void dropThoseWithLiveReferents(ShapeKind kind);
    void clear(ShapeKind kind, Ref& pending);
    void queueForFinalization(Ref& pending);
    void report(CollectorWorked::What what, Ref reference) const;
    void makePending(Ref reference, Ref& pending) const;

    const ObjectModel& model_;
    Tracer& tracer_;
    SoftReferencePolicy policy_;
    const EventBus& events_;
    bool discovering_ = true;
    std::vector<Ref> discovered_[4];
};

} // namespace glass
