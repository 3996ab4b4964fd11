#include "ui/shell/Rail.h"

#include "ui/shell/Button.h"
#include "ui/shell/DataAreaMap.h"
#include "ui/shell/Pages.h"
#include "ui/shell/Window.h"

namespace glass {

Rail::Rail(Window& window) : Canvas(window, &window, Look::Bare), window_(window) {}

void Rail::paint(Painter& painter, QSizeF viewport)
{
    painter.fill(inset({{}, viewport}, -1, -1), theme().rail, 0);
    QRectF area = inset({{}, viewport}, Theme::gap, Theme::gap);
    QRectF brand = cutTop(area, 38);
    drawLogo(painter.raw, {brand.left() + 1, brand.center().y() - 12, 24, 24}, theme());
    painter.text(brand.adjusted(29, 0, Theme::gap, 0), "GlassVM", Font::Title, theme().railText);
    paintPages(painter, area);
    paintTools(painter, area);
    if (snapshot().status != Snapshot::Status::Empty)
        paintDataAreaMap(painter, area, snapshot(), [this](PageId page) { window_.turnTo(page); });
}

void Rail::paintPages(Painter& painter, QRectF& area)
{
    const qreal height = area.height() > 600 ? 48 : 36;
    for (const PageId page : allPages) {
        const QRectF box = cutTop(area, height, 2);
        const bool current = page == context().query().page;
        const Swatch& primary = theme()[Tone::Primary];
        if (current || painter.hovers(box))
            painter.fill(box, current ? primary.stroke : theme().railRaised);
        const QColor ink = current ? primary.onStroke : theme().railMuted;
        drawIcon(painter, iconOf(page), {box.left() + 16, box.center().y()}, ink, 0.95);
        painter.text(box.adjusted(31, 0, 0, 0), titleOf(page), Font::Strong, ink);
        const Button button = Button::of(window_.commands().pages[raw(page)], {});
        painter.region(box, button.tip, button.click);
    }
}

void Rail::paintTools(Painter& painter, QRectF& area)
{
    const Commands& commands = window_.commands();
    QRectF row = cutBottom(area, 36, 2);
    const qreal width = row.width() / 3;
    for (const Button& button :
         {Button::of(commands.dark, {}, Icon::Theme), Button::of(commands.language, {}, Icon::Language),
          Button::of(commands.settings, {}, Icon::Settings)}) {
        const QRectF box = cutLeft(row, width, 0);
        if (painter.hovers(box))
            painter.fill(box, theme().railRaised);
        drawIcon(painter, button.icon, box.center(), theme().railMuted, 1.1);
        painter.region(box, button.tip, button.click);
    }
}

} // namespace glass
