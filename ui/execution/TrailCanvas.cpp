#include "ui/execution/TrailCanvas.h"

#include "ui/execution/Phrases.h"

namespace glass {
namespace {

constexpr qreal rowHeight = 2 * Theme::rowHeight - 6;

QString deedOf(const Write& write)
{
    switch (write.kind) {
    case Write::Kind::Copied: return Ui::tr("passed it on");
    case Write::Kind::Constant: return Ui::tr("holds it as a constant");
    case Write::Kind::Computed: return Ui::tr("computed it");
    case Write::Kind::Allocated: return Ui::tr("allocated it");
    case Write::Kind::Initial: return Ui::tr("gave it its default value");
    case Write::Kind::Caught: return Ui::tr("threw it");
    case Write::Kind::Native: return Ui::tr("got it from native code or the VM");
    }
    return {};
}

// A move that adds what `search` finds to a trail, and stands at the last of it.
Move following(Trail trail, std::function<std::vector<Write>(Timeline&)> search)
{
    return {Move::Kind::Jump,
            [trail = std::move(trail), search = std::move(search)](Timeline& timeline, Findings& findings) {
                const std::vector<Write> found = search(timeline);
                findings.trail = trail;
                if (found.empty()) {
                    findings.remark = Ui::tr("No earlier instruction wrote it");
                    return;
                }
                std::vector<Write>& writes = findings.trail.writes;
                writes.insert(writes.end(), found.begin(), found.end());
                findings.trail.current = writes.size() - 1;
            }};
}

std::vector<Write> listOf(const std::optional<Write>& write)
{
    return write ? std::vector{*write} : std::vector<Write>();
}

} // namespace

std::vector<Choice> trailChoices(Context& context, const ValuePlace& place, const ValueView& value)
{
    const Trail trail{phrase(value)};
    const Move writer = following(trail, [place](Timeline& timeline) { return listOf(timeline.goToWriter(place)); });
    const Move origin = following(trail, [place](Timeline& timeline) { return timeline.goToOrigin(place); });
    return {{Ui::tr("Go to the instruction that wrote this"), [&context, writer] { context.perform(writer); }},
            {Ui::tr("Follow %1 to its origin").arg(trail.value), [&context, origin] { context.perform(origin); }}};
}

qreal TrailCanvas::wantedHeight() const
{
    const auto rows = static_cast<qreal>(trail().writes.size());
    return rows == 0 ? 0 : Theme::headerHeight + rows * rowHeight + Theme::gap;
}

Canvas::Header TrailCanvas::header() const
{
    constexpr qsizetype longest = 12; // the buttons need the rest
    const QString& value = trail().value;
    return {Ui::tr("Trail of"),
            value.size() > longest ? value.left(longest - 1) + "…" : value,
            {value, Ui::tr("The instructions that this value passed through, the latest first.")}};
}

void TrailCanvas::paintHeader(Painter& painter, const QRectF& box)
{
    if (trail().writes.empty() || !trail().writes.back().source)
        return;
    const Write& last = trail().writes.back();
    const Move origin = following(trail(), [last](Timeline& timeline) { return timeline.goToOrigin(last); });
    const Move earlier = following(trail(), [last](Timeline& timeline) { return listOf(timeline.goToSource(last)); });
    QRectF rest = box;
    paintHeaderButton(painter, rest, Ui::tr("Origin"), Tone::Primary, [this, origin] { context().perform(origin); });
    paintHeaderButton(painter, rest, Ui::tr("Earlier"), Tone::Primary, [this, earlier] { context().perform(earlier); });
}

Canvas::Layout TrailCanvas::layOut(QSizeF viewport)
{
    return {{viewport.width(), static_cast<qreal>(trail().writes.size()) * rowHeight},
            {0, static_cast<qreal>(trail().current) * rowHeight, 1, rowHeight}};
}

void TrailCanvas::paintWrite(Painter& painter, size_t index, const QRectF& box) const
{
    const Write& write = trail().writes[index];
    const bool current = index == trail().current;
    if (current || painter.hovers(box))
        painter.fill(box, current ? theme()[Tone::Changed].fill : theme().sunken, 6);

    QRectF rest = box.adjusted(0, 1, -8, -1);
    const QPointF station = cutLeft(rest, 26, 0).center();
    const QColor rail = theme()[Tone::Primary].stroke;
    painter.line(station - QPointF(0, index > 0 ? rowHeight / 2 : 0),
                 station + QPointF(0, write.source ? rowHeight / 2 - 1 : 0), rail);
    painter.dot(station, current ? 6 : 4.5, current ? theme()[Tone::Changed].stroke : rail);
    if (!write.source)
        cutRight(
            rest,
            painter.badge({rest.right(), rest.center().y()}, Ui::tr("origin"), Tone::Primary, Qt::AlignRight).width());

    QRectF first = cutTop(rest, rest.height() / 2, 0).translated(0, 1);
    cutLeft(first, painter.text(first, qt(write.mnemonic), Font::CodeStrong));
    painter.text(first, deedOf(write), Font::Body);
    const QString where =
        write.position.line != 0 ? Ui::tr("line %1").arg(write.position.line) : Ui::tr("pc %1").arg(write.pc);
    painter.text(rest, Ui::tr("%1, %2").arg(qt(nameOf(write.method)), where), Font::Small, theme().muted);

    painter.region(box, {}, [this, index] {
        Trail kept = trail();
        kept.current = std::min(index, kept.writes.size() - 1);
        if (!kept.writes.empty())
            context().perform({Move::Kind::Jump, [kept](Timeline& timeline, Findings& findings) {
                                   timeline.seekAfter(kept.writes[kept.current].step);
                                   findings.trail = kept;
                               }});
    });
}

void TrailCanvas::paint(Painter& painter, QSizeF viewport)
{
    for (size_t index = 0; index < trail().writes.size(); ++index)
        if (const QRectF box(4, static_cast<qreal>(index) * rowHeight, viewport.width() - 12, rowHeight);
            painter.shows(box))
            paintWrite(painter, index, box);
}

} // namespace glass
