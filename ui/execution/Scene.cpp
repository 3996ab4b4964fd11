#include "ui/execution/Scene.h"

#include "classfile/Descriptor.h"
#include "ui/execution/TrailCanvas.h"
#include "ui/kit/Stops.h"

namespace glass {

std::optional<QRectF> SceneCanvas::locate(const Spot& place)
{
    if (isHidden())
        return std::nullopt;
    const QPointF origin = toParent({}).topLeft(); // which also brings the layout up to date
    const std::optional<QRectF> box = boxOf(place);
    if (!box || !window().intersects(box->translated(origin)))
        return std::nullopt;
    return box->translated(origin) & window();
}

QRectF SceneCanvas::window() const
{
    const qreal scale = 1 / theme().zoom;
    return QTransform::fromScale(scale, scale).mapRect(areaOf(Layer::Content).translated(pos()));
}

bool SceneCanvas::hasCard(const ValueView& value) const
{
    return std::ranges::binary_search(view().graph.objects, value.object.id, {},
                                      [](const ObjectView& object) { return object.label.id; });
}

qreal SceneCanvas::arrival(const Spot& place) const
{
    return progress() < 1 && changes_.isDestination(place) ? eased(progress(), travelTime - 0.1, 1) : 1;
}

qreal SceneCanvas::paintValue(Painter& painter, const QRectF& box, const ValueView& value, Font font,
                              QColor colour) const
{
    QString text = slotText(value);
    const auto fits = [&] { return theme().widthOf(text, font) <= box.width(); };
    // Large type is for numbers, which a room has to read; a reference has its arrow.
    if (font == Font::CodeLarge && (!fits() || value.type == BasicType::Reference))
        font = value.type == BasicType::Reference ? Font::Code : Font::CodeStrong;
    if (!fits())
        font = Font::CodeSmall;
    // An object's number is what tells it from the others, so its class gives way first.
    if (!fits() && value.object.literal.empty() && text.contains('#') && value.type == BasicType::Reference)
        text = theme().metrics(font).elidedText(text.section('#', 0, -2), Qt::ElideRight,
                                                box.width() - theme().widthOf('#' + text.section('#', -1), font)) +
               '#' + text.section('#', -1);
    // A number keeps both its ends, on two lines if its slot is tall enough.
    if (!fits() && value.type != BasicType::Reference) {
        if (box.height() >= 50) {
            const qsizetype half = text.size() / 2;
            painter.text(box.translated(0, -9), text.left(half), font, colour, Qt::AlignRight);
            return painter.text(box.translated(0, 9), text.mid(half), font, colour, Qt::AlignRight);
        }
        text = theme().metrics(font).elidedText(text, Qt::ElideMiddle, box.width());
    }
    if (!colour.isValid())
        colour = value.isNull() ? theme().muted : text.startsWith('"') ? theme().syntax.literal : theme().text;
    return painter.text(box, text, font, colour, Qt::AlignRight);
}

void SceneCanvas::offerValue(Painter& painter, const QRectF& box, const ValueView& value, Tip tip,
                             std::optional<ValuePlace> place) const
{
    if (value.object.id != ObjectId::None)
        painter.menu(box, [this, object = value.object] { return objectChoices(context(), object.id, object.type); });
    if (place && value.isSet())
        painter.menu(box, [this, place, value] { return trailChoices(context(), *place, value); });
    const auto addLine = [&tip](const QString& line) { tip.text += (tip.text.isEmpty() ? "" : "\n") + line; };
    const ObjectId object = value.object.id;
    if (object == ObjectId::None) {
        if (value.isSet() && !value.isNull()) {
            const u32 bytes = sizeOf(value.type);
            const u64 bits = static_cast<u64>(value.bits) & (~u64{0} >> (64 - 8 * bytes));
            addLine(QString("%1 %2  ·  0x%3")
                        .arg(qt(keywordOf(value.type)), qt(textOf(value)),
                             QString::number(bits, 16).rightJustified(2 * bytes, '0')));
        }
        return painter.region(box, std::move(tip));
    }

    addLine(Ui::tr("Refers to %1").arg((qt(nameOf(value.object)) + ' ' + qt(value.object.literal)).trimmed()));
    if (hasCard(value))
        return painter.region(box, std::move(tip), [this, object] { context().select(object); });
    addLine(Ui::tr("Click to see the object and its fields."));
    painter.region(box, std::move(tip), [this, object] { toggleUnfolded(object); });
}

void SceneCanvas::toggleUnfolded(ObjectId object) const
{
    ViewQuery query = context().query();
    if (std::erase(query.execution.unfolded, object) == 0)
        query.execution.unfolded.push_back(object);
    context().ask(query);
}

QString slotText(const ValueView& value)
{
    if (value.object.length == 0)
        return qt(value.object.type).insert(qt(value.object.type).indexOf(']'), '0');
    return qt(textOf(value));
}

QString rangeText(const HandlerView& handler)
{
    return QString("[%1, %2) → %3").arg(handler.start).arg(handler.end).arg(handler.handler);
}

QString catchText(const HandlerView& handler)
{
    return handler.type.empty() ? Ui::tr("any exception") : qt(handler.type);
}

QString foldText(u32 count, const QString& method)
{
    return method.isEmpty() ? Ui::tr("%1 more frames").arg(formatCount(count))
                            : Ui::tr("%1 more frames of %2").arg(formatCount(count), method);
}

void paintHeaderButton(Painter& painter, QRectF& rest, const QString& text, Tone tone, std::function<void()> click)
{
    const QRectF button = painter.badge({rest.right(), rest.center().y()}, text, tone, Qt::AlignRight, false);
    painter.region(button, {text}, std::move(click));
    cutRight(rest, button.width(), 5);
}

void paintDisclosure(Painter& painter, QPointF centre, bool open, const QColor& colour)
{
    QPolygonF triangle{{-3, -5}, {4, 0}, {-3, 5}};
    for (QPointF& corner : triangle)
        corner = centre + (open ? corner.transposed() : corner);
    painter.raw.setPen(Qt::NoPen);
    painter.raw.setBrush(colour);
    painter.raw.drawPolygon(triangle);
}

QPainterPath roundedPath(const QPolygonF& points)
{
    constexpr qreal radius = 7;
    QPolygonF corners;
    for (const QPointF& point : points)
        if (corners.isEmpty() || QLineF(corners.last(), point).length() > 0.5)
            corners << point;
    QPainterPath path(corners.first());
    for (qsizetype i = 1; i + 1 < corners.size(); ++i) {
        QLineF back(corners[i], corners[i - 1]);
        QLineF on(corners[i], corners[i + 1]);
        // The last stretch keeps room for an arrow's head.
        const qreal room = i + 2 == corners.size() ? std::max(on.length() - 9, 0.5) : on.length() / 2;
        const qreal reach = std::min({radius, back.length() / 2, room});
        back.setLength(reach);
        on.setLength(reach);
        path.lineTo(back.p2());
        path.quadTo(corners[i], on.p2());
    }
    path.lineTo(corners.last());
    return path;
}

} // namespace glass
