#include "ui/heap/HeapTabs.h"

#include "ui/heap/AddressTab.h"
#include "ui/heap/SpacesTab.h"

namespace glass {
namespace {

QString titleOf(HeapTab tab)
{
    switch (tab) {
    case HeapTab::Spaces: return Ui::tr("Spaces");
    case HeapTab::Addresses: return Ui::tr("Addresses");
    }
    return {};
}

} // namespace

Page* makeHeapTab(HeapTab tab, Context& context, const Storyboard& storyboard, QWidget* parent)
{
    switch (tab) {
    case HeapTab::Spaces: return new SpacesTab(context, storyboard, parent);
    case HeapTab::Addresses: return new AddressTab(context, storyboard, parent);
    }
    return nullptr;
}

void HeapTabBar::paint(Painter& painter, QSizeF viewport)
{
    QRectF row(QPointF(), viewport);
    for (const HeapTab tab : allHeapTabs) {
        const QString title = titleOf(tab);
        const QRectF box = cutLeft(row, theme().widthOf(title, Font::Strong) + 2 * Theme::padding, 2);
        const bool current = context().query().heapTab == tab;
        if (current || painter.hovers(box))
            painter.card(box, {current ? Tone::Primary : Tone::Plain});
        painter.text(box, title, Font::Strong, current ? theme()[Tone::Primary].ink : theme().muted, Qt::AlignHCenter);
        painter.region(box, {title}, [this, tab] {
            ViewQuery query = context().query();
            query.heapTab = tab;
            context().animate(0, 1, 1);
            context().ask(query);
        });
    }
}

} // namespace glass
