// The row of tabs with which a page switches its main picture.
#pragma once

#include "ui/kit/Painter.h"

namespace glass {

// Cuts one tab off the left of `row`.
void paintTab(Painter& painter, QRectF& row, const QString& title, bool current, std::function<void()> choose);

} // namespace glass
