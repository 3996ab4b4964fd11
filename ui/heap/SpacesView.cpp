#include "ui/heap/SpacesView.h"

#include "ui/heap/HeapWords.h"
#include "ui/heap/MemoryBar.h"

namespace glass {
namespace {

constexpr qreal cardRadius = 6;
constexpr qreal cardPadding = 8;
constexpr qreal twoLineHeight = 34; // the least for a card with a second line

QString joined(const QString& first, const QString& second)
{
    return first.isEmpty() || second.isEmpty() ? first + second : first + " · " + second;
}

// The first line and the second; the second is empty on a low card.
std::pair<QRectF, QRectF> linesOf(const QRectF& card)
{
    const QRectF inner = inset(card, cardPadding, 0);
    if (card.height() < twoLineHeight)
        return {inner, {}};
    const qreal line = std::min(20.0, (card.height() - 6) / 2);
    return {{inner.left(), card.center().y() - line, inner.width(), line},
            {inner.left(), card.center().y(), inner.width(), line}};
}

void paintName(Painter& painter, const QRectF& line, const QString& name, bool large, const QColor& ink)
{
    const Font font = large && painter.theme.widthOf(name, Font::Strong) <= line.width() ? Font::Strong : Font::Caption;
    painter.text(line.adjusted(0, 0, 2, 0), fitted(name, painter.theme.metrics(font), line.width() + 1), font, ink);
}

void paintMap(Painter& painter, const HeapScene::Space& space, bool holesAreFree)
{
    const SpaceView& view = *space.layout->space;
    const QRectF& box = space.layout->meter;
    MemoryBar{box, view.bottom, view.bottom + view.capacity}.paint(painter, view.bands, view.bottom + space.used,
                                                                   space.role, holesAreFree);
    painter.region(
        inset(box, 0, -4),
        {Ui::tr("%1, to scale").arg(nameOf(space.role)),
         Ui::tr("Dark: the program's live objects, %1\nPale: its garbage, %2\nGrey: the JDK's objects, %3\n"
                "Faint: unused parts of TLABs, and holes, %4")
             .arg(formatBytes(view.program.bytes - view.garbage.bytes), formatBytes(view.garbage.bytes),
                  formatBytes(view.library.bytes), formatBytes(view.used - view.program.bytes - view.library.bytes))});
}

QString emptyText(SpaceView::Role role, Collector collector)
{
    if (collector == Collector::Copying && role != SpaceView::Role::Runtime)
        return role == SpaceView::Role::To ? Ui::tr("This half stays empty until the next collection")
                                           : Ui::tr("New objects are born here");
    switch (role) {
    case SpaceView::Role::Heap:
    case SpaceView::Role::Eden: return Ui::tr("New objects are born here");
    case SpaceView::Role::From: return Ui::tr("Survivors of the last young GC");
    case SpaceView::Role::To: return Ui::tr("Empty until the next young GC");
    case SpaceView::Role::Old: return Ui::tr("Objects that live long are promoted here");
    case SpaceView::Role::Runtime: return Ui::tr("The VM's own objects, outside -Xmx");
    }
    return {};
}

void paintTrail(Painter& painter, const HeapScene::Trail& trail)
{
    const QRectF& from = trail.from;
    const QRectF& to = trail.to;
    QPainterPath path;
    if (to.top() > from.bottom() + from.height() &&
        (to.left() < from.right() || to.top() > from.bottom() + 2 * from.height()))
        path = curve({from.center().x(), from.bottom()}, {to.center().x(), to.top() - 1}, Qt::Vertical);
    else if (to.left() > from.left())
        path = curve({from.right(), from.center().y()}, {to.left() - 1, to.center().y()}, Qt::Horizontal);
    else
        path = curve({from.left(), from.center().y()}, {to.right() + 1, to.center().y()}, Qt::Horizontal);
    painter.raw.setOpacity(trail.opacity);
    painter.arrow(path, painter.theme[Tone::Changed].stroke, false, 3);
}

} // namespace

Canvas::Layout SpacesView::layOut(QSizeF viewport)
{
    stage_.layOut(viewport);
    return {};
}

void SpacesView::paint(Painter& painter, QSizeF)
{
    const HeapScene scene = stage_.scene();
    for (const HeapScene::Space& space : scene.spaces)
        paintSpace(painter, space);
    for (const HeapScene::Trail& trail : scene.trails)
        paintTrail(painter, trail);
    for (const HeapScene::Sprite& sprite : scene.sprites)
        paintSprite(painter, sprite);
    painter.raw.setOpacity(1);
    if (const HeapScene::Callout& callout = scene.callout; !callout.text.isEmpty()) {
        painter.outline(callout.card, theme()[Tone::Changed].stroke, cardRadius);
        painter.badge(callout.card.topLeft() + QPointF(2, -7), callout.text, Tone::Changed);
    }
}

void SpacesView::paintSpace(Painter& painter, const HeapScene::Space& space) const
{
    const SpaceLayout& layout = *space.layout;
    const SpaceView& view = *layout.space;
    if (!view.exists())
        return;
    const Collector collector = storyboard_.heap().collector;
    const Tone tone = toneOf(space.role);
    painter.raw.setOpacity(1);
    painter.panel(layout.panel, tone);
    QRectF title = layout.title;
    painter.region(cutLeft(title, painter.text(title, nameOf(space.role), Font::Title, theme()[tone].ink)),
                   term(termOf(space.role)));
    const QString used = formatBytes(space.used - view.allHoles.bytes);
    painter.text(
        title, space.role == SpaceView::Role::Runtime ? used : Ui::tr("%1 of %2").arg(used, formatBytes(view.capacity)),
        Font::Small, theme().muted, Qt::AlignRight);
    if (!layout.meter.isEmpty())
        paintMap(painter, space, collector == Collector::MarkSweep);

    painter.raw.setOpacity(space.opacity);
    if (view.program.count == 0)
        painter.paragraph(layout.body.adjusted(0, std::max(0.0, layout.body.height() / 2 - 16), 0, 0),
                          emptyText(space.role, collector), Font::Small, theme().muted, Qt::AlignHCenter);
    for (const SpaceLayout::Pile& pile : layout.piles)
        paintPile(painter, pile, space.role == SpaceView::Role::Runtime ? Tone::Primary : tone);
    for (const SpaceLayout::Hole& hole : layout.holes) {
        painter.fill(hole.box, theme().sunken, cardRadius);
        painter.text(hole.box, Ui::tr("%1 free").arg(formatBytes(hole.size)), Font::Small, theme().muted,
                     Qt::AlignHCenter);
    }
    QRectF line = layout.library;
    if (view.allHoles.count != 0)
        cutRight(line, painter.text(line,
                                    Ui::tr("Holes: %1. Largest free piece: %2")
                                        .arg(formatCount(view.allHoles.count), formatBytes(view.largestHole)),
                                    Font::Caption, {}, Qt::AlignRight));
    if (view.library.count != 0) {
        const QString count = view.library.count == 1 ? Ui::tr("1 JDK object")
                                                      : Ui::tr("%1 JDK objects").arg(formatCount(view.library.count));
        const QString whole = joined(count, formatBytes(view.library.bytes));
        painter.fill(inset(cutLeft(line, 10, 6), 0, 4), theme()[Tone::Library].stroke, 2);
        painter.text(line, theme().widthOf(whole, Font::Small) <= line.width() ? whole : count, Font::Small,
                     theme().muted);
        painter.region(layout.library,
                       {whole, Ui::tr("Objects that the JDK's code allocated. They are counted, and not drawn.")});
    }
}

void SpacesView::paintPile(Painter& painter, const SpaceLayout::Pile& pile, Tone tone) const
{
    const bool allGarbage = pile.garbage.count == pile.all.count;
    const CardStyle style{.tone = allGarbage ? Tone::Library : tone, .dashed = allGarbage, .radius = cardRadius};
    const QRectF top = pile.box.adjusted(0, 0, -4, -4);
    painter.card(top.translated(4, 4), style);
    painter.card(top, style);
    if (pile.type && selection().is(pile.type->type))
        painter.selectionRing(pile.box, cardRadius);

    const auto [first, second] = linesOf(top);
    const QString type = pile.type ? qt(pile.type->name) : Ui::tr("mixed");
    const QString count = " × " + formatCount(pile.all.count);
    paintName(painter, first, type + count, false, allGarbage ? theme().muted : theme().text);
    const QString size = formatBytes(pile.all.bytes);
    const u64 percent = std::clamp<u64>(pile.garbage.count * 100 / pile.all.count, 1, 99);
    const QString share = allGarbage                ? nameOf(Reachable::Not)
                          : pile.garbage.count == 0 ? QString()
                                                    : Ui::tr("%1% garbage").arg(percent);
    const QString both = joined(size, share);
    painter.text(second, theme().widthOf(both, Font::Small) <= second.width() ? both : share, Font::Small,
                 theme().muted);

    const Tip tip{type + count,
                  Ui::tr("%1 in all. %2 of them are garbage.").arg(size, formatCount(pile.garbage.count))};
    if (pile.type)
        painter.region(pile.box, tip, [this, id = pile.type->type] { context().select(id); });
    else
        painter.region(pile.box, tip);
}

void SpacesView::paintSprite(Painter& painter, const HeapScene::Sprite& sprite) const
{
    if (sprite.opacity <= 0)
        return;
    const ObjectLabel& label = sprite.object->label;
    painter.raw.setOpacity(sprite.opacity);
    painter.card(sprite.box, {sprite.tone, sprite.dashed, sprite.hollow,
                              selection().is(label.id) || selection().is(label.typeId), cardRadius});

    auto [first, second] = linesOf(sprite.box);
    if (sprite.age != 0)
        first.setRight(first.right() - (second.isEmpty() ? 14 : 10));
    const QString name = numberedName(label);
    paintName(painter, first, name, sprite.box.height() > 48, sprite.dashed ? theme().muted : theme().text);
    const QString size = formatBytes(sprite.object->size);
    QString detail = sprite.note.isEmpty() ? qt(label.literal) : sprite.note;
    if (theme().widthOf(sprite.note, Font::Small) > second.width())
        detail.remove("→ ");
    const QString both = joined(size, detail);
    painter.text(second, theme().widthOf(both, Font::Small) <= second.width() ? both : detail, Font::Small,
                 sprite.tone == Tone::Changed || sprite.tone == Tone::Danger ? theme()[sprite.tone].ink
                                                                             : theme().muted);

    const QString facts =
        Ui::tr("%1 at %2, age %3").arg(size, addressText(sprite.object->address), QString::number(sprite.object->age));
    painter.region(sprite.box,
                   {joined(name, qt(label.literal)), sprite.story.isEmpty() ? facts : facts + '\n' + sprite.story,
                    sprite.object->isGarbage() ? "garbage" : ""},
                   [this, id = label.id] { context().select(id); });
    if (sprite.age != 0) {
        const QPointF centre(sprite.box.right() - (second.isEmpty() ? 12 : 7),
                             second.isEmpty() ? sprite.box.center().y() : sprite.box.top() + 4);
        const QRectF badge(centre - QPointF(10, 10), QSizeF(20, 20));
        painter.dot(centre, second.isEmpty() ? 9 : 10, sprite.dashed ? theme().muted : theme().text);
        painter.text(inset(badge, -2, 0), QString::number(sprite.age), Font::Caption, theme().panel, Qt::AlignHCenter);
        painter.region(badge, term("age"));
    }
}

} // namespace glass
