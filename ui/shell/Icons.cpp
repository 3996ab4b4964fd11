#include "ui/shell/Icons.h"

#include <QIcon>

namespace glass {
namespace {

struct Shape {
    QPainterPath lines;
    QPainterPath solids;

    void line(const QPolygonF& points) { lines.addPolygon(points); }
    void solid(const QPolygonF& points)
    {
        solids.addPolygon(points);
        solids.closeSubpath();
    }
    void arc(const QRectF& box, qreal start, qreal sweep)
    {
        lines.arcMoveTo(box, start);
        lines.arcTo(box, start, sweep);
    }
};

Shape shapeOf(Icon icon)
{
    Shape shape;
    switch (icon) {
    case Icon::None: break;
    case Icon::Restart:
        shape.arc({-6, -6, 12, 12}, 200, 310);
        shape.line({{-6.5, -7}, {-6.5, -2.5}, {-2, -2.5}});
        break;
    case Icon::Back:
        shape.solid({{4, -4.5}, {4, 4.5}, {-2, 0}});
        shape.line({{-5, -5}, {-5, 5}});
        break;
    case Icon::Step:
        shape.solid({{-4, -4.5}, {-4, 4.5}, {2, 0}});
        shape.line({{5, -5}, {5, 5}});
        break;
    case Icon::Over:
        shape.arc({-7, -5, 14, 14}, 175, -155);
        shape.line({{7, -5}, {7, -0.5}, {2.5, -0.5}});
        shape.solids.addEllipse({0, 5}, 1.2, 1.2);
        break;
    case Icon::Out:
        shape.line({{0, 1}, {0, -7}});
        shape.line({{-4, -3}, {0, -7}, {4, -3}});
        shape.solids.addEllipse({0, 6}, 1.2, 1.2);
        break;
    case Icon::Play: shape.solid({{-3.5, -5}, {-3.5, 5}, {4.5, 0}}); break;
    case Icon::Pause:
        shape.solids.addRect(-4, -5, 1.5, 10);
        shape.solids.addRect(2.5, -5, 1.5, 10);
        break;
    case Icon::Run:
        shape.solid({{-6.5, -4}, {-6.5, 4}, {-1.5, 0}});
        shape.solid({{1, -4}, {1, 4}, {6, 0}});
        break;
    case Icon::Dropdown: shape.line({{-3.5, -1.5}, {0, 2}, {3.5, -1.5}}); break;
    case Icon::Menu:
        for (const qreal y : {-5, 0, 5})
            shape.line({{-7, y}, {7, y}});
        break;
    case Icon::Theme:
        shape.lines.addEllipse({0, 0}, 7, 7);
        shape.solids.moveTo(0, -6);
        shape.solids.arcTo({-6, -6, 12, 12}, 90, -180);
        shape.solids.closeSubpath();
        break;
    case Icon::Language:
        shape.lines.addEllipse({0, 0}, 7.5, 7.5);
        shape.lines.addEllipse({0, 0}, 3, 7.5);
        shape.line({{-7, 0}, {7, 0}});
        break;
    case Icon::Settings:
        for (const QPointF knob : {QPointF(-3, -4), QPointF(3, 4)}) {
            shape.line({{-7.5, knob.y()}, {7.5, knob.y()}});
            shape.solids.addEllipse(knob, 1.8, 1.8);
        }
        break;
    case Icon::List:
        for (const qreal y : {-5.5, 0.0, 5.5}) {
            shape.line({{-7, y}, {-6.5, y}});
            shape.line({{-2, y}, {7, y}});
        }
        break;
    case Icon::Bookmark:
    case Icon::Bookmarked:
        (icon == Icon::Bookmark ? shape.lines : shape.solids)
            .addPolygon(QPolygonF{{-5, -7}, {5, -7}, {5, 7}, {0, 3}, {-5, 7}, {-5, -7}});
        break;
    case Icon::Plus: shape.line({{0, -6}, {0, 6}}); [[fallthrough]];
    case Icon::Minus: shape.line({{-6, 0}, {6, 0}}); break;
    case Icon::Frames:
        shape.solids.addRoundedRect(-7, -7, 14, 3.5, 1, 1);
        shape.line({{-7, 2}, {7, 2}});
        shape.line({{-7, 7}, {7, 7}});
        break;
    case Icon::Heap:
        shape.solids.addRoundedRect(-7, -7, 5, 5, 1, 1);
        for (const QPointF corner : {QPointF(2, -7), QPointF(-7, 2), QPointF(2, 2)})
            shape.lines.addRoundedRect({corner, QSizeF(5, 5)}, 1, 1);
        break;
    case Icon::File:
        shape.line({{1, -7}, {-6, -7}, {-6, 7}, {6, 7}, {6, -2}, {1, -7}});
        shape.line({{-2.5, -0.5}, {1, -0.5}});
        shape.line({{-2.5, 3.2}, {2.5, 3.2}});
        break;
    case Icon::Tree:
        shape.line({{-6, 4}, {-6, 0}, {6, 0}, {6, 4}});
        shape.line({{0, -4}, {0, 0}});
        for (const QPointF node : {QPointF(0, -6), QPointF(-6, 6), QPointF(6, 6)})
            shape.solids.addRoundedRect({node - QPointF(2, 1.5), QSizeF(4, 3)}, 0.5, 0.5);
        break;
    }
    return shape;
}

} // namespace

void drawIcon(Painter& painter, Icon icon, QPointF centre, const QColor& colour, qreal scale)
{
    const Shape shape = shapeOf(icon);
    QPainter& raw = painter.raw;
    raw.save();
    raw.translate(centre);
    raw.scale(scale, scale);
    raw.setPen(QPen(colour, Theme::stroke / scale, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    raw.setBrush(Qt::NoBrush);
    raw.drawPath(shape.lines);
    raw.setBrush(colour);
    raw.drawPath(shape.solids);
    raw.restore();
}

// A glass with an operand stack in it.
void drawLogo(QPainter& painter, const QRectF& box, const Theme& theme)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    painter.scale(box.width() / 24, box.height() / 24);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme[Tone::Changed].stroke);
    painter.drawRoundedRect(QRectF(6, 6, 12, 3.4), 1.2, 1.2);
    painter.setBrush(theme[Tone::Primary].stroke.lighter(125));
    painter.drawRoundedRect(QRectF(6.7, 10.7, 10.6, 3.4), 1.2, 1.2);
    painter.drawRoundedRect(QRectF(7.4, 15.4, 9.2, 3.4), 1.2, 1.2);
    painter.setPen(QPen(theme.railText, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF{{2.5, 2}, {5.5, 21.5}, {18.5, 21.5}, {21.5, 2}});
    painter.restore();
}

QIcon applicationIcon()
{
    const Theme theme;
    QPixmap picture(128, 128);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.rail);
    painter.drawRoundedRect(picture.rect(), 28, 28);
    drawLogo(painter, inset(picture.rect(), 22, 22), theme);
    painter.end();
    return picture;
}

} // namespace glass
