#include "ui/heap/FatesView.h"

#include "ui/heap/HeapWords.h"
#include "ui/heap/Narration.h"

namespace glass {
namespace {

constexpr qreal rowHeight = 42;
constexpr qreal restHeight = 28;

u64 fateCountOf(const CollectionScript& collection)
{
    u64 count = collection.freedCount;
    for (const u64 moved : collection.movedInPhase)
        count += moved;
    return count;
}

} // namespace

Canvas::Header FatesView::header() const
{
    const CollectionScript* collection = storyboard_.collection();
    return {Ui::tr("Fates"), collection ? titleOf(collection->begin) : QString(), term("promotion")};
}

Canvas::Layout FatesView::layOut(QSizeF viewport)
{
    qreal height = 0;
    for (const CollectionScript& collection : storyboard_.script().collections) {
        const size_t rows = collection.moves.size() + collection.freed.size();
        height = std::max(height, qreal(rows) * rowHeight + (rows < fateCountOf(collection) ? restHeight : 0));
    }
    const Beat& beat = storyboard_.beat();
    const qreal current = beat.list == Beat::List::Moves ? qreal(beat.first()) : 0;
    return {{viewport.width(), height}, {0, current * rowHeight, 1, rowHeight}};
}

void FatesView::paint(Painter& painter, QSizeF viewport)
{
    const CollectionScript* collection = storyboard_.collection();
    if (!collection)
        return;
    QRectF column = inset({QPointF(), viewport}, 6, 0);
    const Beat& beat = storyboard_.beat();
    const bool over = beat.kind == Beat::Kind::Closing;
    for (size_t index = 0; index < collection->moves.size(); ++index) {
        const ObjectMoved& move = collection->moves[index];
        const bool current = beat.plays(Beat::List::Moves, index);
        const Tone tone = move.to == SpaceKind::Old    ? Tone::Old
                          : move.to == SpaceKind::Eden ? Tone::Eden
                                                       : Tone::Survivor;
        if (const QRectF box = cutTop(column, rowHeight, 0); painter.shows(box))
            paintRow(painter, box,
                     {collection->objectOf(move),
                      fateOf(move),
                      tone,
                      over || current || index < beat.done[raw(Beat::List::Moves)],
                      current,
                      {{}, explain(*collection, move)}});
    }
    const bool freeing = beat.phase == CollectionPhase::Swap || beat.phase == CollectionPhase::Move ||
                         beat.phase == CollectionPhase::Sweep;
    for (const ObjectId id : collection->freed) {
        const HeapObject& object = *collection->before.find(id);
        const QString fate =
            object.isGarbage() ? Ui::tr("freed, unreachable") : Ui::tr("freed, only %1").arg(nameOf(object.reachable));
        if (const QRectF box = cutTop(column, rowHeight, 0); painter.shows(box))
            paintRow(painter, box, {object, fate, Tone::Library, over || freeing, false, term("garbage")});
    }

    const u64 unlisted = fateCountOf(*collection) - collection->moves.size() - collection->freed.size();
    if (unlisted != 0)
        painter.text(inset(cutTop(column, restHeight, 0), 8, 0), Ui::tr("and %1 more").arg(formatCount(unlisted)),
                     Font::Small, theme().muted);
    else if (fateCountOf(*collection) == 0)
        painter.paragraph(inset(column, 6, 2), Ui::tr("It moved and freed none of the program's objects."), Font::Body,
                          theme().muted);
}

void FatesView::paintRow(Painter& painter, const QRectF& box, const Row& row) const
{
    painter.raw.setOpacity(row.happened ? 1 : 0.4);
    if (row.current || painter.hovers(box))
        painter.fill(inset(box, 0, 1), row.current ? theme()[Tone::Changed].fill : theme().sunken, 6);
    QRectF lines = inset(box, 7, 3);
    painter.fill(inset(cutLeft(lines, 4), 0, 2), theme()[row.tone].stroke, 2);
    QRectF first = cutTop(lines, lines.height() / 2, 0);
    cutRight(first, painter.text(first, formatBytes(row.object.size), Font::Small, theme().muted, Qt::AlignRight));
    painter.text(first, fitted(numberedName(row.object.label), theme().metrics(Font::Caption), first.width()),
                 Font::Caption);
    painter.text(lines, row.fate, Font::Small, theme()[row.tone].ink);
    painter.region(box, row.tip, [this, id = row.object.label.id] { context().select(id); });
    painter.raw.setOpacity(1);
}

} // namespace glass
