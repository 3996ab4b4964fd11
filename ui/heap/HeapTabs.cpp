#include "ui/heap/HeapTabs.h"

#include "ui/heap/AddressTab.h"
#include "ui/heap/SpacesTab.h"
#include "ui/heap/StudyTabs.h"
#include "ui/kit/Tabs.h"

namespace glass {
namespace {

QString titleOf(HeapTab tab)
{
    switch (tab) {
    case HeapTab::Spaces: return Ui::tr("Spaces");
    case HeapTab::Addresses: return Ui::tr("Addresses");
    case HeapTab::Object: return Ui::tr("Object");
    case HeapTab::Bytes: return Ui::tr("Bytes");
    case HeapTab::Pointers: return Ui::tr("Pointers");
    case HeapTab::Graph: return Ui::tr("Graph");
    case HeapTab::References: return Ui::tr("References", "a tab");
    case HeapTab::Tables: return Ui::tr("Tables");
    }
    return {};
}

} // namespace

Page* makeHeapTab(HeapTab tab, Context& context, const Storyboard& storyboard, QWidget* parent)
{
    switch (tab) {
    case HeapTab::Spaces: return new SpacesTab(context, storyboard, parent);
    case HeapTab::Addresses: return new AddressTab(context, storyboard, parent);
    case HeapTab::Object: return makeObjectTab(context, storyboard, parent);
    case HeapTab::Bytes: return makeBytesTab(context, parent);
    case HeapTab::Pointers: return makePointersTab(context, parent);
    case HeapTab::Graph: return makeGraphTab(context, parent);
    case HeapTab::References: return makeReferencesTab(context, parent);
    case HeapTab::Tables: return makeTablesTab(context, parent);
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
