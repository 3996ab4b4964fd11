#include "ui/shell/TimelineBar.h"

#include "ui/shell/Button.h"
#include "ui/shell/Window.h"

namespace glass {
namespace {

constexpr qreal thumbRadius = 7;
constexpr qreal markSpacing = 9; // a mark closer than this to the one before is left out

Tip tipOf(const Mark& mark)
{
    Tip tip;
    if (mark.kind == MarkKind::Collection) {
        const auto total = [](const GenerationSizes& sizes) {
            return formatBytes(sizes.eden + sizes.survivor + sizes.old);
        };
        tip.title =
            (mark.collection == CollectionKind::Young ? Ui::tr("Young GC %1") : Ui::tr("Full GC %1")).arg(mark.number);
        tip.text = total(mark.before) + " → " + total(mark.after) + '\n';
    } else {
        tip.title =
            (mark.kind == MarkKind::ClassLoad ? Ui::tr("%1 is loaded") : Ui::tr("%1 is thrown")).arg(qt(mark.name));
    }
    tip.text += Ui::tr("Step %1").arg(formatCount(mark.step));
    return tip;
}

// Each kind has its own shape and its own height on the bar. Returns the box that answers the mouse.
QRectF paintMark(Painter& painter, const Mark& mark, QPointF at)
{
    const Theme& theme = painter.theme;
    if (mark.kind == MarkKind::Collection) {
        const bool young = mark.collection == CollectionKind::Young;
        const QRectF bar = inset({at, at}, -2, young ? -8 : -12);
        painter.fill(bar, theme[young ? Tone::Eden : Tone::Old].stroke, 2);
        return inset(bar, -2, 0);
    }
    if (mark.kind == MarkKind::ClassLoad) {
        at += QPointF(0, 11);
        painter.dot(at, 3.5, theme[Tone::Class].stroke);
    } else {
        at -= QPointF(0, 10);
        painter.raw.setPen(Qt::NoPen);
        painter.raw.setBrush(theme[Tone::Danger].stroke);
        painter.raw.drawPolygon(QPolygonF{{-5.5, -4}, {5.5, -4}, {0, 5}}.translated(at));
    }
    return inset({at, at}, -5, -6);
}

} // namespace

TimelineBar::TimelineBar(Window& window) : Canvas(window, &window, Look::Bare), window_(window) {}

QPoint TimelineBar::positionOf(Step step) const
{
    return (QPointF(xOf(step), track_.center().y()) * theme().zoom).toPoint();
}

QString TimelineBar::settingsText() const
{
    const QString jdk = "JDK " + snapshot().run.jdkVersion.section('.', 0, 0);
    return snapshot().run.flags.isEmpty() ? jdk : jdk + "  ·  " + snapshot().run.flags.join(' ');
}

Canvas::Layout TimelineBar::layOut(QSizeF viewport)
{
    if (!dragging_)
        scale_ = TimeScale(snapshot().run);
    QRectF area = inset({{}, viewport}, 14, 0);
    const QString widest(formatCount(std::max<Step>(snapshot().run.furthest, 999'999)).size(), '0');
    counter_ = cutLeft(area,
                       theme().widthOf(Ui::tr("Step").toUpper(), Font::Caption) + Theme::gap +
                           theme().widthOf(widest, Font::CodeStrong),
                       20);
    settings_ = cutRight(area, std::min(theme().widthOf(settingsText(), Font::Small), area.width() * 0.27), 24);
    track_ = inset(area, 0, viewport.height() / 2 - 2.5);
    return {};
}

void TimelineBar::paint(Painter& painter, QSizeF viewport)
{
    painter.panel({{}, viewport});
    if (snapshot().status == Snapshot::Status::Empty)
        return;
    QRectF counter = counter_;
    cutLeft(counter, painter.text(counter, Ui::tr("Step", "a count").toUpper(), Font::Caption, theme().muted));
    painter.text(counter.adjusted(0, 0, Theme::padding, 0), formatCount(snapshot().at), Font::CodeStrong);
    painter.region(counter_, term("step"));
    painter.text(settings_, settingsText(), Font::Small, theme().muted);
    painter.region(settings_, {"JDK " + snapshot().run.jdkVersion, snapshot().run.flags.join('\n')},
                   Button::of(window_.commands().settings, {}).click);

    const QColor primary = theme()[Tone::Primary].stroke;
    const QPointF present(xOf(snapshot().at), track_.center().y());
    painter.fill(track_, theme().border);
    painter.fill({track_.topLeft(), QPointF(present.x(), track_.bottom())}, primary);
    if (!snapshot().run.complete) { // the run goes on, nobody knows how far
        for (const qreal beyond : {6, 12})
            painter.dot({track_.right() + beyond, present.y()}, 2, theme()[Tone::Plain].stroke);
    }
    for (const MarkKind kind : {MarkKind::ClassLoad, MarkKind::Collection, MarkKind::Exception})
        paintMarks(painter, kind);
    painter.dot(present, thumbRadius + 2, theme().panel);
    painter.dot(present, thumbRadius, primary);
    painter.region(inset({present, present}, -thumbRadius, -thumbRadius), {Ui::tr("Drag to move through the run")},
                   [this] { dragging_ = true; });
}

void TimelineBar::paintMarks(Painter& painter, MarkKind kind)
{
    qreal taken = -markSpacing;
    for (const Mark& mark : snapshot().run.marks->of(kind)) {
        const qreal x = xOf(mark.step);
        if (x - taken < markSpacing || mark.step < snapshot().run.start)
            continue;
        taken = x;
        const QRectF box = paintMark(painter, mark, {x, track_.center().y()});
        painter.region(box, tipOf(mark), [this, step = mark.step] { window_.perform(Move::after(step)); });
    }
}

void TimelineBar::seekTo(QPointF pixel)
{
    context().seek(scale_.stepAt((pixel.x() / theme().zoom - track_.left()) / track_.width()));
}

void TimelineBar::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || snapshot().status == Snapshot::Status::Empty)
        return;
    const auto takesClick = [&](const HitRegion& region) {
        return region.click && region.area.contains(event->position());
    };
    if (std::ranges::any_of(regions(), takesClick))
        return Canvas::mousePressEvent(event);
    if (inset(track_, -Theme::padding, -height()).contains(event->position() / theme().zoom)) {
        dragging_ = true;
        seekTo(event->position());
    }
}

void TimelineBar::mouseMoveEvent(QMouseEvent* event)
{
    if (dragging_)
        seekTo(event->position());
    Canvas::mouseMoveEvent(event);
}

void TimelineBar::mouseReleaseEvent(QMouseEvent*)
{
    dragging_ = false;
    invalidate();
}

} // namespace glass
