#include "ui/classes/LoaderTreeView.h"

#include "ui/classes/ClassChip.h"
#include "ui/classes/ClassWords.h"
#include "ui/classes/RequestPath.h"

namespace glass {

Canvas::Header LoaderTreeView::header() const
{
    const LoaderTree& tree = classes().loaders;
    const QString part = Ui::tr("%1 of %2").arg(tree.loaders.size()).arg(tree.loaderCount);
    return {Ui::tr("Class loaders"), tree.loaders.size() < tree.loaderCount ? part : QString(), term("class-loader")};
}

void LoaderTreeView::paintHeader(Painter& painter, const QRectF& box)
{
    const RequestView& request = classes().loaders.request;
    if (request.hops.empty())
        return;
    const QRectF replay =
        painter.badge({box.right(), box.center().y()}, Ui::tr("Replay"), Tone::Primary, Qt::AlignRight, false);
    painter.region(replay, {{}, Ui::tr("Show the request's path again")},
                   [this] { context().animate(requestMillis(classes().loaders.request)); });
    QRectF rest(box.topLeft(), QPointF(replay.left() - Theme::gap, box.bottom()));
    cutRight(rest, painter.text(rest, qt(request.className), Font::CodeStrong, {}, Qt::AlignRight));
    painter.text(rest, Ui::tr("Request"), Font::Small, theme().muted, Qt::AlignRight);
}

Canvas::Layout LoaderTreeView::layOut(QSizeF viewport)
{
    layout_ = layOutLoaders(classes().loaders, snapshot().query.unfoldedLoaders, theme(), viewport);
    // Somebody who has unfolded a loader is reading its list, and is not to be scrolled away from it.
    const std::vector<RequestView::Hop>& hops = classes().loaders.request.hops;
    const LoaderBox* asker = hops.empty() ? nullptr : layout_.find(hops.front().loader);
    if (!asker || !snapshot().query.unfoldedLoaders.empty())
        return {layout_.size};
    return {layout_.size, {asker->card.topLeft(), asker->card.size().boundedTo(viewport / 3)}};
}

void LoaderTreeView::paint(Painter& painter, QSizeF)
{
    for (const LoaderBox& box : layout_.boxes)
        paintLink(painter, box);
    for (const LoaderBox& box : layout_.boxes)
        paintLoader(painter, box);
    const Tone tone = requestIsNew(snapshot()) ? Tone::Changed : Tone::Primary;
    if (!classes().cast || progress() < 1)
        paintRequest(painter, layout_, classes().loaders.request, tone, progress());
    paintTwins(painter);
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
    QRectF title = cutTop(label, 24, 0);
    cutLeft(title,
            painter.text(title, titleOf(loader), Font::Title, tone == Tone::Library ? theme().text : theme()[tone].ink),
            6);
    painter.text(label, searchPathOf(loader), Font::Small, theme().muted);
    painter.region(box.label, tipOf(loader));
    paintTraits(painter, title, loader);

    if (loader.classCount == 0 && box.card.right() - box.label.right() > 200)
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

// What is special about a loader takes the place of its kind.
void LoaderTreeView::paintTraits(Painter& painter, QRectF row, const LoaderView& loader)
{
    const auto paintTrait = [&](const QString& text, const Tip& tip) {
        const QRectF badge = painter.badge({row.left(), row.center().y()}, text, toneOf(loader));
        painter.region(badge, tip);
        row.setLeft(badge.right() + 4);
    };
    if (loader.childFirst)
        paintTrait(Ui::tr("child-first"), term("child-first"));
    if (!loader.contextOf.empty())
        paintTrait(Ui::tr("context loader"),
                   {{}, Ui::tr("Of thread %1.").arg(listOf(loader.contextOf, ", ")), "context-loader"});
    if (!loader.childFirst && loader.contextOf.empty())
        painter.text(row, kindOf(loader), Font::Small, theme().muted);
}

void LoaderTreeView::paintClass(Painter& painter, const ClassView& type, const QRectF& chip)
{
    const bool requested = type.id == classes().loaders.request.found && requestIsNew(snapshot());
    const std::optional<TwinCast>& cast = classes().cast;
    const bool isInCast = cast && (type.id == cast->from || type.id == cast->to);
    // A class that this request loaded appears when it is found.
    const std::optional<size_t> hop = hopAt(classes().loaders.request, progress());
    const bool isAwaited = hop && type.id == classes().loaders.request.found &&
                           *hop + 1 < classes().loaders.request.hops.size() &&
                           classes().loaders.request.hops.back().way != RequestView::Hop::Way::Known;
    painter.raw.setOpacity(isAwaited ? 0.15 : 1);
    paintChip(painter, context(), chip, type, isInCast ? Tone::Danger : requested ? Tone::Changed : Tone::Plain);
    if (type.twin != ClassId::None)
        painter.region(painter.badge(chip.topRight() + QPointF(-8, 13), "≠", Tone::Danger, Qt::AlignRight),
                       term("class-identity"));
    painter.raw.setOpacity(1);
}

// Joins the two classes of a failed cast, or else the subject and its namesake.
void LoaderTreeView::paintTwins(Painter& painter)
{
    const std::optional<TwinCast>& cast = classes().cast;
    const auto find = [&](ClassId id) -> std::pair<QRectF, ClassId> {
        for (const LoaderBox& box : layout_.boxes) {
            const std::vector<ClassView>& listed = box.loader->classes;
            if (const auto found = std::ranges::find(listed, id, &ClassView::id); found != listed.end())
                return {box.chips[size_t(found - listed.begin())], found->twin};
        }
        return {};
    };
    auto [one, twin] = find(cast ? cast->from : classes().subject ? classes().subject->view.id : ClassId::None);
    QRectF other = find(cast ? cast->to : twin).first;
    if (one.isNull() || other.isNull())
        return;
    if (one.top() > other.top())
        std::swap(one, other);
    const bool isLevel = other.top() < one.bottom();
    const QPointF from(one.center().x(), one.bottom());
    const QPointF to(other.center().x(), isLevel ? other.bottom() : other.top());
    QPainterPath path(from);
    path.cubicTo(from + QPointF(0, 36), to + QPointF(0, isLevel ? 36 : -36), to);
    painter.raw.strokePath(path, QPen(theme()[Tone::Danger].stroke, 3, cast ? Qt::SolidLine : Qt::DashLine));
    const QString text = cast ? "✗ ClassCastException" : Ui::tr("one name, two classes");
    painter.region(painter.badge(path.pointAtPercent(0.5), text, Tone::Danger, Qt::AlignHCenter),
                   term("class-identity"));
}

} // namespace glass
