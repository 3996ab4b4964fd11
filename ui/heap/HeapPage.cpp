#include "ui/heap/HeapPage.h"

#include "ui/heap/FatesView.h"
#include "ui/heap/HeapCharts.h"
#include "ui/heap/HeapWords.h"
#include "ui/heap/PhaseStrip.h"
#include "ui/heap/SpacesView.h"
#include "ui/heap/SubjectView.h"
#include "ui/kit/ConsoleView.h"
#include "ui/kit/SourceView.h"

namespace glass {

HeapPage::HeapPage(Context& context, QWidget* parent)
    : Page(context, parent), storyboard_(std::make_unique<Storyboard>(context)),
      phases_(new PhaseStrip(context, *storyboard_, this)), spaces_(new SpacesView(context, *storyboard_, this)),
      subject_(new SubjectView(context, *storyboard_, this)), fates_(new FatesView(context, *storyboard_, this)),
      source_(new SourceView(context, this)), console_(new ConsoleView(context, this)),
      history_(new HistoryChart(context, *storyboard_, this)), ages_(new AgeChart(context, *storyboard_, this))
{
}

HeapPage::~HeapPage() = default;

int HeapPage::present()
{
    storyboard_->update();
    spaces_->invalidate(); // its layout points into the pictures that have just gone
    const HeapScript& script = storyboard_->script();
    const bool forwards =
        snapshot().arrival == Snapshot::Arrival::Stepped || snapshot().arrival == Snapshot::Arrival::Ran;
    return forwards && (!script.collections.empty() || !script.allocations.empty()) ? storyboard_->millis() : 0;
}

void HeapPage::arrange(QRectF area)
{
    const qreal sideWidth = std::clamp(std::round(area.width() * 0.21), 210.0, 340.0);
    place(phases_, cutTop(area, PhaseStrip::rowHeight));
    QRectF bottom = cutBottom(area, std::clamp(std::round(area.height() * 0.26), 110.0, 280.0));
    const QRectF side = cutRight(area, sideWidth);
    place(spaces_, area);

    const bool showsFates = storyboard_->collection() && !context().selection().as<ObjectId>();
    place(fates_, showsFates ? side : QRectF());
    place(subject_, showsFates ? QRectF() : side);

    // The source gives way to the console, so the charts keep their places when the program first prints.
    place(ages_, cutRight(bottom, sideWidth));
    place(history_, cutRight(bottom, sideWidth));
    place(console_, console_->wantedHeight() > 0 ? cutRight(bottom, std::round(bottom.width() * 0.36)) : QRectF());
    place(source_, bottom);
}

std::optional<Sentence> HeapPage::sentence() const
{
    return narrate(*storyboard_);
}

} // namespace glass
