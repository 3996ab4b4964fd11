// Finds all that is reachable in the whole heap, and marks it where it lies.
#pragma once

#include "heap/Collection.h"
#include "heap/LoaderLiveness.h"

namespace glass {

class Marker final : private Tracer, private RootVisitor {
public:
    explicit Marker(const Collection& collection);

    // Also settles the Reference objects.
    void markFromRoots();

    const LoaderLiveness& loaders() const { return loaders_; }
    // Marking overwrites the mark word, which is why ages start again from 0, except in a word that had to be saved.
    std::vector<SavedMark>& savedMarks() { return saved_; }

private:
    Ref visit(Ref object, RootKind kind) override;
    Ref survivorOf(Ref object) const override;
    Ref keepAlive(Ref object, Ref holder) override;
    void mark(Ref object);
    void followMarked();

    const Collection& collection_;
    const ObjectModel model_;
    ReferenceProcessor references_;
    LoaderLiveness loaders_;
    const bool reports_;
    Finder finder_;
    std::vector<Ref> unscanned_;
    std::vector<SavedMark> saved_;
};

} // namespace glass
