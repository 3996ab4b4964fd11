#include "ui/classes/ClassesPage.h"

#include "ui/classes/ClassCard.h"
#include "ui/classes/ClassWords.h"
#include "ui/classes/LoaderTreeView.h"
#include "ui/classes/RequestPath.h"
#include "ui/kit/ConsoleView.h"
#include "ui/kit/SourceView.h"

namespace glass {

ClassesPage::ClassesPage(Context& context, QWidget* parent)
    : Page(context, parent), source_(new SourceView(context, this)), card_(new ClassCard(context, this)),
      tree_(new LoaderTreeView(context, this)), console_(new ConsoleView(context, this))
{
}

int ClassesPage::present()
{
    const bool forwards =
        snapshot().arrival == Snapshot::Arrival::Stepped || snapshot().arrival == Snapshot::Arrival::Ran;
    return forwards && requestIsNew(snapshot()) ? requestMillis(snapshot().loaders.request) : 0;
}

void ClassesPage::arrange(QRectF area)
{
    // The tree keeps the whole height, so that it holds still when the console appears.
    QRectF side = cutLeft(area, std::clamp(area.width() * 0.35, 320.0, 560.0));
    const qreal height = side.height();
    place(console_, cutBottom(side, console_->wantedHeight(height > 700 ? 6 : 2)));
    place(card_, cutBottom(side, std::min(card_->wantedHeight(), height * 0.4)));
    place(source_, side);
    place(tree_, area);
}

std::optional<Sentence> ClassesPage::sentence() const
{
    return describeClassActivity(snapshot());
}

} // namespace glass
