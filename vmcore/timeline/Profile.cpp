#include "timeline/Profile.h"

#include "runtime/Vm.h"

#include <algorithm>

namespace glass {

Sample sampleOf(const Vm& vm)
{
    Sample sample{.step = vm.steps,
                  .thread = vm.schedule.current,
                  .heapUsed = vm.heap.used().total(),
                  .heapCapacity = vm.heap.capacity().total()};
    if (const auto thread = vm.threads.find(sample.thread); thread != vm.threads.end() && !vm.exitStatus)
        for (const Frame& frame : thread->second.stack.frames())
            sample.depth += frame.has(Frame::Own) ? 1 : 0;
    return sample;
}

void Profile::consider(const Vm& vm)
{
    const auto after = std::ranges::lower_bound(samples_, vm.steps, {}, &Sample::step);
    if ((after != samples_.end() && after->step - vm.steps < spacing_) ||
        (after != samples_.begin() && vm.steps - std::prev(after)->step < spacing_))
        return;
    samples_.insert(after, sampleOf(vm));
    while (samples_.size() > limit) {
        spacing_ *= 2;
        const auto areNear = [&](const Sample& kept, const Sample& next) { return next.step - kept.step < spacing_; };
        size_t count = 1;
        for (const Sample& sample : samples_)
            if (sample.step > samples_[count - 1].step && !areNear(samples_[count - 1], sample))
                samples_[count++] = sample;
        samples_.resize(count);
    }
    ++revision_;
}

void Profile::dropAfter(Step step)
{
    std::erase_if(samples_, [&](const Sample& sample) { return sample.step > step; });
    spacing_ = 1;
    ++revision_;
}

} // namespace glass
