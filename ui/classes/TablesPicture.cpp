#include "ui/classes/TablesPicture.h"

namespace glass {
namespace {

constexpr qreal lookupHeight = 74;
constexpr qreal cellGap = 26;
constexpr size_t missesShown = 2;

using Cell = MethodTables::Cell;

// Cuts the place of a row's label off it, and returns the width of each cell.
qreal cutLabel(QRectF& row, QRectF& label, size_t columns)
{
    label = cutLeft(row, std::round(row.width() * 0.3));
    return std::min(240.0, (row.width() + cellGap) / qreal(columns) - cellGap);
}

QString noteOn(Cell::Kind kind)
{
    const QString notes[] = {{}, Ui::tr("new"), Ui::tr("overrides"), Ui::tr("inherited"), "default", "abstract"};
    return notes[raw(kind)];
}

} // namespace

Canvas::Header TablesPicture::header() const
{
    return headerOf(Ui::tr("Method tables"), "method-table");
}

void TablesPicture::paintHeader(Painter& painter, const QRectF& box)
{
    painter.text(box, Ui::tr("derived: this VM selects by JVMS 5.4.6, and caches"), Font::Small, theme().muted,
                 Qt::AlignRight);
    painter.region(box, term("method-table"));
}

Canvas::Layout TablesPicture::layOut(QSizeF viewport)
{
    blocks_ = {{Theme::padding, 2}, viewport.width() - 2 * Theme::padding};
    if (!classes().tables || classes().tables->columns.empty())
        return {};
    const MethodTables& tables = *classes().tables;
    blocks_.add(lookupHeight, [this, &tables](Painter& painter, QRectF area) {
        if (tables.lookup)
            return paintLookup(painter, area, *tables.lookup);
        painter.card(area, {.dashed = true, .hollow = true});
        painter.text(area, Ui::tr("Step over an invokevirtual or invokeinterface to see its lookup."), Font::Body,
                     theme().muted, Qt::AlignHCenter);
    });
    blocks_.add(26, [this, &tables](Painter& painter, QRectF row) { paintColumnNames(painter, row, tables); }, 4);

    const qreal pitch =
        std::clamp(std::floor((viewport.height() - blocks_.bottom() - 36) / qreal(tables.rows.size())), 27.0, 38.0);
    QRectF focus;
    for (size_t index = 0; index < tables.rows.size(); ++index) {
        const MethodTables::Row& row = tables.rows[index];
        if (!row.interface.empty() && row.index == 0)
            blocks_.addHeading(Ui::tr("Interface table for %1").arg(qt(row.interface)), term("method-table"));
        const bool isCalled = tables.lookup && tables.lookup->row == index;
        const QRectF box = blocks_.add(
            pitch - 3,
            [this, &row, isCalled](Painter& painter, QRectF area) { paintRow(painter, area, row, isCalled); }, 3);
        focus = isCalled ? box : focus;
    }
    if (const int more = int(tables.rowCount - tables.rows.size()); more > 0)
        blocks_.addText(theme(), Ui::tr("%n more", nullptr, more));
    return {{viewport.width(), blocks_.bottom() + 2}, focus};
}

void TablesPicture::paint(Painter& painter, QSizeF viewport)
{
    if (!classes().tables)
        return paintAbsence(painter, viewport);
    if (classes().tables->columns.empty())
        return paintAbsence(painter, viewport,
                            Ui::tr("An interface has no method table. Each class that implements it has one for it."));
    blocks_.paint(painter);
}

void TablesPicture::paintLookup(Painter& painter, QRectF area, const MethodTables::Lookup& lookup) const
{
    QRectF title = cutTop(area, 22, 4);
    cutLeft(title, painter.text(title, lookup.throughInterface ? "invokeinterface" : "invokevirtual", Font::CodeStrong,
                                theme()[Tone::Changed].ink));
    painter.text(title, qt(lookup.resolved), Font::Code);

    struct Station {
        QString caption, text;
        Tone tone;
    };
    std::vector<Station> stations{{Ui::tr("receiver"), qt(lookup.receiver), Tone::Primary}};
    for (size_t index = 0; index < std::min(lookup.missed.size(), missesShown); ++index) {
        const bool standsForRest = index + 1 == missesShown && lookup.missed.size() > missesShown;
        stations.push_back(
            {Ui::tr("✗ not declared in"), qt(lookup.missed[index]) + (standsForRest ? ", …" : ""), Tone::Library});
    }
    stations.push_back(
        {lookup.isDefault ? Ui::tr("✓ default method") : Ui::tr("✓ selected"), qt(lookup.selected), Tone::Changed});
    const qreal width = (area.width() - 40 - cellGap * (missesShown + 1)) / (missesShown + 2);
    for (size_t index = 0; index < stations.size(); ++index) {
        const qreal share = 1 / qreal(stations.size());
        painter.raw.setOpacity(index == 0 ? 1 : eased(progress(), share * qreal(index), share * qreal(index + 1)));
        const bool isLast = index + 1 == stations.size();
        const qreal wanted = std::max(width + 40, theme().widthOf(stations[index].text, Font::CodeStrong) + 22);
        const QRectF box = cutLeft(area, isLast ? std::min(wanted, area.width()) : width, cellGap);
        if (index > 0)
            painter.arrow(QPointF(box.left() - cellGap + 2, box.center().y()),
                          QPointF(box.left() - 2, box.center().y()), theme()[Tone::Changed].stroke);
        paintLabelled(painter, box, stations[index].caption, stations[index].text, {stations[index].tone});
    }
    painter.raw.setOpacity(1);
}

void TablesPicture::paintColumnNames(Painter& painter, QRectF row, const MethodTables& tables) const
{
    QRectF label;
    const qreal width = cutLabel(row, label, tables.columns.size());
    painter.text(label, Ui::tr("Virtual method table"), Font::Strong);
    painter.region(label, term("method-table"));
    for (const MethodTables::Column& column : tables.columns) {
        const QRectF box = cutLeft(row, width, cellGap);
        const Swatch& swatch = theme()[&column == &tables.columns.back() ? Tone::Class : Tone::Library];
        painter.fill(box, swatch.stroke, 6);
        painter.text(inset(box, 6, 0), qt(column.name), Font::Strong, swatch.onStroke, Qt::AlignHCenter);
        painter.region(box, {qt(column.name)}, [this, id = column.type] { context().select(id); });
    }
}

void TablesPicture::paintRow(Painter& painter, QRectF box, const MethodTables::Row& row, bool isCalled) const
{
    if (isCalled)
        painter.fill(inset(box, -5, -1.5), theme()[Tone::Changed].fill, 6);
    QRectF label;
    const qreal width = cutLabel(box, label, row.cells.size());
    painter.region(label, {qt(row.method), {}, "method-table"});
    painter.text(cutLeft(label, 26), QString::number(row.index), Font::CodeSmall, theme().muted, Qt::AlignRight);
    painter.text(label, qt(row.method), isCalled ? Font::CodeStrong : Font::Code,
                 row.ofObject && !isCalled ? theme().muted : theme().text);
    for (const Cell& cell : row.cells) {
        const QRectF area = cutLeft(box, width, cellGap);
        if (cell.kind == Cell::Kind::Absent)
            continue;
        const bool isOwn = cell.kind == Cell::Kind::Declared || cell.kind == Cell::Kind::Overriding;
        const bool isChosen = isCalled && &cell == &row.cells.back();
        if (&cell != row.cells.data() && !cell.owner.empty() && (&cell)[-1].owner == cell.owner)
            painter.arrow(QPointF(area.left() - cellGap + 3, area.center().y()),
                          QPointF(area.left() - 3, area.center().y()), theme()[Tone::Plain].stroke);
        painter.card(area, {.tone = isChosen ? Tone::Changed
                                    : isOwn  ? Tone::Class
                                             : Tone::Plain,
                            .dashed = cell.kind == Cell::Kind::Abstract,
                            .radius = 6});
        painter.region(area, {cell.owner.empty() ? qt(row.method) : qt(cell.owner + '.' + row.method),
                              noteOn(cell.kind), "method-table"});
        QRectF text = inset(area, 8, 0);
        cutLeft(text,
                painter.text(text, qt(cell.owner), isOwn || isChosen ? Font::Strong : Font::Body,
                             row.ofObject && !isOwn && !isChosen ? theme().muted : theme().text),
                4);
        if (cell.kind != Cell::Kind::Inherited && theme().widthOf(noteOn(cell.kind), Font::Small) <= text.width())
            painter.text(text, noteOn(cell.kind), Font::Small, theme().muted, Qt::AlignRight);
    }
}

} // namespace glass
