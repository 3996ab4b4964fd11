// The names that the Heap page gives to things, and the pill that its buttons are drawn as.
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
QString nameOf(BirthStage stage);
// Young GC 3, numbered as in the log.
QString titleOf(const CollectionBoundary& collection);
QString addressText(Ref address);

// In a word or two, for a card.
QString noteOn(const ObjectMoved& move);
// Eden → To, age 1.
QString fateOf(const ObjectMoved& move);

qreal pillWidth(const Theme& theme, const QString& text);
void paintPill(Painter& painter, const QRectF& box, const QString& text, bool current, Tip tip,
               std::function<void()> click);

} // namespace glass
