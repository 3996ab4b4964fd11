#include "timeline/Marks.h"

#include <algorithm>
#include <utility>

namespace glass {

void Marks::append(Lane& lane, Mark mark)
{
    if (lane.marks.empty() || mark.step - lane.marks.back().step >= lane.spacing) {
        lane.marks.push_back(std::move(mark));
        return;
    }
    Mark& earlier = lane.marks.back();
    mark.count += earlier.count;
    // A full collection is the rarer kind, and must not disappear among young ones.
    if (earlier.collection == CollectionKind::Young && mark.collection == CollectionKind::Full)
        earlier = std::move(mark);
    else
        earlier.count = mark.count;
}

void Marks::add(Mark mark)
{
    Lane& lane = lanes_[raw(mark.kind)];
    append(lane, std::move(mark));
    while (lane.marks.size() > limitPerKind) {
        lane.spacing = std::max<Step>(1, 2 * lane.spacing);
        for (Mark& kept : std::exchange(lane.marks, {}))
            append(lane, std::move(kept));
    }
    ++revision_;
}

void Marks::dropFrom(Step step)
{
    for (Lane& lane : lanes_) {
        std::erase_if(lane.marks, [&](const Mark& mark) { return mark.step >= step; });
        lane.spacing = 0;
    }
    ++revision_;
}

} // namespace glass
