#include "ui/execution/ArrowRouter.h"

#include <algorithm>
#include <cmath>

namespace glass {
namespace {

constexpr qreal roomAbove = 15; // for the head of an arrow that drops onto the card
constexpr qreal roomBelow = 7;
constexpr qreal crossingPitch = 4;

// The legs in one gutter that lead to the same card.
struct Bundle {
    std::pair<int, qreal> target;
    qreal top;
    qreal bottom;
    qreal start;
    bool turnsBack;
    std::vector<ArrowRouter::Leg*> legs;
    int lane = 0;

    // Those that turn back nest, the shortest inside. Of those that fan out the one that starts furthest along its way
    // turns first, so that they do not cross.
    auto order() const
    {
        return turnsBack ? std::pair(0, bottom - top) : start == top ? std::pair(1, -start) : std::pair(2, start);
    }
};

} // namespace

ArrowRouter::ArrowRouter(const std::vector<std::vector<Span>>& columns, const std::vector<Arrow>& arrows)
    : lanes_(columns.size() + 1)
{
    for (const Arrow& arrow : arrows) {
        const bool rightwards = arrow.toColumn > arrow.fromColumn;
        const int lastGutter = rightwards ? arrow.toColumn : arrow.toColumn + 1;
        std::vector<Leg>& legs = legs_.emplace_back();
        qreal y = arrow.fromY;
        for (int gutter = arrow.fromColumn + 1; gutter != lastGutter; gutter += rightwards ? 1 : -1) {
            const int column = rightwards ? gutter : gutter - 1;
            legs.push_back({gutter, y, crossing(columns[column], column, arrow)});
            y = legs.back().toY;
        }
        legs.push_back({lastGutter, y, arrow.toY});
    }
    for (size_t gutter = 0; gutter < lanes_.size(); ++gutter)
        assignLanes(static_cast<int>(gutter), arrows);
}

// The free height in a column that is nearest to the arrow's target.
qreal ArrowRouter::crossing(const std::vector<Span>& cards, int column, const Arrow& arrow)
{
    const auto obstacle = std::ranges::find_if(cards, [&](const Span& card) {
        return arrow.toY > card.top - roomAbove && arrow.toY < card.bottom + roomBelow;
    });
    if (obstacle == cards.end())
        return arrow.toY;
    const auto detour = [&](qreal y) { return std::abs(y - arrow.fromY) + 2 * std::abs(y - arrow.toY); };
    const qreal above = obstacle->top - roomAbove;
    const qreal below = obstacle->bottom + roomBelow;
    const qreal y = detour(above) <= detour(below) ? above : below;

    auto& users = crossings_[{column, y}];
    const std::pair target(arrow.toColumn, arrow.toY);
    const auto place = std::ranges::find(users, target) - users.begin();
    if (place == std::ssize(users))
        users.push_back(target);
    constexpr qreal offsets[] = {0, 1, -1, 2, 3};
    return y + crossingPitch * offsets[place % std::ssize(offsets)];
}

void ArrowRouter::assignLanes(int gutter, const std::vector<Arrow>& arrows)
{
    std::vector<Bundle> bundles;
    for (size_t index = 0; index < arrows.size(); ++index) {
        const Arrow& arrow = arrows[index];
        for (Leg& leg : legs_[index]) {
            if (leg.gutter != gutter || (leg.fromY == leg.toY && arrow.toColumn > arrow.fromColumn))
                continue;
            const std::pair target(arrow.toColumn, arrow.toY);
            auto bundle = std::ranges::find(bundles, target, &Bundle::target);
            if (bundle == bundles.end())
                bundle =
                    bundles.insert(bundle, {target, leg.toY, leg.toY, leg.fromY, arrow.toColumn <= arrow.fromColumn});
            bundle->top = std::min({bundle->top, leg.fromY, leg.toY});
            bundle->bottom = std::max({bundle->bottom, leg.fromY, leg.toY});
            bundle->legs.push_back(&leg);
        }
    }
    std::ranges::sort(bundles, {}, [](const Bundle& bundle) { return std::pair(bundle.order(), bundle.target); });
    for (auto bundle = bundles.begin(); bundle != bundles.end(); ++bundle) {
        const auto overlaps = [&](const Bundle& other) {
            return other.top < bundle->bottom + 4 && bundle->top < other.bottom + 4;
        };
        const auto isTaken = [&](const Bundle& other) {
            return overlaps(other) && (bundle->turnsBack ? other.lane == bundle->lane : other.lane >= bundle->lane);
        };
        while (std::any_of(bundles.begin(), bundle, isTaken))
            ++bundle->lane;
        for (Leg* leg : bundle->legs)
            leg->lane = bundle->lane;
        lanes_[gutter] = std::max(lanes_[gutter], bundle->lane + 1);
    }
}

} // namespace glass
