// How each object can be reached from the roots, as a full collection would find it now, without running one.
#pragma once

#include "heap/Walk.h"

namespace glass {

// The levels of java.lang.ref's package documentation, from the weakest.
enum class Reachable : u8 { Not, Phantom, Finalizer, Weakly, Softly, Strongly };

// The most that a Reference of this kind makes its referent.
Reachable levelOfReferent(ShapeKind kind);

class Reachability {
public:
    explicit Reachability(const Heap& heap);

    Reachable of(Ref object) const { return Reachable(found_[object] % objectAlignment); }

    // The shortest of the strongest paths. It is empty if there is none.
    struct Path {
        RootKind root = RootKind::VmHandle;
        std::vector<Ref> objects; // from the one that the root holds to the one asked for
    };
    Path pathTo(Ref object) const;

private:
    class Search;

    // An object's level, added to its *source*: the object that it was reached from, or a multiple of the alignment
    // that is too low to be one, for a kind of root.
    ObjectMap found_;
};

} // namespace glass
