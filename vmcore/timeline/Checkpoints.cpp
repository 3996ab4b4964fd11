#include "timeline/Checkpoints.h"

#include <algorithm>
#include <cmath>

namespace glass {

Checkpoints::Checkpoints(const Machine& machine, u64 memoryCap) : memoryCap_(memoryCap)
{
    entries_.push_back({machine.checkpoint(nullptr), machine.step(), 0});
    measure(0);
}

void Checkpoints::add(const Machine& machine, bool followsCollection)
{
    const Step present = machine.step();
    const size_t before = indexOf(present);
    if (entries_[before].step == present)
        return;
    entries_.insert(entries_.begin() + static_cast<std::ptrdiff_t>(before) + 1,
                    {machine.checkpoint(entries_[before].checkpoint.get()), present, 0, followsCollection});
    measure(before + 1);
    measure(before + 2);
    while (count() > 1 && (bytes_ > memoryCap_ || count() > maxCount))
        remove(leastUseful(present));
}

void Checkpoints::dropAfter(Step step)
{
    while (count() > 1 && entries_.back().step > step)
        remove(count() - 1);
}

size_t Checkpoints::indexOf(Step step) const
{
    return static_cast<size_t>(std::ranges::upper_bound(entries_, step, {}, &Entry::step) - entries_.begin()) - 1;
}

// The one whose loss leaves the smallest gap for its distance from the present. Past a horizon all are equally far, so
// that a jump to anywhere is as short as it can be. The last one guards the way to the furthest step, so its gap counts
// double.
size_t Checkpoints::leastUseful(Step present) const
{
    size_t choice = 1;
    double least = INFINITY;
    const Step horizon = entries_.back().step / horizonsPerRun;
    for (size_t index = 1; index < count(); ++index) {
        const Step step = entries_[index].step;
        const Step previous = entries_[index - 1].step;
        const Step gap = index + 1 < count() ? entries_[index + 1].step - previous : 2 * (step - previous);
        const Step distance = std::min(std::max(step, present) - std::min(step, present), horizon);
        // With Eden empty it holds less, and it saves replaying the collection.
        const double worth = entries_[index].followsCollection ? 4 : 1;
        const double use = worth * static_cast<double>(gap) / static_cast<double>(distance + 1);
        if (use < least) {
            least = use;
            choice = index;
        }
    }
    return choice;
}

void Checkpoints::remove(size_t index)
{
    bytes_ -= entries_[index].bytes;
    entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(index));
    measure(index);
}

void Checkpoints::measure(size_t index)
{
    if (index >= count())
        return;
    Entry& entry = entries_[index];
    bytes_ -= entry.bytes;
    entry.bytes = entry.checkpoint->bytesNotIn(index > 0 ? entries_[index - 1].checkpoint.get() : nullptr);
    bytes_ += entry.bytes;
}

} // namespace glass
