#include "ui/shell/TimelineBar.h"

#include "ui/shell/Button.h"
#include "ui/shell/Moves.h"
#include "ui/shell/Window.h"

namespace glass {
namespace {

constexpr qreal thumbRadius = 6;
constexpr Step narrowestView = 24;
constexpr qreal toolWidth = 32;
constexpr int dragThreshold = 4; // pixels

} // namespace

TimelineBar::TimelineBar(Window& window) : Canvas(window, &window, Look::Bare), window_(window) {}

QPoint TimelineBar::positionOf(Step step) const
{
    return (QPointF(axis_.xOf(step), axis_.box.center().y()) * theme().zoom).toPoint();
}

Canvas::Layout TimelineBar::layOut(QSizeF viewport)
{
    QRectF area = inset({{}, viewport}, 14, 0);
    const QString widest(formatCount(std::max<Step>(snapshot().run.furthest, 99'999'999)).size(), '0');
    figures_ = cutLeft(area, 44 + theme().widthOf(widest, Font::CodeStrong), 16);
    tools_ = cutRight(area, 4 * toolWidth + (snapshot().run.flags.isEmpty() ? 0 : 64), 24);
    axis_.box = area.adjusted(0, 9, 0, -17);
    if (dragged_)
        return {};

    axis_.scale = TimeScale(snapshot().run);
    const std::optional<Stretch> view = context().query().survey;
    axis_.begin = view ? axis_.scale.placeOf(view->from) : 0;
    axis_.end = view ? axis_.scale.placeOf(view->to) : 1;
    if (axis_.end <= axis_.begin) { // a stretch of a future that has been forgotten
        axis_.begin = 0;
        axis_.end = 1;
    }
    const double present = axis_.scale.placeOf(snapshot().at);
    if (std::exchange(followed_, snapshot().at) != snapshot().at && (present < axis_.begin || present > axis_.end)) {
        const double width = axis_.end - axis_.begin;
        QTimer::singleShot(0, this, [=, this] { showPlaces(present - width / 2, width); }); // not while painting
    }
    return {};
}

void TimelineBar::showPlaces(double begin, double width)
{
    begin = std::clamp(begin, 0.0, std::max(0.0, 1 - width));
    ViewQuery query = context().query();
    query.survey.reset();
    if (width < 1)
        query.survey = {axis_.scale.stepAt(begin), axis_.scale.stepAt(begin + width)};
    axis_.begin = begin; // the next notch of the wheel may come before the next layout
    axis_.end = std::min(1.0, begin + width);
    context().ask(query);
}

void TimelineBar::zoomAbout(double place, double factor)
{
    const double begin = place - (place - axis_.begin) / factor;
    const double width = (axis_.end - axis_.begin) / factor;
    if (factor < 1 || axis_.scale.stepAt(begin + width) - axis_.scale.stepAt(begin) >= narrowestView)
        showPlaces(begin, width);
}

void TimelineBar::zoom(double factor)
{
    if (factor == 0)
        showPlaces(0, 1);
    else
        zoomAbout(axis_.scale.placeOf(snapshot().at), factor);
}

void TimelineBar::paint(Painter& painter, QSizeF viewport)
{
    painter.panel({{}, viewport});
    if (snapshot().status == Snapshot::Status::Empty)
        return;
    paintFigures(painter, paintCurves(painter, axis_, snapshot()));
    paintTools(painter);
    paintTrack(painter);
    paintMarks(painter, axis_, context());
    paintBookmarks(painter);

    const qreal x = dragged_.value_or(axis_.xOf(snapshot().at));
    if (x < axis_.box.left() - 1 || x > axis_.box.right() + 1)
        return;
    const QPointF thumb(x, axis_.box.bottom() + 1);
    painter.line({x, axis_.box.top() - 3}, thumb, theme().text);
    painter.dot(thumb, thumbRadius + 2, theme().panel);
    painter.dot(thumb, thumbRadius, theme().text);
    painter.region(inset({thumb, thumb}, -thumbRadius, -thumbRadius), {Ui::tr("Drag to move through the run")}, [] {});
}

void TimelineBar::paintFigures(Painter& painter, u32 deepest)
{
    QRectF legend = inset(figures_, 0, 6).adjusted(0, 0, Theme::padding, 0);
    QRectF counter = cutTop(legend, legend.height() / 2 + 1, 0);
    painter.region(counter, term("step"), Button::of(window_.commands().goToStep, {}).click);
    cutLeft(counter, painter.text(counter, Ui::tr("Step", "a count").toUpper(), Font::Caption, theme().muted));
    painter.text(counter, formatCount(snapshot().at), Font::CodeStrong);

    const auto key = [&](const QString& name, qreal height, const QColor& colour, const Tip& tip) {
        const qreal left = legend.left();
        painter.fill(inset(cutLeft(legend, 12, 4), 0, (legend.height() - height) / 2), colour, 1.5);
        cutLeft(legend, painter.text(legend, name, Font::Small, theme().muted), 10);
        painter.region({left, legend.top(), legend.left() - left, legend.height()}, tip);
    };
    key(Ui::tr("depth"), 2.5, theme()[Tone::Primary].stroke,
        {Ui::tr("Call depth"),
         Ui::tr("The program's frames on the running thread's stack: up to %1 here.").arg(formatCount(deepest))});
    key(Ui::tr("heap"), 10, mix(theme().panel, theme()[Tone::Eden].stroke, 0.4), {Ui::tr("Bytes in use in the heap")});
}

void TimelineBar::paintTrack(Painter& painter)
{
    const QRectF& box = axis_.box;
    const QRectF track(box.left(), box.bottom(), box.width(), 3);
    painter.fill(track, theme().border);
    const qreal present = std::clamp(dragged_.value_or(axis_.xOf(snapshot().at)), box.left(), box.right());
    painter.fill({track.topLeft(), QPointF(present, track.bottom())}, theme().muted);
    if (axis_.end - axis_.begin < 1) { // which part of the run this is
        const qreal width = std::max(12.0, box.width() * (axis_.end - axis_.begin));
        const qreal left = box.left() + (box.width() - width) * axis_.begin / (1 - (axis_.end - axis_.begin));
        painter.fill({left, 0, width, 4}, theme()[Tone::Primary].stroke);
    } else if (!snapshot().run.complete) { // the run goes on, nobody knows how far
        for (const qreal beyond : {10, 16})
            painter.dot({track.right() + beyond, track.center().y()}, 2, theme()[Tone::Plain].stroke);
    }
}

void TimelineBar::paintBookmarks(Painter& painter)
{
    const Stretch view = axis_.stretch();
    for (const auto& [step, note] : window_.bookmarks()) {
        if (step < view.from || step > view.to)
            continue;
        const QPointF centre(axis_.xOf(step), axis_.box.top() + 4);
        painter.line(centre, {centre.x(), axis_.box.bottom()}, theme().muted, true);
        painter.dot(centre, 8, theme().panel);
        drawIcon(painter, Icon::Bookmarked, centre, theme().text, 0.8);
        painter.region(inset({centre, centre}, -7, -8), {note, Ui::tr("Step %1").arg(formatCount(step))},
                       [this, step = step] { context().perform(exactMove(step)); });
    }
}

void TimelineBar::paintTools(Painter& painter)
{
    const Commands& commands = window_.commands();
    QRectF column = inset(tools_, 0, 4);
    QRectF row = cutTop(column, 27, 0).translated(7, 0);
    const bool marked = window_.bookmarks().contains(snapshot().at);
    for (const Button& button :
         {Button::of(commands.events, {}, Icon::List),
          Button::of(commands.bookmark, {}, marked ? Icon::Bookmarked : Icon::Bookmark),
          Button::of(commands.zoomTimelineIn, {}, Icon::Plus), Button::of(commands.zoomTimelineOut, {}, Icon::Minus)}) {
        const QRectF box = cutRight(row, toolWidth, 0);
        if (button.click && painter.hovers(box))
            painter.fill(box, theme().sunken, 6);
        drawIcon(painter, button.icon, box.center(), button.click ? theme().text : theme().border, 0.9);
        painter.region(box, button.tip, button.click);
    }
    const RunOutline& run = snapshot().run;
    const QStringList settings = QStringList("JDK " + run.jdkVersion.section('.', 0, 0)) + run.flags;
    painter.text(column, settings.join("  "), Font::Small, theme().muted, Qt::AlignRight);
    painter.region(column, {"JDK " + run.jdkVersion, run.flags.join('\n')}, Button::of(commands.settings, {}).click);
}

void TimelineBar::dragTo(QPointF pixel)
{
    dragged_ = std::clamp(pixel.x() / theme().zoom, axis_.box.left(), axis_.box.right());
    context().perform(Move::to(axis_.stepAt(*dragged_), Move::Kind::Scrub));
    update();
}

void TimelineBar::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || snapshot().status == Snapshot::Status::Empty)
        return;
    if (inset(axis_.box, -Theme::padding, -logicalHeight).contains(event->position() / theme().zoom))
        pressed_ = event->position();
    const auto takesClick = [&](const HitRegion& region) {
        return region.click && region.area.contains(event->position());
    };
    if (std::ranges::any_of(regions(), takesClick))
        Canvas::mousePressEvent(event);
    else if (pressed_)
        dragTo(event->position());
}

void TimelineBar::mouseMoveEvent(QMouseEvent* event)
{
    if (dragged_ || (pressed_ && std::abs(event->position().x() - pressed_->x()) >= dragThreshold))
        dragTo(event->position());
    Canvas::mouseMoveEvent(event);
}

void TimelineBar::mouseReleaseEvent(QMouseEvent*)
{
    pressed_.reset();
    dragged_.reset();
    invalidate();
}

void TimelineBar::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier) || snapshot().status == Snapshot::Status::Empty)
        return event->ignore();
    const QPointF notches = QPointF(event->angleDelta()) / 120;
    const double width = axis_.end - axis_.begin;
    if (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(notches.x()) > std::abs(notches.y()))
        showPlaces(axis_.begin - (notches.x() + notches.y()) * width / 8, width);
    else
        zoomAbout(axis_.placeAt(event->position().x() / theme().zoom), std::pow(1.5, notches.y()));
}

} // namespace glass
