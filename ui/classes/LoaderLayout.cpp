#include "ui/classes/LoaderLayout.h"

#include "ui/classes/ClassChip.h"

#include <numeric>

namespace glass {
namespace {

constexpr qreal narrowestColumn = 215;
constexpr qreal widestCard = 860;
constexpr qreal labelBesideFrom = 520; // a narrower card has its label on top
constexpr qreal labelWidth = 236;
constexpr qreal narrowestChip = 128;
constexpr qreal widestChip = 220;
constexpr qreal foldWidth = 140;
constexpr qreal chipGap = 8;
constexpr qreal cardTop = 14; // clears the badges on the edge
constexpr qreal cardFoot = 11;
constexpr qreal margin = 16;
constexpr qreal sideRoom = 14; // beyond the margin, for a request that skips a loader
constexpr qreal shortestLink = 36;
constexpr qreal longestLink = 104;

// Fills in a card that has its left edge and width, with its top at 0.
void fillCard(LoaderBox& box, const Theme& theme)
{
    QRectF rest(box.card.left() + Theme::padding, cardTop, box.card.width() - 2 * Theme::padding, chipHeight);
    if (box.card.width() >= labelBesideFrom) {
        box.label = cutLeft(rest, labelWidth);
    } else {
        box.label = {rest.topLeft(), QSizeF(rest.width(), chipHeight)};
        rest.moveTop(box.label.bottom() + 4);
    }
    QPointF next = rest.topLeft();
    qreal bottom = box.label.bottom();
    const auto addChip = [&](qreal width) {
        width = std::min(std::clamp(width, narrowestChip, widestChip), rest.width());
        if (next.x() + width > rest.right() + 1)
            next = {rest.left(), next.y() + chipHeight + chipGap};
        const QRectF chip(next, QSizeF(width, chipHeight));
        next.rx() += width + chipGap;
        bottom = chip.bottom();
        return chip;
    };
    // Hundreds of classes read better as a grid.
    const qreal columns = std::max(1.0, std::floor(rest.width() / 180));
    const qreal cell = (rest.width() + chipGap) / columns - chipGap;
    if (box.unfolded || box.loader->classCount > box.loader->classes.size())
        box.fold = addChip(box.unfolded ? cell : foldWidth);
    for (const ClassView& type : box.loader->classes)
        box.chips.push_back(addChip(box.unfolded ? cell : theme.widthOf(qt(simpleName(type.name)), Font::Strong) + 22));
    box.card.setHeight(bottom + cardFoot);
}

void moveDown(LoaderBox& box, qreal distance)
{
    box.card.translate(0, distance);
    box.label.translate(0, distance);
    box.fold.translate(0, distance);
    for (QRectF& chip : box.chips)
        chip.translate(0, distance);
}

struct Node {
    size_t parent = 0;
    size_t depth = 0;
    int leaves = 0;
    int firstLeaf = 0;
    int leavesPlaced = 0;
};

std::vector<Node> shapeOf(const LoaderTree& tree)
{
    std::vector<Node> nodes(tree.loaders.size());
    for (size_t index = nodes.size(); index-- > 0;) {
        Node& node = nodes[index];
        node.leaves = std::max(node.leaves, 1);
        if (index == 0)
            break;
        const LoaderView* parent = tree.find(*tree.loaders[index].parent);
        node.parent = parent ? size_t(parent - tree.loaders.data()) : 0;
        nodes[node.parent].leaves += node.leaves;
    }
    for (size_t index = 1; index < nodes.size(); ++index) {
        Node& parent = nodes[nodes[index].parent];
        nodes[index].depth = parent.depth + 1;
        nodes[index].firstLeaf = parent.firstLeaf + parent.leavesPlaced;
        parent.leavesPlaced += nodes[index].leaves;
    }
    return nodes;
}

qreal reach(const QRectF& card)
{
    return std::min(card.width() / 4, 96.0);
}

} // namespace

QPointF LoaderBox::askPoint() const
{
    return {card.center().x() - reach(card), card.top()};
}

QPointF LoaderBox::answerPoint() const
{
    return {card.center().x() + reach(card), card.top()};
}

const LoaderBox* LoaderLayout::find(LoaderId id) const
{
    const auto found = std::ranges::find(boxes, id, [](const LoaderBox& box) { return box.loader->id; });
    return found == boxes.end() ? nullptr : &*found;
}

LoaderLayout layOutLoaders(const LoaderTree& tree, std::span<const LoaderId> unfolded, const Theme& theme, QSizeF room)
{
    if (tree.loaders.empty())
        return {};
    const std::vector<Node> nodes = shapeOf(tree);
    const qreal column = std::max(narrowestColumn, (room.width() - margin - 2 * sideRoom) / nodes.front().leaves);
    const qreal width = column * nodes.front().leaves + margin + 2 * sideRoom;

    LoaderLayout layout;
    std::vector<qreal> rowHeights;
    for (size_t index = 0; index < nodes.size(); ++index) {
        const Node& node = nodes[index];
        LoaderBox& box = layout.boxes.emplace_back();
        box.loader = &tree.loaders[index];
        box.unfolded = std::ranges::count(unfolded, box.loader->id) != 0;
        const qreal share = column * node.leaves - margin;
        const qreal cardWidth = width > room.width() + 1 ? share : std::min(share, widestCard);
        box.card = {sideRoom + margin + column * node.firstLeaf + (share - cardWidth) / 2, 0, cardWidth, 0};
        fillCard(box, theme);
        rowHeights.resize(std::max(rowHeights.size(), node.depth + 1));
        rowHeights[node.depth] = std::max(rowHeights[node.depth], box.card.height());
    }

    const qreal cards = std::accumulate(rowHeights.begin(), rowHeights.end(), 0.0);
    const auto links = qreal(rowHeights.size() - 1);
    const qreal link =
        std::clamp((room.height() - cards - 2 * margin) / std::max(links, 1.0), shortestLink, longestLink);
    const qreal height = cards + links * link;
    std::vector<qreal> tops{std::max(margin, (room.height() - height) / 2)};
    for (const qreal rowHeight : rowHeights)
        tops.push_back(tops.back() + rowHeight + link);
    for (size_t index = 0; index < nodes.size(); ++index)
        moveDown(layout.boxes[index], std::round(tops[nodes[index].depth]));
    layout.size = {width, tops.front() + height + margin / 2};
    return layout;
}

} // namespace glass
