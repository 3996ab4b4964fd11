#include "ui/shell/Button.h"

#include <QAction>

namespace glass {
namespace {

constexpr qreal iconWidth = 16;
constexpr qreal iconGap = 6;
constexpr qreal arrowWidth = 14;
constexpr qreal sidePadding = 11;

} // namespace

Button Button::of(QAction* action, QString label, Icon icon)
{
    QStringList keys;
    for (const QKeySequence& key : action->shortcuts())
        keys << key.toString(QKeySequence::NativeText);
    Button button{std::move(label), icon, {action->text(), keys.join("  ·  ")}};
    if (action->isEnabled())
        button.click = [action] { action->trigger(); };
    return button;
}

qreal Button::width(const Theme& theme) const
{
    const qreal picture = icon == Icon::None ? 0 : iconWidth + (label.isEmpty() ? 0 : iconGap);
    return std::ceil(picture + theme.widthOf(label, Font::Strong)) + (dropsDown ? arrowWidth : 0) + 2 * sidePadding;
}

void Button::paint(Painter& painter, const QRectF& box) const
{
    const Theme& theme = painter.theme;
    const bool hovered = click && painter.hovers(box);
    QColor ink = click ? theme.text : mix(theme.muted, theme.window, 0.45);
    if (look == Look::Primary && click) {
        const Swatch& primary = theme[Tone::Primary];
        painter.fill(box, hovered ? mix(primary.stroke, theme.text, 0.15) : primary.stroke);
        ink = primary.onStroke;
    } else if (look == Look::Quiet) {
        if (hovered)
            painter.fill(box, theme.border);
    } else {
        painter.fill(box, hovered ? theme[Tone::Primary].fill : click ? theme.panel : theme.window);
        painter.outline(box, hovered ? theme[Tone::Primary].stroke : theme.border);
    }
    painter.region(box, tip, click);

    QRectF rest = inset(
        box,
        sidePadding + (label.isEmpty() ? box.width() - width(theme) : std::max(0.0, box.width() - width(theme))) / 2,
        0);
    if (icon != Icon::None)
        drawIcon(painter, icon, cutLeft(rest, iconWidth, iconGap).center(), ink);
    if (dropsDown)
        drawIcon(painter, Icon::Dropdown, cutRight(rest, arrowWidth, 0).center() + QPointF(3, 0), ink);
    painter.text(rest, label, Font::Strong, ink);
}

} // namespace glass
