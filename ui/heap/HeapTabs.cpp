#include "ui/heap/HeapTabs.h"

#include "ui/heap/AddressTab.h"
#include "ui/heap/SpacesTab.h"
#include "ui/kit/Tabs.h"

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
        paintTab(painter, row, titleOf(tab), context().query().heapTab == tab, [this, tab] {
            ViewQuery query = context().query();
            query.heapTab = tab;
            context().animate(0, 1, 1);
            context().ask(query);
        });
    }
}

} // namespace glass
