#include "ui/kit/Tabs.h"

namespace glass {

void paintTab(Painter& painter, QRectF& row, const QString& title, bool current, std::function<void()> choose)
{
    const Theme& theme = painter.theme;
    const QRectF box = cutLeft(row, theme.widthOf(title, Font::Strong) + 2 * Theme::padding, 2);
    if (current || painter.hovers(box))
        painter.card(box, {current ? Tone::Primary : Tone::Plain});
    painter.text(box, title, Font::Strong, current ? theme[Tone::Primary].ink : theme.muted, Qt::AlignHCenter);
    painter.region(box, {title}, std::move(choose));
}

} // namespace glass
