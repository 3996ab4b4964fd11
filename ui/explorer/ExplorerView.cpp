#include "ui/explorer/ExplorerView.h"

namespace glass {

ExplorerView::ExplorerView(Context& context, Explorer& explorer, QWidget* parent, Look look)
    : Canvas(context, parent, look), explorer_(explorer)
{
    setFocusPolicy(look == Look::Panel ? Qt::ClickFocus : Qt::NoFocus);
}

QRectF ExplorerView::reveal(const QRectF& box)
{
    const bool hasMoved = std::exchange(revealed_, explorer_.revision()) != explorer_.revision();
    const bool wasResized = std::exchange(revealedIn_, size()) != size();
    return (hasMoved && !inSight_.contains(box)) || wasResized ? box : QRectF();
}

void ExplorerView::paint(Painter& painter, QSizeF viewport)
{
    inSight_ = painter.visible();
    paintContent(painter, viewport);
}

void ExplorerView::paintRows(Painter& painter, size_t count, qreal height, qreal width,
                             const std::function<void(size_t, QRectF)>& paintRow) const
{
    const auto end = std::min(count, size_t(painter.visible().bottom() / height) + 1);
    for (auto row = size_t(painter.visible().top() / height); row < end; ++row)
        paintRow(row, {6, qreal(row) * height, width - 16, height});
}

void ExplorerView::paintRowBackground(Painter& painter, const QRectF& row, bool current, Tone tone) const
{
    if (current)
        painter.card(row, {.tone = tone, .radius = 6});
    else if (tone == Tone::Danger || painter.hovers(row))
        painter.fill(row, tone == Tone::Danger ? theme()[tone].fill : theme().sunken, 6);
}

std::function<void()> ExplorerView::act(std::function<void()> change) const
{
    return [this, change = std::move(change)] {
        change();
        context().refresh();
    };
}

int ExplorerView::rowsMovedBy(int key)
{
    constexpr int page = 12;
    return key == Qt::Key_Up         ? -1
           : key == Qt::Key_Down     ? 1
           : key == Qt::Key_PageUp   ? -page
           : key == Qt::Key_PageDown ? page
                                     : 0;
}

bool ExplorerView::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return Canvas::event(event);
    const auto* key = static_cast<QKeyEvent*>(event);
    if (key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) || !wants(key->key()))
        return Canvas::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        press(key->key());
        context().refresh();
    }
    return true;
}

} // namespace glass
