#include "ui/classes/ClassesPage.h"

#include "ui/classes/ClassWords.h"
#include "ui/classes/LifeView.h"
#include "ui/classes/LifeWords.h"
#include "ui/classes/LoaderTreeView.h"
#include "ui/classes/MetadataPicture.h"
#include "ui/classes/PoolPicture.h"
#include "ui/classes/RequestPath.h"
#include "ui/classes/SidePanels.h"
#include "ui/classes/SitesPicture.h"
#include "ui/classes/TablesPicture.h"
#include "ui/kit/ConsoleView.h"
#include "ui/kit/SourceView.h"

namespace glass {
namespace {

constexpr qreal tabsHeight = 30;
constexpr int changeMillis = 450;
constexpr int lookupMillis = 900;

} // namespace

ClassesTab classesTabNamed(const QString& name)
{
    const QStringList names{"loaders", "life", "area", "pool", "methods", "sites"};
    return ClassesTab(std::max<qsizetype>(names.indexOf(name), 0));
}

ClassesPage::ClassesPage(Context& context, QWidget* parent)
    : Page(context, parent), source_(new SourceView(context, this)), hops_(new HopList(context, this)),
      picker_(new ClassPicker(context, this)), tabs_(new ClassTabBar(context, this)),
      pictures_{new LoaderTreeView(context, this), new LifeView(context, this),      new MetadataPicture(context, this),
                new PoolPicture(context, this),    new TablesPicture(context, this), new SitesPicture(context, this)},
      console_(new ConsoleView(context, this))
{
}

int ClassesPage::present()
{
    const ClassesView& view = classesOf(snapshot());
    const std::optional<StepView>& step = snapshot().step;
    if (!step || (snapshot().arrival != Snapshot::Arrival::Stepped && snapshot().arrival != Snapshot::Arrival::Ran))
        return 0;
    if (requestIsNew(snapshot()) && !view.cast)
        return requestMillis(view.loaders.request);
    const Opcode opcode = step->start.instruction.general;
    if (view.tables && view.tables->lookup && (opcode == Opcode::invokevirtual || opcode == Opcode::invokeinterface))
        return lookupMillis;
    const bool links = (view.pool || view.sites) && step->start.instruction.constant != 0 && !step->start.linked;
    return links || (view.life && opcode == Opcode::putstatic) ? changeMillis : 0;
}

void ClassesPage::arrange(QRectF area)
{
    // The picture keeps the whole height, so that it holds still when the console appears.
    QRectF side = cutLeft(area, std::clamp(std::round(area.width() * 0.32), 320.0, 560.0));
    const ClassesTab tab = snapshot().query.classesTab;
    const bool isTall = side.height() > 700;
    const bool showsHops = tab == ClassesTab::Loaders;
    place(console_, cutBottom(side, console_->wantedHeight(isTall ? 6 : showsHops ? 1 : 2)));
    const QRectF panel = cutBottom(side, isTall ? 248 : showsHops ? 220 : 144);
    place(hops_, showsHops ? panel : QRectF());
    place(picker_, showsHops ? QRectF() : panel);
    place(source_, side);
    place(tabs_, cutTop(area, tabsHeight, 6));
    for (size_t index = 0; index < pictures_.size(); ++index)
        place(pictures_[index], index == raw(tab) ? area : QRectF());
}

std::optional<Sentence> ClassesPage::sentence() const
{
    const ClassesView& view = classesOf(snapshot());
    const RequestView& request = view.loaders.request;
    if (const std::optional<size_t> hop = hopAt(request, context().progress()))
        return Sentence{qt(simpleName(request.className)), describeHop(view.loaders, *hop), term("delegation")};
    for (const auto describe : {describeTwinCast, describeLife, describeResolution, describeCallSite}) {
        if (std::optional<Sentence> sentence = describe(snapshot()))
            return sentence;
    }
    // Of a call, the instruction's own sentence says which method was selected.
    return view.tables ? std::nullopt : describeClassActivity(snapshot());
}

} // namespace glass
