#include "ui/heap/SpacesTab.h"

#include "ui/heap/BirthView.h"
#include "ui/heap/FatesView.h"
#include "ui/heap/SpacesView.h"
#include "ui/heap/SubjectView.h"

namespace glass {

SpacesTab::SpacesTab(Context& context, const Storyboard& storyboard, QWidget* parent)
    : Page(context, parent), storyboard_(storyboard), spaces_(new SpacesView(context, storyboard, this)),
      subject_(new SubjectView(context, storyboard, this)), fates_(new FatesView(context, storyboard, this)),
      birth_(new BirthView(context, storyboard, this))
{
}

int SpacesTab::present()
{
    spaces_->invalidate(); // its layout points into the pictures that have just gone
    const HeapScript& script = storyboard_.script();
    const bool forwards =
        snapshot().arrival == Snapshot::Arrival::Stepped || snapshot().arrival == Snapshot::Arrival::Ran;
    return forwards && (!script.collections.empty() || !script.allocations.empty()) ? storyboard_.millis() : 0;
}

void SpacesTab::arrange(QRectF area)
{
    const QRectF side = cutRight(area, sideWidthIn(area));
    place(spaces_, area);
    const bool showsFates = storyboard_.collection() && !context().selection().as<ObjectId>();
    const Canvas* shown = storyboard_.detail() == Storyboard::Detail::Birth ? birth_ : showsFates ? fates_ : subject_;
    for (Canvas* panel : {subject_, fates_, birth_})
        place(panel, panel == shown ? side : QRectF());
}

} // namespace glass
