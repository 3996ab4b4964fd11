// The textbook diagram of the run-time data areas (JVMS 2.5), small and live. Each area leads to the page that shows
// it.
#pragma once

#include "ui/kit/Painter.h"
#include "ui/kit/Snapshot.h"

namespace glass {

// It is drawn on the rail, at the foot of `area`.
void paintDataAreaMap(Painter& painter, QRectF area, const Snapshot& snapshot,
                      const std::function<void(PageId)>& turnTo);

} // namespace glass
