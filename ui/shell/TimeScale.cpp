#include "ui/shell/TimeScale.h"

namespace glass {

TimeScale::TimeScale(const RunOutline& run) : anchors_(run.ownSteps)
{
    if (anchors_.size() < 2 || anchors_.back() != run.furthest)
        anchors_ = {run.start, std::max(run.furthest, run.start + 1)};
}

double TimeScale::placeOf(Step step) const
{
    step = std::clamp(step, anchors_.front(), anchors_.back());
    const auto next = std::upper_bound(anchors_.begin(), anchors_.end() - 1, step);
    const double within = double(step - next[-1]) / double(next[0] - next[-1]);
    return (double(next - 1 - anchors_.begin()) + within) / double(anchors_.size() - 1);
}

Step TimeScale::stepAt(double place) const
{
    const double position = std::clamp(place, 0.0, 1.0) * double(anchors_.size() - 1);
    const size_t index = std::min(size_t(position), anchors_.size() - 2);
    const Step span = anchors_[index + 1] - anchors_[index];
    return anchors_[index] + Step(std::llround((position - double(index)) * double(span)));
}

} // namespace glass
