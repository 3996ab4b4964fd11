#include "ui/heap/HeapPage.h"

#include "ui/heap/HeapCharts.h"
#include "ui/heap/HeapTabs.h"
#include "ui/heap/HeapTools.h"
#include "ui/heap/Narration.h"
#include "ui/heap/PauseOverlay.h"
#include "ui/heap/PhaseStrip.h"
#include "ui/heap/SpacesTab.h"
#include "ui/kit/ConsoleView.h"
#include "ui/kit/SourceView.h"

namespace glass {

HeapPage::HeapPage(Context& context, QWidget* parent)
    : Page(context, parent), storyboard_(std::make_unique<Storyboard>(context)), tabBar_(new HeapTabBar(context, this)),
      tools_(new HeapTools(context, this)), phases_(new PhaseStrip(context, *storyboard_, this)),
      source_(new SourceView(context, this)), pause_(new PauseOverlay(context, *storyboard_, this)),
      console_(new ConsoleView(context, this)), history_(new HistoryChart(context, *storyboard_, this)),
      ages_(new AgeChart(context, *storyboard_, this))
{
    for (const HeapTab tab : allHeapTabs)
        tabs_[tab] = makeHeapTab(tab, context, *storyboard_, this);
}

HeapPage::~HeapPage() = default;

Page& HeapPage::tab() const
{
    return *tabs_.at(snapshot().query.heapTab);
}

int HeapPage::present()
{
    storyboard_->update();
    return tab().present();
}

// The tab keeps its area whatever else comes and goes, so that its picture holds still.
void HeapPage::arrange(QRectF area)
{
    QRectF top = cutTop(area, HeapTabBar::rowHeight);
    place(tools_, cutRight(top, tools_->wantedWidth(top.width())));
    place(tabBar_, top);
    QRectF bottom = cutBottom(area, std::clamp(std::round(area.height() * 0.27), 130.0, 290.0));
    for (const auto& [id, page] : tabs_)
        place(page, page == &tab() ? area : QRectF());
    tab().arrange({QPointF(), area.size()});

    const bool plays = snapshot().query.heapTab == HeapTab::Spaces;
    place(phases_, plays ? cutTop(bottom, PhaseStrip::rowHeight) : QRectF());

    // A chart that has nothing to show yet gives way to the console.
    const bool prints = console_->wantedHeight() > 0;
    const HeapView& heap = storyboard_->heap();
    const qreal side = sideWidthIn(area);
    const bool showsAges = heap.collector == Collector::Serial && (!prints || heap.used.survivor != 0);
    place(ages_, showsAges ? cutRight(bottom, side) : QRectF());
    place(history_, !prints || !heap.history.empty() ? cutRight(bottom, side) : QRectF());
    place(console_, prints ? cutRight(bottom, std::round(bottom.width() * 0.45)) : QRectF());
    place(source_, bottom);
    place(pause_, bottom);
}

std::optional<Sentence> HeapPage::sentence() const
{
    const std::optional<Sentence> own = tab().sentence();
    return own ? own : narrate(*storyboard_, snapshot());
}

} // namespace glass
