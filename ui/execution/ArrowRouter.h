// Finds ways for arrows among cards that stand in columns. An arrow runs up and down only in the gutters between the
// columns, each in a lane of its own, and crosses a column only where there is no card. So none is ever hidden.
//
// Gutter n lies to the left of column n. Heights are settled here; the caller, knowing how many lanes each gutter
// needs, settles the widths.
#pragma once

#include <QtGlobal>

#include <map>
#include <vector>

namespace glass {

class ArrowRouter {
public:
    struct Span {
        qreal top;
        qreal bottom;
    };

    // It leaves its column on the right. From a column further left it arrives on the left, and otherwise on the right.
    struct Arrow {
        int fromColumn; // -1 for one that comes from outside
        qreal fromY;
        int toColumn;
        qreal toY;
    };

    // A vertical stretch. Arrows to one card share lanes, and so merge on their way.
    struct Leg {
        int gutter;
        qreal fromY;
        qreal toY;
        int lane = 0;
    };

    // The cards of each column, from the top down.
    ArrowRouter(const std::vector<std::vector<Span>>& columns, const std::vector<Arrow>& arrows);

    const std::vector<Leg>& legsOf(size_t arrow) const { return legs_[arrow]; }
    int lanesIn(int gutter) const { return lanes_[gutter]; }

private:
    qreal crossing(const std::vector<Span>& cards, int column, const Arrow& arrow);
    void assignLanes(int gutter, const std::vector<Arrow>& arrows);

    std::vector<std::vector<Leg>> legs_;
    std::vector<int> lanes_;
    // For each gap in each column, the targets of the arrows that pass through it.
    std::map<std::pair<int, qreal>, std::vector<std::pair<int, qreal>>> crossings_;
};

} // namespace glass
