// What the Heap page says. Every figure in a sentence comes from the events and pictures of the step.
#pragma once

#include "ui/heap/Storyboard.h"
#include "ui/kit/Page.h"

namespace glass {

QString nameOf(SpaceView::Role role);
Tone toneOf(SpaceView::Role role);
const char* termOf(SpaceView::Role role);

// Always with its number, even for a string or a box.
QString numberedName(const ObjectLabel& object);
// Student#12 or Student × 40. If it is too long it loses letters of the class, and keeps the number.
QString fitted(const QString& name, const QFontMetricsF& metrics, qreal width);
// Empty for a strongly reachable object.
QString nameOf(Reachable level);
QString nameOf(CollectionPhase phase);
// Young GC 3, numbered as in the log.
QString titleOf(const CollectionBoundary& collection);
QString addressText(Ref address);

// In a word or two, for a card.
QString noteOn(const ObjectMoved& move);
// Eden → To, age 1.
QString fateOf(const ObjectMoved& move);
QString explain(const CollectionScript& collection, const ObjectMoved& move);

// None if the step left the heap alone.
std::optional<Sentence> narrate(const Storyboard& storyboard);

} // namespace glass
