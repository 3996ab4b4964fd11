// The picture on the timeline bar: heap use as an area, call depth as a line, and the marks of events along them.
#pragma once

#include "ui/kit/Context.h"
#include "ui/kit/Painter.h"
#include "ui/shell/TimeScale.h"

namespace glass {

// Where steps fall on a bar that shows some stretch of the run.
struct TimeAxis {
    TimeScale scale;
    double begin = 0; // the places of the scale that are in view
    double end = 1;
    QRectF box; // the curves stand on its bottom edge

    qreal xOf(Step step) const { return box.left() + box.width() * (scale.placeOf(step) - begin) / (end - begin); }
    double placeAt(qreal x) const
    {
        return begin + (end - begin) * std::clamp((x - box.left()) / box.width(), 0.0, 1.0);
    }
    Step stepAt(qreal x) const { return scale.stepAt(placeAt(x)); }
    Stretch stretch() const { return {scale.stepAt(begin), scale.stepAt(end)}; }
};

// Returns the greatest call depth in view.
u32 paintCurves(Painter& painter, const TimeAxis& axis, const Snapshot& snapshot);
void paintMarks(Painter& painter, const TimeAxis& axis, Context& context);

} // namespace glass
