#include "ui/classes/LoaderTreeView.h"

#include "ui/classes/ClassWords.h"
#include "ui/classes/RequestPath.h"

namespace glass {
namespace {

// One bar for each stage of a class's life. Returns the width drawn.
qreal paintStages(Painter& painter, const QRectF& row, ClassView::Phase phase)
{
    constexpr qreal pitch = 9;
    const Theme& theme = painter.theme;
    const int done = stagesDone(phase);
    for (int stage = 0; stage < stageCount; ++stage) {
        QColor colour = stage < done ? theme[Tone::Good].stroke : mix(theme[Tone::Plain].stroke, theme.panel, 0.3);
        if (stage == done && phase >= ClassView::Phase::Initializing)
            colour = theme[phase == ClassView::Phase::Failed ? Tone::Danger : Tone::Changed].stroke;
        const qreal height = 5 + 2.5 * stage;
        painter.fill({row.left() + pitch * stage, row.center().y() + 6 - height, pitch - 2.5, height}, colour, 1.5);
    }
    return pitch * stageCount;
}

} // namespace

Canvas::Header LoaderTreeView::header() const
{
    const LoaderTree& tree = snapshot().loaders;
    const QString part = Ui::tr("%1 of %2").arg(tree.loaders.size()).arg(tree.loaderCount);
    return {Ui::tr("Class loaders"), tree.loaders.size() < tree.loaderCount ? part : QString(), term("class-loader")};
}

void LoaderTreeView::paintHeader(Painter& painter, const QRectF& box)
{
    const RequestView& request = snapshot().loaders.request;
    if (request.hops.empty())
        return;
    const QRectF replay =
        painter.badge({box.right(), box.center().y()}, Ui::tr("Replay"), Tone::Primary, Qt::AlignRight, false);
    painter.region(replay, {{}, Ui::tr("Show the request's path again")},
                   [this] { context().animate(requestMillis(snapshot().loaders.request)); });
    QRectF rest(box.topLeft(), QPointF(replay.left() - Theme::gap, box.bottom()));
    cutRight(rest, painter.text(rest, qt(request.className), Font::CodeStrong, {}, Qt::AlignRight));
    painter.text(rest, Ui::tr("Last request"), Font::Small, theme().muted, Qt::AlignRight);
}

Canvas::Layout LoaderTreeView::layOut(QSizeF viewport)
{
    layout_ = layOutLoaders(snapshot(), theme(), viewport);
    // Somebody who has unfolded a loader is reading its list, and is not to be scrolled away from it.
    const std::vector<RequestView::Hop>& hops = snapshot().loaders.request.hops;
    const LoaderBox* asker = hops.empty() ? nullptr : layout_.find(hops.front().loader);
    return {layout_.size, asker && snapshot().query.unfoldedLoaders.empty() ? asker->label : QRectF()};
}

void LoaderTreeView::paint(Painter& painter, QSizeF)
{
    for (const LoaderBox& box : layout_.boxes)
        paintLink(painter, box);
    for (const LoaderBox& box : layout_.boxes)
        paintLoader(painter, box);
    const Tone tone = requestIsNew(snapshot()) ? Tone::Changed : Tone::Primary;
    paintRequest(painter, layout_, snapshot().loaders.request, tone, progress());
}

void LoaderTreeView::paintLink(Painter& painter, const LoaderBox& box)
{
    const LoaderBox* parent = box.loader->parent ? layout_.find(*box.loader->parent) : nullptr;
    if (!parent)
        return;
    const QPointF from(box.card.center().x(), box.card.top());
    const QPointF to(std::clamp(from.x(), parent->card.left() + 48, parent->card.right() - 48),
                     parent->card.bottom() + 1);
    painter.arrow(curve(from, to, Qt::Vertical), theme()[Tone::Library].stroke);
    if (box.card.width() > 400) {
        const QRectF label(QPointF(from.x() + 8, to.y()), QSizeF(76, from.y() - to.y()));
        painter.text(label, Ui::tr("parent"), Font::Small, theme().muted);
        painter.region(label, term("delegation"));
    }
}

void LoaderTreeView::paintLoader(Painter& painter, const LoaderBox& box)
{
    const LoaderView& loader = *box.loader;
    const Tone tone = toneOf(loader);
    painter.card(box.card, {.tone = tone, .selected = selection().is(loader.id), .radius = 12});
    painter.region(box.card, {}, [this, id = loader.id] { context().select(id); });

    QRectF label = box.label;
    const QColor ink = tone == Tone::Library ? theme().text : theme()[tone].ink;
    const QString kind = loader.className.empty()          ? Ui::tr("part of the VM")
                         : loader.className == loader.name ? Ui::tr("user-defined")
                                                           : qt(loader.className).section('.', -1).section('$', -1);
    if (label.height() > 30)
        painter.text(cutTop(label, 24, 0), titleOf(loader), Font::Title, ink);
    else
        cutLeft(label, painter.text(label, titleOf(loader), Font::Title, ink));
    painter.text(label, kind, Font::Small, theme().muted);
    painter.region(box.label, tipOf(loader));

    if (loader.classCount == 0 && box.label.height() > 30)
        painter.text({box.label.topRight() + QPointF(Theme::gap, 0), QPointF(box.card.right(), box.label.bottom())},
                     Ui::tr("has defined no classes"), Font::Body, theme().muted);
    if (!box.fold.isNull())
        paintFold(painter, box);
    for (size_t index = 0; index < box.chips.size(); ++index) {
        if (painter.shows(box.chips[index]))
            paintClass(painter, loader.classes[index], box.chips[index]);
    }
}

void LoaderTreeView::paintFold(Painter& painter, const LoaderBox& box)
{
    const LoaderView& loader = *box.loader;
    const int count = int(box.unfolded ? loader.classCount : loader.classCount - loader.classes.size());
    const Tone tone = painter.hovers(box.fold) ? Tone::Primary : Tone::Plain;
    QRectF card = box.fold;
    if (!box.unfolded) { // a pile
        card.adjust(0, 0, -5, -4);
        painter.card(card.translated(5, 4), {.tone = tone});
    }
    painter.card(card, {.tone = tone});
    QRectF rest = inset(card, 10, (card.height() - 34) / 2);
    const QString title = loader.kind <= LoaderView::Kind::Platform ? Ui::tr("%n JDK class(es)", nullptr, count)
                          : box.unfolded                            ? Ui::tr("%n class(es)", nullptr, count)
                                                                    : Ui::tr("%n more", nullptr, count);
    painter.text(cutTop(rest, 18, 0).adjusted(0, 0, 6, 0), title, Font::Caption);
    painter.text(rest, box.unfolded ? Ui::tr("fold them") : Ui::tr("show them"), Font::Small,
                 theme()[Tone::Primary].ink);
    painter.region(box.fold, tipOf(loader), [this, id = loader.id] {
        ViewQuery query = context().query();
        if (std::erase(query.unfoldedLoaders, id) == 0)
            query.unfoldedLoaders.push_back(id);
        context().ask(query);
    });
}

void LoaderTreeView::paintClass(Painter& painter, const ClassView& type, const QRectF& chip)
{
    const bool requested = type.id == snapshot().loaders.request.found && requestIsNew(snapshot());
    const bool changed = snapshot().classActivity.changed(type.id);
    const Tone tone = type.phase == ClassView::Phase::Failed ? Tone::Danger
                      : changed || requested                 ? Tone::Changed
                                                             : Tone::Plain;
    // A class that this request loaded appears when it is found.
    painter.raw.setOpacity(requested && changed ? eased(progress(), 0.75, 1) : 1);
    painter.card(chip, {.tone = tone, .dashed = type.hidden, .selected = selection().is(type.id)});
    QRectF rest = inset(chip, 10, 3);
    painter.text(cutTop(rest, 20, 0), qt(simpleName(type.name)), type.own ? Font::Strong : Font::Body);
    cutLeft(rest, paintStages(painter, rest, type.phase), 4);
    painter.text(rest.adjusted(0, 0, 8, 0), nameOf(type.phase), changed ? Font::Caption : Font::Small,
                 tone == Tone::Plain ? theme().muted : theme()[tone].ink);
    if (changed) {
        painter.dot(chip.topRight() + QPointF(-3, 3), 6.5, theme().panel);
        painter.dot(chip.topRight() + QPointF(-3, 3), 4.5, theme()[Tone::Changed].stroke);
    }
    painter.raw.setOpacity(1);
    painter.region(chip, tipOf(type), [this, id = type.id] { context().select(id); });
}

} // namespace glass
