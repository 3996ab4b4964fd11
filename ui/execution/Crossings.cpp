#include "ui/execution/Crossings.h"

namespace glass {
namespace {

// An arrow to a card that is scrolled out of view ends at the panel's edge, pointing the way.
QPolygonF cutAtEdge(const QPolygonF& route, const QRectF& window)
{
    QPolygonF kept{route.first()};
    for (const QPointF& point : route.mid(1)) {
        const qreal left = std::min(kept.last().x() + (point.x() < kept.last().x() ? 12 : 0), window.left());
        const QPointF inside(std::clamp(point.x(), left, window.right()),
                             std::clamp(point.y(), window.top(), window.bottom()));
        kept << inside;
        if (inside != point)
            break;
    }
    return kept;
}

} // namespace

void Crossings::paintReferences(Painter& painter)
{
    std::vector<StackCanvas::Outlet> outlets = stack_.outlets();
    // Those of the chosen frame come last, and lie on top where arrows merge.
    const u32 chosen = view().frame() ? view().frame()->depth : 0;
    const auto rank = [&](const StackCanvas::Outlet& outlet) {
        return changes().wrote(outlet.place) ? 2 : outlet.place.depth == chosen && !outlet.stale ? 1 : 0;
    };
    std::ranges::sort(outlets, {}, [&](const auto& outlet) { return std::pair(rank(outlet), outlet.lead.last().y()); });
    std::vector<ObjectsCanvas::Approach> approaches;
    for (const StackCanvas::Outlet& outlet : outlets)
        approaches.push_back({outlet.lead.last(), outlet.object});
    const std::vector<QPolygonF> routes = objects_.routeFromOutside(approaches);

    const QColor primary = theme()[Tone::Primary].stroke;
    const QColor colours[] = {mix(primary, theme().panel, 0.5), primary, theme()[Tone::Changed].stroke};
    for (size_t index = 0; index < outlets.size(); ++index) {
        const StackCanvas::Outlet& outlet = outlets[index];
        const QColor& colour = colours[rank(outlet)];
        painter.raw.setOpacity(objects_.settled() * arrival(outlet.place));
        painter.dot(outlet.lead.first(), 4, colour);
        painter.arrow(roundedPath(outlet.lead + cutAtEdge(routes[index], inset(objects_.window(), 2, 2))), colour,
                      outlet.stale, selection().is(outlet.object) ? 3 : Theme::stroke);
    }
    painter.raw.setOpacity(1);
}

std::optional<QRectF> Crossings::find(const Spot& place)
{
    if (place.kind == Spot::Kind::Instruction)
        return code_.locate(place);
    return place.kind >= Spot::Kind::Card ? objects_.locate(place) : stack_.locate(place);
}

void Crossings::paintTravel(Painter& painter, const Changes::Trip& move)
{
    const std::optional<QRectF> to = find(move.to);
    if (!to)
        return;
    // What comes from somewhere that is not drawn, such as a static field of the JDK, drops in from above.
    const QRectF from = find(move.from).value_or(to->translated(0, -to->height()));
    const QString text = slotText(move.value);
    const qreal width = std::min(theme().widthOf(text, Font::CodeStrong), 180.0) + 18;
    const auto restingPlace = [&](const QRectF& box) {
        return QPointF(std::max(box.right() - width / 2, box.center().x()), box.center().y());
    };

    const QPointF start =
        move.from.kind == Spot::Kind::Instruction ? QPointF(from.left() + 50, from.center().y()) : restingPlace(from);
    const QPointF end = restingPlace(*to);
    const qreal part = eased(progress(), 0, travelTime);
    const qreal lift = std::min(std::abs(end.x() - start.x()) / 2, 90.0) * part * (1 - part);
    QRectF chip(0, 0, width, 28);
    chip.moveCenter(start + (end - start) * part - QPointF(0, lift));

    const Swatch& accent = theme()[Tone::Changed];
    painter.raw.setOpacity(1 - eased(progress(), travelTime, 1));
    painter.fill(chip, accent.stroke);
    painter.text(inset(chip, 8, 0), text, Font::CodeStrong, accent.onStroke, Qt::AlignHCenter);
    painter.raw.setOpacity(1);
}

void Crossings::paint(Painter& painter, QSizeF)
{
    painter.raw.translate(-QPointF(pos()) / theme().zoom);
    // While an exception is still on its way down, the frames that it will leave are not yet as they are drawn.
    if (progress() < 1 && snapshot().step && snapshot().step->exception) {
        QColor veil = theme().panel;
        veil.setAlphaF(0.75);
        if (!stack_.isHidden())
            painter.fill(stack_.window(), veil);
        return;
    }
    if (!objects_.isHidden() && !stack_.isHidden())
        paintReferences(painter);
    if (progress() < 1)
        for (const Changes::Trip& move : changes().moves)
            paintTravel(painter, move);
}

} // namespace glass
