// Between steps and places on the timeline bar. One println is thousands of the JDK's steps, so on an even scale a
// short program's own instructions would all fall on one pixel. When they are all known, each gets the same width
// instead.
#pragma once

#include "ui/kit/Snapshot.h"

namespace glass {

class TimeScale {
public:
    explicit TimeScale(const RunOutline& run = {});

    // From 0 at the start to 1 at the furthest step.
    double placeOf(Step step) const;
    Step stepAt(double place) const;

private:
    std::vector<Step> anchors_; // evenly spaced, ascending, two or more
};

} // namespace glass
