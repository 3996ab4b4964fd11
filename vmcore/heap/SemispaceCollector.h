// The copying collector of `--collector copying`. Objects live in one half of the heap; a collection copies the live
// ones to the other half, breadth first, and the halves change roles. It costs half the memory, and no time at all for
// garbage. The runtime space is traced too, and swept where it lies.
#pragma once

#include "heap/Collection.h"
#include "heap/LoaderLiveness.h"

namespace glass {

class SemispaceCollector final : private Tracer, private RootVisitor {
public:
    explicit SemispaceCollector(const Collection& collection);

    void collect();

private:
    Ref visit(Ref object, RootKind kind) override;
    Ref survivorOf(Ref object) const override;
    Ref keepAlive(Ref object, Ref holder) override;

    Ref reach(Ref object);
    void scan(Ref object);
    void scanReached();
    void sweepRuntimeSpace();

    const Collection& collection_;
    const ObjectModel model_;
    HeapState& state_;
    ReferenceProcessor references_;
    LoaderLiveness loaders_;
    CollectionPhase phase_ = CollectionPhase::Roots;
    Finder finder_;

    u32 copyScan_;
    std::vector<SavedMark> reachedInPlace_; // in the runtime space
    size_t inPlaceScan_ = 0;
};

} // namespace glass
