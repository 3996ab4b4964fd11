#include "ui/execution/CardShape.h"

#include "ui/execution/Scene.h"

#include <cmath>

namespace glass {
namespace {

constexpr qreal narrowest = 96;
constexpr qreal widestText = 230;
constexpr qreal cellHeight = 26;

QString noteOf(const ObjectView& object)
{
    const u32 hidden = object.memberCount - std::min<u32>(object.memberCount, static_cast<u32>(object.members.size()));
    if (hidden != 0)
        return Ui::tr("and %1 more").arg(formatCount(hidden));

    const bool holdsThings = object.shape == ObjectView::Shape::Elements ||
                             object.shape == ObjectView::Shape::Sequence || object.shape == ObjectView::Shape::Mapping;
    return holdsThings && object.members.empty() ? Ui::tr("empty") : QString();
}

// Rounded up, so that a card keeps its size through most changes of its values.
qreal stepped(qreal width, qreal step)
{
    return std::ceil(width / step) * step;
}

// Returns the size of the grid.
QSizeF placeCells(Card& card, qreal widest, const Theme& theme)
{
    qreal cellWidth = 0;
    for (const MemberView& member : *card.members)
        cellWidth = std::max(cellWidth, theme.widthOf(slotText(member.value), Font::Code));
    cellWidth = std::min(stepped(std::max(cellWidth + 10, 32.0), 8), widest);
    const auto count = static_cast<int>(card.members->size());
    const int fitting = std::max(1, static_cast<int>(widest / cellWidth));
    const int rows = (count + fitting - 1) / fitting;
    const int perRow = (count + rows - 1) / rows;
    constexpr qreal pitch = cellHeight + Card::indexHeight + 2;
    for (int index = 0; index < count; ++index) {
        const int row = index / perRow;
        card.memberBoxes.emplace_back(Card::padding + index % perRow * cellWidth, Card::titleHeight + 1 + row * pitch,
                                      cellWidth, cellHeight);
    }
    return {perRow * cellWidth, rows * pitch};
}

} // namespace

QString spaceName(SpaceKind space)
{
    switch (space) {
    case SpaceKind::Eden: return Ui::tr("Eden");
    case SpaceKind::Survivor: return Ui::tr("Survivor");
    case SpaceKind::Old: return Ui::tr("Old");
    case SpaceKind::Runtime: return Ui::tr("Runtime");
    }
    return {};
}

Card cardOf(const ObjectView& object, bool details)
{
    return {.key = object.label.id,
            .object = &object,
            .members = &object.members,
            .className = object.className,
            .title = qt(nameOf(object.label)),
            .detail =
                details && object.text.empty() ? spaceName(object.space) + " · " + formatBytes(object.size) : QString(),
            .text = qt(object.text),
            .note = noteOf(object),
            .cells = object.shape == ObjectView::Shape::Elements && !object.members.empty() &&
                     object.members.front().value.type != BasicType::Reference};
}

Card cardOf(const StaticsView& statics)
{
    return {.key = statics.type,
            .members = &statics.members,
            .className = statics.className,
            .title = Ui::tr("%1 statics").arg(qt(simpleName(statics.className)))};
}

void measure(Card& card, const std::vector<bool>& isArrow, qreal widest, const Theme& theme)
{
    card.memberBoxes.clear();
    const bool foldable = card.object && card.object->foldable;
    qreal width = std::min(theme.widthOf(card.title, Font::Strong), widestText) + (foldable ? 16 : 0);
    if (!card.detail.isEmpty())
        width += theme.widthOf(card.detail, Font::Small) + 12;
    if (!card.text.isEmpty())
        width = std::min(width + theme.widthOf(card.text, Font::Code) + 12,
                         std::max(widest - 2 * Card::padding - 8, width + 80));
    width = std::max(width, theme.widthOf(card.note, Font::Small));

    qreal height = Card::titleHeight;
    if (card.cells) {
        const QSizeF grid = placeCells(card, widest - 2 * Card::padding, theme);
        width = std::max(width, grid.width());
        height += grid.height();
    } else {
        for (size_t index = 0; index < card.members->size(); ++index) {
            const MemberView& member = (*card.members)[index];
            const qreal value = theme.widthOf(isArrow[index] ? "null" : slotText(member.value), Font::Code);
            width = std::max(width, std::min(theme.widthOf(qt(member.name), Font::Body) + 14 + value, widestText));
        }
        height += static_cast<qreal>(card.members->size()) * Card::rowHeight;
    }
    width = stepped(std::max(width + 2 * Card::padding, narrowest), 8);
    for (size_t index = card.memberBoxes.size(); index < card.members->size(); ++index)
        card.memberBoxes.emplace_back(3, Card::titleHeight + static_cast<qreal>(index) * Card::rowHeight, width - 6,
                                      Card::rowHeight);
    if (!card.note.isEmpty())
        height += Card::rowHeight;
    card.box.setSize({width, height + (height > Card::titleHeight ? 4 : 2)});
}

} // namespace glass
