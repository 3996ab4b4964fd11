// The Heap page's sentences. Every figure in them comes from the events and pictures of the step.
#pragma once

#include "ui/heap/Storyboard.h"
#include "ui/kit/Page.h"

namespace glass {

// How the collector came to the object, and why it went where it did.
QString explain(const CollectionScript& collection, const ObjectMoved& move);
// In a word or two: frame slot, Shop statics, Node#3.
QString nameOf(const CollectionScript& collection, Origin origin);

// None if the step left the heap alone.
std::optional<Sentence> narrate(const Storyboard& storyboard, const Snapshot& snapshot);

} // namespace glass
