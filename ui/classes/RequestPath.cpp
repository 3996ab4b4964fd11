#include "ui/classes/RequestPath.h"

namespace glass {
namespace {

constexpr qreal badgeReach = 11;
constexpr qreal roomForLabels = 520;

struct Stop {
    const LoaderBox* box;
    DelegationResult result;
    bool passesOn = false;
    bool isShortcut = false;

    bool asks() const { return result == DelegationResult::Asked; }
    QPointF point() const { return asks() ? box->askPoint() : box->answerPoint(); }
    bool isChildOf(const Stop& other) const { return box->loader->parent == other.box->loader->id; }
};

// What one loader finds is returned by each that was waiting for its answer.
std::vector<LoaderId> passersOf(const RequestView& request)
{
    std::vector<LoaderId> waiting;
    for (const RequestView::Hop& hop : request.hops) {
        if (hop.result == DelegationResult::Asked)
            waiting.insert(waiting.begin(), hop.loader);
        else
            std::erase(waiting, hop.loader);
    }
    return request.found == ClassId::None ? std::vector<LoaderId>() : waiting;
}

size_t stopCountOf(const RequestView& request)
{
    return request.hops.size() + passersOf(request).size();
}

std::vector<Stop> stopsOf(const LoaderLayout& layout, const RequestView& request)
{
    std::vector<Stop> stops;
    for (const RequestView::Hop& hop : request.hops)
        stops.push_back({layout.find(hop.loader), hop.result, false, hop.way == RequestView::Hop::Way::Module});
    for (const LoaderId passer : passersOf(request))
        stops.push_back({layout.find(passer), DelegationResult::Found, true});
    std::erase_if(stops, [](const Stop& stop) { return !stop.box; }); // of a loader that has been unloaded
    return stops;
}

// Between loaders that are not parent and child, the request goes round the side of the cards.
QPainterPath detour(const Stop& from, const Stop& to)
{
    const auto edge = [&](const Stop& stop) {
        return QPointF(to.asks() ? stop.box->card.left() : stop.box->card.right(), stop.box->card.top() + 30);
    };
    if (from.box->card.top() == to.box->card.top()) {
        const QPointF lift(0, -36);
        QPainterPath path(from.point() - QPointF(0, badgeReach));
        path.cubicTo(from.point() + lift, to.point() + lift, to.point() - QPointF(0, badgeReach));
        return path;
    }
    const qreal side =
        to.asks() ? std::min(edge(from).x(), edge(to).x()) - 30 : std::max(edge(from).x(), edge(to).x()) + 30;
    QPainterPath path(edge(from));
    path.cubicTo({side, edge(from).y()}, {side, edge(to).y()}, edge(to));
    return path;
}

void paintLeg(Painter& painter, const Stop& from, const Stop& to, const Swatch& swatch)
{
    if (from.box == to.box)
        return;
    const bool up = to.asks() && from.isChildOf(to);
    if (!up && (to.asks() || !to.isChildOf(from))) {
        painter.arrow(detour(from, to), swatch.stroke, true, 3);
        if (to.isShortcut)
            painter.region(painter.badge(to.box->card.bottomLeft() + QPointF(0, 18), Ui::tr("module shortcut"),
                                         Tone::Primary, Qt::AlignLeft, false),
                           term("module-shortcut"));
        return;
    }

    const LoaderBox& child = *(up ? from : to).box;
    const QRectF& parent = (up ? to : from).box->card;
    const QPointF low = (up ? child.askPoint() : child.answerPoint()) - QPointF(0, badgeReach + 1);
    const QPointF high(std::clamp(low.x(), parent.left() + 24, parent.right() - 24), parent.bottom() + 2);
    painter.arrow(up ? curve(low, high, Qt::Vertical) : curve(high, low, Qt::Vertical), swatch.stroke, to.isShortcut,
                  3);
    if (child.card.width() < roomForLabels)
        return;
    const QString label = to.isShortcut                             ? Ui::tr("module shortcut")
                          : up                                      ? Ui::tr("asks its parent first")
                          : from.result == DelegationResult::Missed ? Ui::tr("then looks for itself")
                                                                    : Ui::tr("is handed the class");
    const QRectF box = up ? QRectF(QPointF(child.card.left(), high.y()), low - QPointF(14, -4))
                          : QRectF(QPointF(low.x() + 14, high.y()), QPointF(child.card.right(), low.y() + 4));
    painter.text(box, label, Font::Body, swatch.ink, up ? Qt::AlignRight : Qt::AlignLeft);
}

void paintStop(Painter& painter, const Stop& stop, size_t number, Tone tone)
{
    const bool found = stop.result == DelegationResult::Found;
    const QString text = stop.asks() ? Ui::tr("%1  asked") : found ? Ui::tr("%1  ✓ found") : Ui::tr("%1  ✗ missed");
    if (stop.passesOn)
        return painter.dot(stop.point(), 6, painter.theme[Tone::Good].stroke);
    const Tone own = stop.asks() ? tone : found ? Tone::Good : Tone::Library;
    painter.region(painter.badge(stop.point(), text.arg(number), own, Qt::AlignHCenter), term("delegation"));
}

} // namespace

int requestMillis(const RequestView& request)
{
    return int(std::min<size_t>(request.hops.size(), 10)) * 320;
}

qreal progressAt(const RequestView& request, size_t hop)
{
    return (qreal(hop) + 0.001) / qreal(stopCountOf(request));
}

std::optional<size_t> hopAt(const RequestView& request, qreal progress)
{
    if (progress >= 1 || request.hops.empty())
        return std::nullopt;
    return std::min(size_t(progress * qreal(stopCountOf(request))), request.hops.size() - 1);
}

void paintRequest(Painter& painter, const LoaderLayout& layout, const RequestView& request, Tone tone, qreal progress)
{
    const std::vector<Stop> stops = stopsOf(layout, request);
    if (stops.empty())
        return;
    const qreal position = progress * qreal(stops.size());
    const size_t reached = std::min(size_t(position) + 1, stops.size());
    for (size_t index = 1; index < std::min(reached + (position - qreal(reached - 1) > 0.01 ? 1 : 0), stops.size());
         ++index)
        paintLeg(painter, stops[index - 1], stops[index], painter.theme[stops[index].passesOn ? Tone::Good : tone]);
    for (size_t index = 0; index < reached; ++index) {
        const auto samePlace = [&](const Stop& later) { return later.point() == stops[index].point(); };
        if (std::none_of(stops.data() + index + 1, stops.data() + reached, samePlace))
            paintStop(painter, stops[index], index + 1, tone);
    }
    if (reached < stops.size()) {
        const QPointF from = stops[reached - 1].point();
        const QPointF at = from + (stops[reached].point() - from) * eased(position - qreal(reached - 1));
        const QString name = qt(simpleName(request.className)) + (stops[reached].passesOn ? "" : "?");
        const qreal half = painter.theme.widthOf(name, Font::CodeStrong) / 2 + Theme::padding;
        const QRectF token = inset({at, at}, -half, -15).translated(0, 28);
        painter.card(token, {.tone = Tone::Changed});
        painter.text(token, name, Font::CodeStrong, {}, Qt::AlignHCenter);
    }
}

} // namespace glass
