#include "ui/classes/ClassCard.h"

#include "ui/classes/ClassWords.h"

namespace glass {
namespace {

constexpr qreal originHeight = 20;
constexpr qreal stagesHeight = 56;
constexpr qreal resolutionHeight = 32;
constexpr qreal fixedHeight = originHeight + stagesHeight + resolutionHeight + 3 * Theme::gap + 4;

} // namespace

std::span<const MemberView> ClassCard::statics() const
{
    const std::vector<StaticsView>& all = snapshot().execution.graph.statics;
    const auto found = std::ranges::find(all, snapshot().subject->view.id, &StaticsView::type);
    return found == all.end() ? std::span<const MemberView>() : found->members;
}

qreal ClassCard::wantedHeight() const
{
    return snapshot().subject ? Theme::headerHeight + fixedHeight + 4 + Theme::rowHeight * qreal(statics().size()) : 0;
}

Canvas::Header ClassCard::header() const
{
    if (!snapshot().subject)
        return {};
    const ClassDetail& detail = *snapshot().subject;
    return {detail.isInterface ? Ui::tr("Interface") : Ui::tr("Class"),
            qt(simpleName(detail.view.name)),
            {qt(detail.view.name), qt(detail.source)}};
}

Canvas::Layout ClassCard::layOut(QSizeF viewport)
{
    return {{viewport.width(), wantedHeight() - Theme::headerHeight - 4}};
}

void ClassCard::paint(Painter& painter, QSizeF viewport)
{
    if (!snapshot().subject)
        return;
    QRectF area = inset({{}, viewport}, Theme::padding, 0);
    paintOrigin(painter, cutTop(area, originHeight));
    paintStages(painter, cutTop(area, stagesHeight));
    paintResolution(painter, cutTop(area, resolutionHeight));
    paintStatics(painter, area);
}

void ClassCard::paintOrigin(Painter& painter, const QRectF& row)
{
    const ClassDetail& detail = *snapshot().subject;
    const LoaderView* loader = snapshot().loaders.find(detail.loader);
    QStringList facts;
    if (loader)
        facts << Ui::tr("defined by %1").arg(titleOf(*loader));
    if (!detail.superclass.empty() && !detail.isInterface)
        facts << "extends " + qt(simpleName(detail.superclass));
    painter.text(row, facts.join("  ·  "), Font::Small, theme().muted);
    painter.region(row, {qt(detail.view.name), facts.join('\n') + '\n' + qt(detail.source), "class-loader"});
}

void ClassCard::paintStages(Painter& painter, const QRectF& box)
{
    constexpr qreal radius = 13;
    constexpr const char* terms[] = {"loading", "verification", "preparation", "initialization"};
    const QString names[] = {Ui::tr("Load"), Ui::tr("Verify"), Ui::tr("Prepare"), Ui::tr("Initialize")};
    const ClassView::Phase phase = snapshot().subject->view.phase;
    const int done = stagesDone(phase);
    const qreal pitch = box.width() / stageCount;
    for (int stage = 0; stage < stageCount; ++stage) {
        const QRectF cell(box.left() + pitch * stage, box.top(), pitch, box.height());
        const QPointF centre(cell.center().x(), cell.top() + radius + 3);
        const QRectF node = inset({centre, centre}, -radius, -radius);
        const bool current = stage == done && phase >= ClassView::Phase::Initializing;
        const bool failed = current && phase == ClassView::Phase::Failed;
        const bool reached = stage < done || current;
        const Swatch& swatch = theme()[failed    ? Tone::Danger
                                       : current ? Tone::Changed
                                       : reached ? Tone::Good
                                                 : Tone::Plain];
        if (stage > 0)
            painter.line(centre - QPointF(pitch - radius - 4, 0), centre - QPointF(radius + 4, 0), swatch.stroke,
                         !reached);
        if (reached)
            painter.dot(centre, radius, swatch.stroke);
        else
            painter.outline(node, swatch.stroke, radius);
        painter.text(node,
                     failed    ? "✗"
                     : current ? "…"
                     : reached ? "✓"
                               : QString::number(stage + 1),
                     Font::Strong, reached ? swatch.onStroke : theme().muted, Qt::AlignHCenter);
        painter.text({cell.left(), node.bottom() + 3, pitch, 20}, names[stage], reached ? Font::Strong : Font::Body,
                     reached ? theme().text : theme().muted, Qt::AlignHCenter);
        painter.region(cell, term(terms[stage]));
    }
}

void ClassCard::paintResolution(Painter& painter, QRectF box)
{
    const ClassDetail& detail = *snapshot().subject;
    painter.region(box, term("resolution"));
    QRectF row = cutTop(box, 20, 3);
    cutLeft(row, painter.text(row, Ui::tr("Resolve"), Font::Strong));
    painter.text(row, Ui::tr("%1 of %2 references, on first use").arg(detail.resolvedReferences).arg(detail.references),
                 Font::Small, theme().muted, Qt::AlignRight);
    painter.meter(cutTop(box, 7), qreal(detail.resolvedReferences) / std::max(1U, detail.references), Tone::Class);
}

void ClassCard::paintStatics(Painter& painter, QRectF area)
{
    for (const MemberView& member : statics()) {
        QRectF row = cutTop(area, Theme::rowHeight, 0);
        painter.region(row, term("statics"));
        if (const ObjectId object = member.value.object.id; object != ObjectId::None) {
            painter.region(row, {}, [this, object] { context().select(object); });
            if (selection().is(object))
                painter.selectionRing(inset(row, -2, 3));
        }
        cutLeft(row, painter.text(row, "static", Font::CodeSmall, theme().syntax.keyword));
        cutLeft(row, painter.text(row.adjusted(0, 0, -60, 0), qt(member.name), Font::Code));
        painter.text(row, qt(textOf(member.value)), Font::CodeStrong, {}, Qt::AlignRight);
    }
}

} // namespace glass
