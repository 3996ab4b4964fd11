#include "ui/heap/SpaceLayout.h"

#include "ui/kit/Painter.h"

namespace glass {
namespace {

constexpr qreal cardGap = 6;
constexpr qreal libraryHeight = 18;
// A wide space counts the JDK's objects in its title, between its name and its usage.
constexpr qreal nameWidth = 82;
constexpr qreal usageWidth = 120;
constexpr qreal wideTitle = nameWidth + 150 + usageWidth;
constexpr QSizeF cellSizes[] = {{150, 52}, {120, 40}, {94, 40}, {94, 24}}; // the least, from coarse to fine
constexpr QSizeF pileCellSize{150, 40};
constexpr size_t pileLimit = 4;

class Grid {
public:
    Grid(const QRectF& area, QSizeF least)
        : origin_(area.topLeft()), columns_(fitting(area.width(), least.width())),
          rows_(fitting(area.height(), least.height())),
          cell_((area.width() + cardGap) / qreal(columns_) - cardGap, least.height())
    {
    }

    size_t size() const { return columns_ * rows_; }
    QRectF cell(size_t index) const
    {
        const size_t row = index / columns_;
        return {origin_ + QPointF(qreal(index % columns_) * (cell_.width() + cardGap),
                                  qreal(row) * (cell_.height() + cardGap)),
                cell_};
    }

private:
    static size_t fitting(qreal room, qreal each) { return size_t(std::max(1.0, (room + cardGap) / (each + cardGap))); }

    QPointF origin_;
    size_t columns_;
    size_t rows_;
    QSizeF cell_;
};

void subtract(Tally& tally, Tally part)
{
    tally.count -= part.count;
    tally.bytes -= part.bytes;
}

// Counts what is left once the objects below `rank` have their cards, in at most `limit` piles.
std::vector<SpaceLayout::Pile> pilesOf(const SpaceView& space, size_t rank, size_t limit)
{
    std::vector<SpaceLayout::Pile> piles;
    for (const ClassTally& type : space.classes)
        piles.push_back({&type, type.all, type.garbage});
    SpaceLayout::Pile rest{nullptr, space.program, space.garbage};
    for (const HeapObject& object : space.objects) {
        const auto takeFrom = [&](SpaceLayout::Pile& pile) {
            subtract(pile.all, {1, object.size});
            if (object.isGarbage())
                subtract(pile.garbage, {1, object.size});
        };
        if (object.rank >= rank)
            continue;
        takeFrom(rest);
        for (SpaceLayout::Pile& pile : piles)
            if (pile.type->type == object.label.typeId)
                takeFrom(pile);
    }

    std::erase_if(piles, [](const SpaceLayout::Pile& pile) { return pile.all.count == 0; });
    u64 counted = 0;
    for (const SpaceLayout::Pile& pile : piles)
        counted += pile.all.count;
    if (counted == rest.all.count && piles.size() <= limit)
        return piles;
    piles.resize(std::min(piles.size(), limit - 1));
    for (const SpaceLayout::Pile& pile : piles) {
        subtract(rest.all, pile.all);
        subtract(rest.garbage, pile.garbage);
    }
    piles.push_back(rest);
    return piles;
}

} // namespace

SpaceLayout::SpaceLayout(const SpaceView& space, const QRectF& panel) : space(&space), panel(panel)
{
    body = panel.adjusted(Theme::padding, 5, -Theme::padding, -6);
    title = cutTop(body, 26, 0);
    if (space.role == SpaceView::Role::Runtime)
        cutTop(body, 4, 0);
    else
        meter = cutTop(body, space.role == SpaceView::Role::Heap ? 24 : 10, 11);
    if (title.width() >= wideTitle)
        library = inset(title.adjusted(nameWidth, 0, -usageWidth, 0), 0, (title.height() - libraryHeight) / 2);
    else if (space.library.count != 0)
        library = cutBottom(body, libraryHeight, 3);

    const auto* fitting = std::ranges::find_if(cellSizes, [&](QSizeF cell) {
        return space.program.count == space.objects.size() && space.holes.size() == space.allHoles.count &&
               space.objects.size() + space.holes.size() <= Grid(body, cell).size();
    });
    const bool crowded = fitting == std::end(cellSizes);
    const Grid grid(body, crowded ? pileCellSize : *fitting);
    size_t shown = space.objects.size();
    if (crowded && space.program.count > std::min(grid.size(), shown)) {
        const size_t room = std::clamp<size_t>(std::min(space.classes.size(), (grid.size() + 1) / 2), 1, pileLimit);
        shown = std::min(shown, grid.size() - room);
        piles = pilesOf(space, shown, room);
    }

    size_t next = 0;
    for (Pile& pile : piles)
        pile.box = grid.cell(next++);
    std::span<const FreeList::Hole> gaps = space.holes;
    for (const HeapObject& object : space.objects) {
        for (; !crowded && !gaps.empty() && gaps.front().begin < raw(object.address); gaps = gaps.subspan(1))
            holes.push_back({gaps.front().size(), grid.cell(next++)});
        if (object.rank < shown)
            cards.push_back({&object, grid.cell(next++)});
    }
}

const SpaceLayout::Card* SpaceLayout::cardOf(ObjectId object) const
{
    const auto card = std::ranges::find_if(cards, [&](const Card& each) { return each.object->label.id == object; });
    return card == cards.end() ? nullptr : &*card;
}

QRectF SpaceLayout::boxOf(const ObjectLabel& object) const
{
    if (const Card* card = cardOf(object.id))
        return card->box;
    for (const Pile& pile : piles)
        if (!pile.type || pile.type->type == object.typeId)
            return pile.box;
    return Grid(body, pileCellSize).cell(0);
}

HeapLayout layOutHeap(const HeapView& heap, QSizeF size)
{
    QRectF area(QPointF(), size);
    const qreal narrow = std::round(std::max(170.0, size.width() * 0.25));
    std::array<QRectF, HeapView::SpaceCount> panels;
    if (heap.collector == Collector::Serial) {
        QRectF tenured = cutBottom(area, std::round((size.height() - Theme::gap) * 0.44));
        const QRectF survivor1 = cutRight(area, narrow);
        const QRectF survivor0 = cutRight(area, narrow);
        const QRectF runtime = cutRight(tenured, narrow);
        panels = {area, survivor0, survivor1, tenured, runtime};
    } else {
        panels[HeapView::Runtime] = cutRight(area, narrow * 0.85);
        if (heap.collector == Collector::Copying)
            panels[HeapView::Survivor1] = cutTop(area, (area.height() - Theme::gap) / 2);
        panels[HeapView::Old] = area;
    }

    HeapLayout layout;
    for (size_t index = 0; index < layout.size(); ++index)
        layout[index] = SpaceLayout(heap.spaces[index], panels[index]);
    return layout;
}

} // namespace glass
