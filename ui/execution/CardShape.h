// The words on a card, and the size that they need.
#pragma once

#include "ui/execution/GraphLayout.h"

namespace glass {

Card cardOf(const ObjectView& object, bool details);
Card cardOf(const StaticsView& statics);

// Gives the card its size and its members their places. `isArrow` says which members are drawn as a dot and an arrow.
void measure(Card& card, const std::vector<bool>& isArrow, qreal widest, const Theme& theme);

QString spaceName(SpaceKind space);

} // namespace glass
