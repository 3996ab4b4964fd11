#include "ui/kit/Canvas.h"

#include <QMenu>
#include <QToolTip>
#include <QtEvents>

#include <ranges>

namespace glass {
namespace {

constexpr QPointF nowhere(-1e9, -1e9);
constexpr qreal thumbWidth = 5;
constexpr qreal thumbReach = 5;

// The start stays in view for as long as the focus fits beside it; after that the focus is kept in the middle.
qreal offsetShowing(qreal begin, qreal end, qreal viewport)
{
    const qreal margin = std::clamp((viewport - (end - begin)) / 2, 0.0, Theme::rowHeight);
    if (end + margin <= viewport)
        return 0;
    const qreal unit = margin > Theme::rowHeight / 2 ? Theme::rowHeight : 1; // so that no row is cut at the top
    return std::min(begin, std::round((begin + end - viewport) / 2 / unit) * unit);
}

} // namespace

Canvas::Canvas(Context& context, QWidget* parent, Look look) : QWidget(parent), context_(context), look_(look)
{
    setMouseTracking(true);
    setAttribute(Qt::WA_TransparentForMouseEvents, look == Look::Overlay);
}

void Canvas::invalidate()
{
    stale_ = true;
    update();
}

QRectF Canvas::bounds() const
{
    return {QPointF(), QSizeF(size()) / theme().zoom};
}

QRectF Canvas::viewport() const
{
    if (look_ != Look::Panel)
        return bounds();
    return bounds().adjusted(Theme::stroke, Theme::headerHeight, -Theme::stroke, -2 * Theme::stroke);
}

QRectF Canvas::areaOf(Layer layer) const
{
    const qreal zoom = theme().zoom;
    return QTransform::fromScale(zoom, zoom).mapRect(layer == Layer::Content ? viewport() : bounds());
}

QRectF Canvas::toParent(const QRectF& content)
{
    ensureLayout();
    return content.translated(QPointF(pos()) / theme().zoom + viewport().topLeft() - scroll_);
}

void Canvas::ensureLayout()
{
    const QSizeF room = viewport().size();
    if (!stale_ && room == focusedIn_)
        return;
    stale_ = false;
    const QRectF before = layout_.focus;
    layout_ = layOut(room);
    layout_.size = layout_.size.expandedTo(room);
    const QRectF& focus = layout_.focus;
    if (!focus.isNull() && (focus != before || focusedAt_ != snapshot().at || focusedIn_ != room)) {
        scroll_ = {offsetShowing(focus.left(), focus.right(), room.width()),
                   offsetShowing(focus.top(), focus.bottom(), room.height())};
    }
    focusedAt_ = snapshot().at;
    focusedIn_ = room;
    scrollTo(scroll_);
}

void Canvas::scrollTo(QPointF offset)
{
    const QSizeF slack = (layout_.size - viewport().size()).expandedTo({0, 0});
    scroll_ = {std::clamp(offset.x(), 0.0, slack.width()), std::clamp(offset.y(), 0.0, slack.height())};
}

QRectF Canvas::thumb(Qt::Orientation axis) const
{
    const QRectF view = viewport();
    const bool vertical = axis == Qt::Vertical;
    const qreal shown = vertical ? view.height() : view.width();
    const qreal whole = vertical ? layout_.size.height() : layout_.size.width();
    if (whole <= shown + 1)
        return {};
    const qreal track = shown - Theme::gap;
    const qreal length = std::max(24.0, track * shown / whole);
    const qreal start = Theme::gap / 2 + (track - length) * (vertical ? scroll_.y() : scroll_.x()) / (whole - shown);
    return vertical ? QRectF(view.right() - thumbWidth - 1, view.top() + start, thumbWidth, length)
                    : QRectF(view.left() + start, view.bottom() - thumbWidth, length, thumbWidth);
}

void Canvas::drawFrame(Painter& painter)
{
    const Header head = header();
    painter.panel(bounds(), head.tone);
    QRectF row(Theme::padding + Theme::stroke, 3, bounds().width() - 2 * (Theme::padding + Theme::stroke),
               Theme::headerHeight - 3);
    const QColor ink = head.tone == Tone::Plain ? theme().muted : theme()[head.tone].ink;
    painter.region(cutLeft(row, painter.text(row, head.title.toUpper(), Font::Caption, ink)), head.tip);
    cutLeft(row, painter.text(row, head.detail, Font::Caption));
    paintHeader(painter, row);
}

void Canvas::draw(QPainter& device, Layer layer)
{
    ensureLayout();
    device.save();
    device.scale(theme().zoom, theme().zoom);
    const QPointF mouse = mouse_.value_or(nowhere);
    if (layer == Layer::Content) {
        const QRectF view = viewport();
        const QPointF origin = view.topLeft() - scroll_;
        device.setClipRect(view);
        device.translate(origin);
        contentRegions_.clear();
        Painter painter(device, theme(), contentRegions_, {scroll_, view.size()},
                        view.contains(mouse) ? mouse - origin : nowhere);
        paint(painter, view.size());
        for (HitRegion& region : contentRegions_)
            region.area.translate(origin);
    } else if (layer == Layer::ScrollBars) {
        Painter painter(device, theme(), frameRegions_, bounds(), mouse);
        for (const Qt::Orientation axis : {Qt::Vertical, Qt::Horizontal})
            painter.fill(thumb(axis), dragged_ == axis ? theme().muted : theme()[Tone::Plain].stroke);
    } else if (look_ == Look::Panel) {
        frameRegions_.clear();
        Painter painter(device, theme(), frameRegions_, bounds(), mouse);
        drawFrame(painter);
    }
    device.restore();
}

void Canvas::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    for (const Layer layer : {Layer::Frame, Layer::Content, Layer::ScrollBars})
        draw(painter, layer);
}

void Canvas::resizeEvent(QResizeEvent*)
{
    stale_ = true;
}

std::vector<HitRegion> Canvas::regions() const
{
    std::vector<HitRegion> all = frameRegions_;
    all.insert(all.end(), contentRegions_.begin(), contentRegions_.end());
    for (HitRegion& region : all)
        region.area = QTransform::fromScale(theme().zoom, theme().zoom).mapRect(region.area);
    return all;
}

const HitRegion* Canvas::regionAt(QPointF pixel, bool clickable) const
{
    for (const auto* regions : {&contentRegions_, &frameRegions_}) {
        for (const HitRegion& region : std::views::reverse(*regions)) {
            if (region.area.contains(pixel / theme().zoom) && (clickable ? bool(region.click) : !region.tip.isEmpty()))
                return &region;
        }
    }
    return nullptr;
}

bool Canvas::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const HitRegion* region = regionAt(help->pos(), false)) {
        const QRectF area = QTransform::fromScale(theme().zoom, theme().zoom).mapRect(region->area);
        constexpr int longEnoughToRead = 120'000;
        QToolTip::showText(help->globalPos(), toHtml(region->tip), this, area.toAlignedRect(), longEnoughToRead);
    } else {
        QToolTip::hideText();
    }
    return true;
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        return event->ignore();
    QPointF delta = event->pixelDelta().isNull() ? QPointF(event->angleDelta()) * (3 * Theme::rowHeight / 120)
                                                 : QPointF(event->pixelDelta()) / theme().zoom;
    if (delta.x() == 0 && (event->modifiers().testFlag(Qt::ShiftModifier) || thumb(Qt::Vertical).isNull()))
        delta = delta.transposed();
    scrollTo(scroll_ - delta);
    parentWidget()->update(); // an overlay may point into this canvas
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    mouse_ = event->position() / theme().zoom;
    for (const Qt::Orientation axis : {Qt::Vertical, Qt::Horizontal}) {
        if (!thumb(axis).isNull() && inset(thumb(axis), -thumbReach, -thumbReach).contains(*mouse_)) {
            dragged_ = axis;
            return update();
        }
    }
    if (const HitRegion* region = regionAt(event->position(), true)) {
        const auto click = region->click; // it may repaint, which replaces the regions
        click();
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF now = event->position() / theme().zoom;
    const QPointF moved = now - mouse_.value_or(now);
    mouse_ = now;
    if (dragged_) {
        const QSizeF slack = layout_.size - viewport().size();
        const QSizeF travel = (viewport().size() - thumb(*dragged_).size()).expandedTo({1, 1});
        scrollTo(scroll_ + (dragged_ == Qt::Vertical ? QPointF(0, moved.y() * slack.height() / travel.height())
                                                     : QPointF(moved.x() * slack.width() / travel.width(), 0)));
        return parentWidget()->update();
    }
    setCursor(regionAt(event->position(), true) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void Canvas::mouseReleaseEvent(QMouseEvent*)
{
    dragged_.reset();
    update();
}

void Canvas::contextMenuEvent(QContextMenuEvent* event)
{
    repaint(); // so that the regions are those of the present snapshot
    std::vector<std::vector<Choice>> groups;
    for (const HitRegion& region : std::views::reverse(contentRegions_))
        if (region.choices && region.area.contains(QPointF(event->pos()) / theme().zoom))
            groups.push_back(region.choices());
    offer(groups, event->globalPos());
}

void Canvas::offer(const std::vector<std::vector<Choice>>& groups, QPoint where)
{
    auto menu = std::make_unique<QMenu>(this);
    for (const std::vector<Choice>& group : groups) {
        for (const Choice& choice : group)
            menu->addAction(QString(choice.text).replace('&', "&&"), this, choice.act);
        menu->addSeparator();
    }
    if (menu->isEmpty())
        return;
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu.release()->popup(where);
}

void Canvas::leaveEvent(QEvent*)
{
    mouse_.reset();
    update();
}

void place(QWidget* widget, const QRectF& box, const Theme& theme)
{
    if (!box.isEmpty()) {
        const QPoint end = (box.bottomRight() * theme.zoom).toPoint() - QPoint(1, 1);
        widget->setGeometry(QRect((box.topLeft() * theme.zoom).toPoint(), end));
    }
    widget->setVisible(!box.isEmpty());
}

} // namespace glass
