#include "ui/classes/SidePanels.h"

#include "ui/classes/ClassChip.h"
#include "ui/classes/ClassWords.h"
#include "ui/classes/LifeWords.h"
#include "ui/classes/RequestPath.h"
#include "ui/kit/Tabs.h"

#include <QShortcut>

namespace glass {
namespace {

constexpr size_t tabCount = raw(ClassesTab::Sites) + 1;
constexpr qreal hopHeight = 23;
constexpr qreal causeHeight = 20;

QRectF hopRow(size_t index, qreal width)
{
    return {Theme::padding, causeHeight + hopHeight * qreal(index), width - 2 * Theme::padding, hopHeight};
}

} // namespace

ClassTabBar::ClassTabBar(Context& context, QWidget* parent) : Canvas(context, parent, Look::Bare)
{
    // A hidden widget's shortcuts are off, so other pages can use the same keys.
    for (const auto& [keys, by] : {std::pair{"Ctrl+Tab", size_t{1}}, {"Ctrl+Shift+Tab", tabCount - 1}})
        connect(new QShortcut(QKeySequence(keys), this), &QShortcut::activated, this,
                [this, by] { choose((raw(this->context().query().classesTab) + by) % tabCount); });
}

void ClassTabBar::choose(size_t tab)
{
    ViewQuery query = context().query();
    query.classesTab = ClassesTab(tab);
    context().animate(0, 1, 1);
    context().ask(query);
}

void ClassTabBar::paint(Painter& painter, QSizeF viewport)
{
    const QString titles[] = {Ui::tr("Loaders"),       Ui::tr("Life cycle"),    Ui::tr("Method area"),
                              Ui::tr("Constant pool"), Ui::tr("Method tables"), Ui::tr("Call sites")};
    QRectF row(QPointF(), viewport);
    for (size_t index = 0; index < std::size(titles); ++index) {
        paintTab(painter, row, titles[index], raw(context().query().classesTab) == index,
                 [this, index] { choose(index); });
    }
}

Canvas::Header HopList::header() const
{
    const QString name = qt(classes().loaders.request.className);
    return {Ui::tr("Request"), name.section('.', -1), {name, {}, "delegation"}};
}

void HopList::paintHeader(Painter& painter, const QRectF& box)
{
    const RequestView& request = classes().loaders.request;
    const std::optional<size_t> shown = hopAt(request, progress());
    QRectF rest = box;
    const auto paintButton = [&](const QString& sign, const QString& title, size_t hop) {
        const QRectF button = inset(cutRight(rest, 30, 4), 0, (box.height() - 22) / 2);
        painter.card(button, {.tone = painter.hovers(button) ? Tone::Primary : Tone::Plain, .radius = 6});
        painter.text(button, sign, Font::Caption, theme()[Tone::Primary].ink, Qt::AlignHCenter);
        painter.region(button, {title}, [this, hop] { showHop(hop); });
    };
    paintButton("→", Ui::tr("Next hop"), shown ? *shown + 1 : 0);
    paintButton("←", Ui::tr("Previous hop"), std::max<size_t>(shown.value_or(request.hops.size()), 1) - 1);
}

void HopList::showHop(size_t index) const
{
    const RequestView& request = classes().loaders.request;
    const qreal to = index < request.hops.size() ? progressAt(request, index) : 1;
    context().animate(requestMillis(request), std::min(progress(), to), to);
}

Canvas::Layout HopList::layOut(QSizeF viewport)
{
    return {{viewport.width(), hopRow(classes().loaders.request.hops.size(), 0).top()}};
}

void HopList::paint(Painter& painter, QSizeF viewport)
{
    const LoaderTree& tree = classes().loaders;
    const QRectF cause(Theme::padding, 0, viewport.width() - 2 * Theme::padding, causeHeight - 2);
    if (tree.request.hops.empty())
        return;
    painter.text(cause, describe(tree.request.cause), Font::Small, theme().muted);
    const std::optional<size_t> shown = hopAt(tree.request, progress());
    for (size_t index = 0; index < tree.request.hops.size(); ++index) {
        const RequestView::Hop& hop = tree.request.hops[index];
        QRectF row = hopRow(index, viewport.width());
        if (!painter.shows(row))
            continue;
        if (shown == index)
            painter.fill(inset(row, -5, 0), theme()[Tone::Changed].fill, 6);
        painter.region(row, {summarizeHop(tree, index), describeHop(tree, index)}, [this, index] { showHop(index); });
        const Tone tone = hop.result == DelegationResult::Asked   ? Tone::Primary
                          : hop.result == DelegationResult::Found ? Tone::Good
                                                                  : Tone::Library;
        cutLeft(row, painter.badge({row.left(), row.center().y()}, QString::number(index + 1), tone).width(), 6);
        paintStepLink(painter, row, hop.step, true);
        painter.text(row, summarizeHop(tree, index), Font::Small,
                     shown && index > *shown ? theme().muted : theme().text);
    }
}

Canvas::Header ClassPicker::header() const
{
    return {Ui::tr("Your classes"),
            {},
            {{}, Ui::tr("Click a class to keep it in view, and again to let the page follow the program.")}};
}

Canvas::Layout ClassPicker::layOut(QSizeF viewport)
{
    const qreal room = viewport.width() - 2 * Theme::padding + Theme::gap;
    const auto columns = size_t(std::max(1.0, room / 150));
    chips_.clear();
    QRectF focus;
    for (const ClassDetail& choice : classes().choices) {
        const size_t row = chips_.size() / columns;
        const qreal width = room / qreal(columns);
        chips_.emplace_back(Theme::padding + width * qreal(chips_.size() % columns), 5 + (chipHeight + 7) * qreal(row),
                            width - Theme::gap, chipHeight);
        if (choice.view.id == classes().subject->view.id)
            focus = chips_.back();
    }
    return {{viewport.width(), chips_.empty() ? 0 : chips_.back().bottom() + 5}, focus};
}

void ClassPicker::paint(Painter& painter, QSizeF)
{
    for (size_t index = 0; index < chips_.size(); ++index) {
        const ClassDetail& choice = classes().choices[index];
        paintChip(painter, context(), chips_[index], choice.view,
                  choice.view.id == classes().subject->view.id ? Tone::Primary : Tone::Plain);
        const auto isNamesake = [&](const ClassDetail& other) { return other.view.name == choice.view.name; };
        if (std::ranges::count_if(classes().choices, isNamesake) > 1) {
            const qreal name = theme().widthOf(qt(simpleName(choice.view.name)), Font::Strong);
            painter.text(chips_[index].adjusted(name + 16, 3, -10, 23 - chipHeight), qt(choice.loaderName), Font::Small,
                         theme()[Tone::Class].ink);
        }
        painter.region(chips_[index], {qt(choice.view.name), Ui::tr("defined by %1").arg(qt(choice.loaderName))});
    }
}

} // namespace glass
