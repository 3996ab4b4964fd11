#include "ui/execution/ObjectsCanvas.h"

#include "ui/execution/CardShape.h"
#include "ui/kit/Stops.h"

namespace glass {
namespace {

constexpr qreal glideTime = 0.6;
// A crowded picture first drops each card's space and size, and then shrinks, as far as it stays legible.
constexpr qreal scales[] = {1.18, 1, 0.87, 0.75};

Tone toneOf(SpaceKind space)
{
    constexpr Tone tones[] = {Tone::Eden, Tone::Survivor, Tone::Old, Tone::Library};
    return tones[raw(space)];
}

Tone toneOf(const Card& card)
{
    if (!card.object)
        return Tone::Class;
    const auto shape = card.object->shape;
    return shape == ObjectView::Shape::Opaque || shape == ObjectView::Shape::Literal ? Tone::Library : Tone::Primary;
}

Tip tipOf(const Card& card)
{
    if (!card.object)
        return {card.title, {}, "statics"};
    const ObjectView& object = *card.object;
    return {card.title,
            qt(object.className) + '\n' +
                Ui::tr("%1, in %2, age %3, at offset 0x%4 of the heap")
                    .arg(formatBytes(object.size), spaceName(object.space), QString::number(object.age),
                         QString::number(raw(object.address), 16)),
            "object"};
}

} // namespace

Canvas::Header ObjectsCanvas::header() const
{
    return {Ui::tr("Objects"), {}, term("object")};
}

void ObjectsCanvas::paintHeader(Painter& painter, const QRectF& box)
{
    if (!view().graph.complete)
        painter.text(box, Ui::tr("the nearest %1; more are reachable").arg(view().graph.objects.size()), Font::Small,
                     theme().muted, Qt::AlignRight);
}

ObjectsCanvas::Fitted ObjectsCanvas::fit(const ObjectGraph& graph, QSizeF room) const
{
    const auto widthFits = [&](const Fitted& fitted) {
        return fitted.layout.essentialSize.width() * fitted.scale <= room.width();
    };
    const auto fits = [&](const Fitted& fitted) {
        return widthFits(fitted) && fitted.layout.essentialSize.height() * fitted.scale <= room.height();
    };
    std::optional<Fitted> fallback; // the largest that only has to scroll downwards
    Fitted fitted;
    for (const qreal scale : scales) {
        for (const bool details : {true, false}) {
            if (scale > 1 && !details)
                continue;
            fitted = {layOutGraph(graph, {room / scale, details}, theme()), scale};
            if (fits(fitted))
                return fitted;
            if (!fallback && scale < 1 && widthFits(fitted))
                fallback = fitted;
        }
    }
    return fallback.value_or(std::move(fitted));
}

Canvas::Layout ObjectsCanvas::layOut(QSizeF viewport)
{
    Fitted fitted = fit(view().graph, viewport);
    layout_ = std::move(fitted.layout);
    scale_ = fitted.scale;

    cameFrom_.clear();
    if (progress() < 1 && snapshot().arrival == Snapshot::Arrival::Stepped) {
        const Fitted before = fit(context().previous().execution.graph, viewport);
        for (const Card& card : before.layout.cards) {
            const QPointF from = card.box.topLeft() * before.scale / scale_;
            if (const Card* now = layout_.find(card.key); now && now->box.topLeft() != from)
                cameFrom_[card.key] = from;
        }
    }
    return {layout_.size * scale_, focus()};
}

// What the step touched, or else what the operand stack refers to, or else the selected object.
QRectF ObjectsCanvas::focus() const
{
    std::vector<Spot> places = changes().touched();
    if (const FrameView* frame = view().frame())
        for (auto value = frame->stack.rbegin(); value != frame->stack.rend(); ++value)
            if (value->object.literal.empty())
                places.push_back(Spot::of(value->object.id));
    if (const ObjectId* selected = selection().as<ObjectId>())
        places.insert(snapshot().arrival == Snapshot::Arrival::Unchanged ? places.begin() : places.end(),
                      Spot::of(*selected));
    for (const Spot& place : places)
        if (const std::optional<QRectF> box = boxOf(place))
            return *box;
    return {};
}

std::optional<QRectF> ObjectsCanvas::boxOf(const Spot& place) const
{
    const Card* card = place.kind >= Spot::Kind::Card ? layout_.find(place.card) : nullptr;
    if (!card)
        return std::nullopt;
    const auto member = std::ranges::find(*card->members, place.member, &MemberView::name);
    const bool whole = place.kind == Spot::Kind::Card || member == card->members->end();
    return QTransform::fromScale(scale_, scale_)
        .mapRect(whole ? card->box : card->memberBox(member - card->members->begin()));
}

qreal ObjectsCanvas::settled() const
{
    return cameFrom_.empty() ? 1 : eased(progress(), glideTime, 1);
}

std::vector<QPolygonF> ObjectsCanvas::routeFromOutside(const std::vector<Approach>& approaches)
{
    const QPointF origin = toParent({}).topLeft();
    const QTransform toPage = QTransform::fromTranslate(origin.x(), origin.y()).scale(scale_, scale_);
    std::vector<ArrowRouter::Arrow> arrows;
    for (const Approach& approach : approaches) {
        const Card& card = *layout_.find(approach.object);
        arrows.push_back({-1, toPage.inverted().map(approach.from).y(), card.column, card.inletY()});
    }
    const ArrowRouter router(layout_.spans, arrows);

    // These lanes are counted from the right of each gutter, as the cards' own arrows have the left.
    const auto laneX = [&](const ArrowRouter::Leg& leg) {
        const int lanes = std::max(router.lanesIn(leg.gutter), 1);
        const qreal right = toPage.map(QPointF(layout_.columns[leg.gutter].left, 0)).x() - 13;
        if (leg.gutter > 0)
            return right - 4.0 * (lanes - 1 - leg.lane);
        // Many lanes spill into the gap between the panels.
        const qreal outside = window().left() + (lanes > 5 ? -12 : 6);
        return outside + std::min(7.0, std::max(right - outside, 18.0) / lanes) * leg.lane;
    };
    std::vector<QPolygonF> paths;
    for (size_t index = 0; index < arrows.size(); ++index) {
        QPolygonF& path = paths.emplace_back();
        for (const ArrowRouter::Leg& leg : router.legsOf(index))
            for (const qreal y : {leg.fromY, leg.toY})
                path << QPointF(laneX(leg), toPage.map(QPointF(0, y)).y());
        path << toPage.map(QPointF(layout_.columns[arrows[index].toColumn].left, arrows[index].toY));
    }
    return paths;
}

void ObjectsCanvas::paintTitle(Painter& painter, const Card& card) const
{
    QRectF row(card.box.left() + Card::padding, card.box.top() + 2, card.box.width() - 2 * Card::padding,
               Card::titleHeight - 2);
    if (card.object && card.object->foldable) {
        const ObjectId id = card.object->label.id;
        const bool unfolded = std::ranges::count(snapshot().query.execution.unfolded, id) != 0;
        const QRectF button = cutLeft(row, 10, 5);
        paintDisclosure(painter, button.center(), unfolded, theme().muted);
        painter.region(inset(button, -8, 0),
                       {{},
                        unfolded                         ? Ui::tr("Fold it again.")
                        : card.object->label.length >= 0 ? Ui::tr("Show more elements.")
                                                         : Ui::tr("Show its real fields.")},
                       [this, id] { toggleUnfolded(id); });
    }
    if (!card.detail.isEmpty())
        cutRight(row,
                 painter.text(row, card.detail, Font::Small, theme()[toneOf(card.object->space)].ink, Qt::AlignRight),
                 6);
    const qreal titleRoom =
        row.width() + 1 - (card.text.isEmpty() ? 0 : std::min(row.width() / 3, theme().widthOf(card.text, Font::Code)));
    cutLeft(row,
            painter.text(row, theme().metrics(Font::Strong).elidedText(card.title, Qt::ElideMiddle, titleRoom),
                         Font::Strong),
            10);
    if (changes().wrote(Spot::of(card.key, "")))
        painter.card(inset(row, -5, 2), {.tone = Tone::Changed, .radius = 5});
    painter.text(row, card.text, Font::Code, card.text.startsWith('"') ? theme().syntax.literal : theme().text,
                 Qt::AlignRight);
}

// What a collection holds is in fields and elements of other objects, which unfolding it shows.
void ObjectsCanvas::offerMember(Painter& painter, const Card& card, size_t index) const
{
    const MemberView& member = (*card.members)[index];
    const QRectF box = card.memberBox(index);
    const ObjectId object = card.object ? card.object->label.id : ObjectId::None;
    const auto shape = card.object ? card.object->shape : ObjectView::Shape::Fields;
    std::optional<ValuePlace> place;
    if (shape == ObjectView::Shape::Elements) {
        place = ElementPlace{object, static_cast<u32>(index)};
    } else if (shape != ObjectView::Shape::Sequence && shape != ObjectView::Shape::Mapping) {
        place = card.object ? ValuePlace(FieldPlace{object, member.name, member.owner})
                            : StaticPlace{member.owner, member.name};
        painter.menu(box, [this, write = OnFieldWrite{card.className, member.name, object}] {
            std::vector<Choice> choices = {stopChoice(context(), write)};
            if (write.object != ObjectId::None)
                choices.push_back(stopChoice(context(), OnFieldWrite{write.className, write.field}));
            return choices;
        });
    }
    offerValue(painter, box, member.value, {qt(member.name)}, place);
}

void ObjectsCanvas::paintRow(Painter& painter, const Card& card, size_t index) const
{
    const MemberView& member = (*card.members)[index];
    const QRectF box = card.memberBox(index);
    const Spot place = Spot::of(card.key, member.name);
    const bool changed = !member.name.empty() && changes().wrote(place);
    if (changed)
        painter.card(box, {.tone = Tone::Changed, .radius = 5});

    const bool isArrow = std::ranges::any_of(layout_.links, [&](const GraphLayout::Link& link) {
        return &layout_.cards[link.from] == &card && link.member == index;
    });
    QRectF rest = inset(box, Card::padding - 3, 0);
    QRectF nameBox = rest;
    const qreal valueWidth = isArrow ? 12 : theme().widthOf(slotText(member.value), Font::Code);
    nameBox.setWidth(std::max(rest.width() * 0.45, rest.width() - valueWidth - 6));
    cutLeft(
        rest,
        painter.text(nameBox, qt(member.name), Font::Body, member.name.starts_with('[') ? theme().muted : theme().text),
        6);
    if (!isArrow) {
        const qreal opacity = painter.raw.opacity();
        painter.raw.setOpacity(opacity * arrival(place));
        paintValue(painter, rest, member.value, changed ? Font::CodeStrong : Font::Code);
        painter.raw.setOpacity(opacity);
    }
    offerMember(painter, card, index);
}

void ObjectsCanvas::paintCell(Painter& painter, const Card& card, size_t index) const
{
    const MemberView& member = (*card.members)[index];
    const QRectF box = card.memberBox(index);
    const Spot place = Spot::of(card.key, member.name);
    const bool changed = changes().wrote(place);
    const bool read = std::ranges::count(changes().moves, place, &Changes::Trip::from) != 0;
    if (changed)
        painter.card(inset(box, 0.5, 0), {.tone = Tone::Changed, .radius = 4});
    else
        painter.fill(inset(box, 1, 0), theme().panel, 4);
    if (read)
        painter.outline(inset(box, 0.5, 0), theme()[Tone::Changed].stroke, 4, true);
    if (arrival(place) > 0.5)
        painter.text(box, slotText(member.value), changed ? Font::CodeStrong : Font::Code, {}, Qt::AlignHCenter);
    painter.text({box.bottomLeft() + QPointF(0, 1), QSizeF(box.width(), Card::indexHeight)}, QString::number(index),
                 Font::CodeSmall, theme().muted, Qt::AlignHCenter);
    offerMember(painter, card, index);
}

void ObjectsCanvas::paintCard(Painter& painter, const Card& card) const
{
    const bool isNew = changes().wrote(Spot::of(card.key));
    const bool selected = std::visit([&](auto id) { return selection().is(id); }, card.key);
    painter.card(card.box, {.tone = isNew ? Tone::Changed : toneOf(card), .selected = selected});
    painter.region(card.box, tipOf(card),
                   [this, key = card.key] { std::visit([&](auto id) { context().select(id); }, key); });
    const QRectF title(card.box.topLeft(), QSizeF(card.box.width(), Card::titleHeight));
    painter.menu(title, [this, name = card.className] { return classChoices(context(), name); });
    if (card.object)
        painter.menu(title, [this, id = card.object->label.id, name = card.className] {
            return objectChoices(context(), id, name);
        });
    paintTitle(painter, card);
    for (size_t index = 0; index < card.members->size(); ++index) {
        if (painter.shows(card.memberBox(index)) && card.cells)
            paintCell(painter, card, index);
        else if (painter.shows(card.memberBox(index)))
            paintRow(painter, card, index);
    }
    const QRectF lastRow(card.box.left(), card.box.bottom() - Card::rowHeight - 4, card.box.width(), Card::rowHeight);
    painter.text(inset(lastRow, Card::padding, 0), card.note, Font::Small, theme().muted);
    if (isNew)
        painter.badge(card.box.topRight() - QPointF(6, 3), Ui::tr("new"), Tone::Changed, Qt::AlignRight);
}

void ObjectsCanvas::paintLinks(Painter& painter) const
{
    for (const bool changed : {false, true}) {
        for (const GraphLayout::Link& link : layout_.links) {
            const Card& from = layout_.cards[link.from];
            const Spot place = Spot::of(from.key, (*from.members)[link.member].name);
            if (changes().wrote(place) != changed || !painter.shows(inset(link.path.boundingRect(), -8, -8)))
                continue;
            const bool emphasized = changed || selection().is(std::get<ObjectId>(layout_.cards[link.to].key));
            const QColor colour =
                changed ? theme()[Tone::Changed].stroke : mix(theme().text, theme().muted, emphasized ? 0 : 0.6);
            painter.raw.setOpacity(settled() * arrival(place));
            painter.dot(link.path.first(), 4, colour);
            painter.arrow(roundedPath(link.path), colour, false, (emphasized ? 3 : Theme::stroke) / std::sqrt(scale_));
        }
    }
    painter.raw.setOpacity(1);
}

void ObjectsCanvas::paint(Painter& painter, QSizeF viewport)
{
    if (layout_.cards.empty()) {
        painter.paragraph(inset({{}, viewport}, 50, viewport.height() / 2 - 50),
                          Ui::tr("Objects appear here while a frame or a static field refers to them."), Font::Body,
                          theme().muted, Qt::AlignHCenter);
        return;
    }
    painter.raw.save();
    painter.raw.scale(scale_, scale_);
    for (const Card& card : layout_.cards) {
        painter.raw.save();
        if (const auto from = cameFrom_.find(card.key); from != cameFrom_.end())
            painter.raw.translate((from->second - card.box.topLeft()) * (1 - eased(progress(), 0, glideTime)));
        if (changes().wrote(Spot::of(card.key)))
            painter.raw.setOpacity(eased(progress(), 0, 0.3));
        if (painter.shows(inset(card.box, -12, -12)))
            paintCard(painter, card);
        painter.raw.restore();
    }
    paintLinks(painter);
    painter.raw.restore();
}

} // namespace glass
