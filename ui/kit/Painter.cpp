#include "ui/kit/Painter.h"

namespace glass {
namespace {

QPen penOf(const QColor& colour, bool dashed, qreal width = Theme::stroke)
{
    QPen pen(colour, width, Qt::SolidLine, dashed ? Qt::FlatCap : Qt::RoundCap, Qt::RoundJoin);
    if (dashed)
        pen.setDashPattern({2.5, 2});
    return pen;
}

qreal alignedLeft(qreal left, qreal room, Qt::Alignment align)
{
    return left + (align.testFlag(Qt::AlignRight) ? room : align.testFlag(Qt::AlignHCenter) ? room / 2 : 0);
}

} // namespace

Painter::Painter(QPainter& painter, const Theme& theme, std::vector<HitRegion>& regions, QRectF visible, QPointF mouse)
    : theme(theme), raw(painter), regions_(regions), fromDevice_(painter.transform().inverted()), visible_(visible),
      mouse_(mouse)
{
    raw.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
}

QRectF Painter::toCanvas(const QRectF& area) const
{
    return (raw.transform() * fromDevice_).mapRect(area);
}

bool Painter::shows(const QRectF& area) const
{
    return visible_.intersects(toCanvas(area));
}

bool Painter::hovers(const QRectF& area) const
{
    return toCanvas(area).contains(mouse_);
}

void Painter::region(const QRectF& area, Tip tip, std::function<void()> click)
{
    if (shows(area))
        regions_.push_back({toCanvas(area) & visible_, std::move(tip), std::move(click)});
}

void Painter::menu(const QRectF& area, std::function<std::vector<Choice>()> choices)
{
    if (shows(area))
        regions_.push_back({.area = toCanvas(area) & visible_, .choices = std::move(choices)});
}

qreal Painter::text(const QRectF& box, const QString& text, Font font, QColor colour, Qt::Alignment align)
{
    if (text.isEmpty() || box.width() <= 0)
        return 0;
    const QFontMetricsF& metrics = theme.metrics(font);
    QString shown = text;
    qreal width = metrics.horizontalAdvance(shown);
    if (width > box.width() + 0.5) {
        shown = metrics.elidedText(text, Qt::ElideRight, box.width());
        width = metrics.horizontalAdvance(shown);
        region(box, {{}, text});
    }
    if (shows(box)) {
        raw.setFont(theme.font(font));
        raw.setPen(colour.isValid() ? colour : theme.text);
        const qreal baseline = box.center().y() + metrics.capHeight() / 2;
        raw.drawText(QPointF(alignedLeft(box.left(), box.width() - width, align), baseline), shown);
    }
    return width;
}

qreal Painter::paragraph(const QRectF& box, const QString& text, Font font, QColor colour, Qt::Alignment align)
{
    const qreal height = std::round(theme.font(font).pixelSize() * 1.35);
    const QStringList lines = theme.wrap(text, font, box.width());
    const qsizetype count = std::min(lines.size(), std::max<qsizetype>(1, qFloor((box.height() + 1) / height)));
    QRectF row(box.left(), box.top(), box.width(), height);
    for (qsizetype index = 0; index < count; ++index, row.translate(0, height))
        this->text(row, index + 1 < count ? lines[index] : lines.mid(index).join(' '), font, colour, align);
    return row.top() - box.top();
}

void Painter::fill(const QRectF& box, const QColor& colour, qreal radius)
{
    if (!shows(box))
        return;
    radius = std::min({radius, box.width() / 2, box.height() / 2});
    raw.setPen(Qt::NoPen);
    raw.setBrush(colour);
    raw.drawRoundedRect(box, radius, radius);
}

void Painter::outline(const QRectF& box, const QColor& colour, qreal radius, bool dashed)
{
    if (!shows(box))
        return;
    constexpr qreal half = Theme::stroke / 2;
    radius = std::min({radius, box.width() / 2, box.height() / 2});
    raw.setPen(penOf(colour, dashed));
    raw.setBrush(Qt::NoBrush);
    raw.drawRoundedRect(inset(box, half, half), radius - half, radius - half);
}

void Painter::panel(const QRectF& box, Tone tone)
{
    fill(box, theme.panel, Theme::radius + 2);
    outline(box, tone == Tone::Plain ? theme.border : theme[tone].stroke, Theme::radius + 2);
}

void Painter::card(const QRectF& box, CardStyle style)
{
    if (!style.hollow)
        fill(box, theme[style.tone].fill, style.radius);
    outline(box, theme[style.tone].stroke, style.radius, style.dashed);
    if (style.selected)
        selectionRing(box, style.radius);
}

void Painter::selectionRing(const QRectF& box, qreal radius)
{
    constexpr qreal reach = 3.5;
    outline(inset(box, -reach, -reach), theme.selection, radius + reach);
}

QRectF Painter::badge(QPointF anchor, const QString& text, Tone tone, Qt::Alignment align, bool solid)
{
    constexpr qreal height = 20;
    const qreal width = std::max(height, theme.widthOf(text, Font::Caption) + (text.size() > 1 ? 14 : 6));
    const QRectF box(alignedLeft(anchor.x(), -width, align), anchor.y() - height / 2, width, height);
    const Swatch& swatch = theme[tone];
    fill(box, solid ? swatch.stroke : tone == Tone::Plain ? theme.sunken : swatch.fill, height / 2);
    this->text(box, text, Font::Caption, solid ? swatch.onStroke : swatch.ink, Qt::AlignHCenter);
    return box;
}

void Painter::meter(const QRectF& box, qreal fraction, Tone tone)
{
    constexpr qreal radius = 4;
    fill(box, theme.sunken, radius);
    if (fraction > 0) {
        const qreal width = std::clamp(box.width() * fraction, std::min(radius, box.width()), box.width());
        fill({box.topLeft(), QSizeF(width, box.height())}, theme[tone].stroke, radius);
    }
}

void Painter::dot(QPointF centre, qreal radius, const QColor& colour)
{
    raw.setPen(Qt::NoPen);
    raw.setBrush(colour);
    raw.drawEllipse(centre, radius, radius);
}

void Painter::line(QPointF from, QPointF to, const QColor& colour, bool dashed)
{
    raw.setPen(penOf(colour, dashed));
    raw.drawLine(from, to);
}

void Painter::arrow(const QPainterPath& path, const QColor& colour, bool dashed, qreal width)
{
    const qreal length = path.length();
    if (length < 1 || !shows(inset(path.controlPointRect(), -8, -8)))
        return;
    const qreal head = 6 + 2 * width;
    const QPointF point = path.currentPosition();
    const QLineF axis = QLineF(point, path.pointAtPercent(path.percentAtLength(std::max(0.0, length - head))));
    const QPointF back = (axis.unitVector().p2() - point) * head;
    const QPointF side(-back.y() / 2, back.x() / 2);

    // The shaft ends inside the head, so that it does not blunt the point.
    QPainterPath shaft = path;
    const QPointF end = point + back * 0.7;
    shaft.setElementPositionAt(shaft.elementCount() - 1, end.x(), end.y());
    raw.setPen(penOf(colour, dashed, width));
    raw.setBrush(Qt::NoBrush);
    raw.drawPath(shaft);
    raw.setPen(Qt::NoPen);
    raw.setBrush(colour);
    raw.drawPolygon(QPolygonF{point, point + back + side, point + back - side});
}

void Painter::arrow(QPointF from, QPointF to, const QColor& colour, bool dashed)
{
    QPainterPath path(from);
    path.lineTo(to);
    arrow(path, colour, dashed);
}

QPainterPath curve(QPointF from, QPointF to, Qt::Orientation axis)
{
    const QPointF half = (to - from) / 2;
    const QPointF pull = axis == Qt::Horizontal ? QPointF(half.x(), 0) : QPointF(0, half.y());
    QPainterPath path(from);
    path.cubicTo(from + pull, to - pull, to);
    return path;
}

qreal eased(qreal progress, qreal begin, qreal end)
{
    const qreal part = std::clamp((progress - begin) / (end - begin), 0.0, 1.0);
    return part * part * (3 - 2 * part);
}

QRectF cutLeft(QRectF& box, qreal width, qreal gap)
{
    const QRectF strip(box.left(), box.top(), width, box.height());
    box.setLeft(strip.right() + (width > 0 ? gap : 0));
    return strip;
}

QRectF cutRight(QRectF& box, qreal width, qreal gap)
{
    const QRectF strip(box.right() - width, box.top(), width, box.height());
    box.setRight(strip.left() - (width > 0 ? gap : 0));
    return strip;
}

QRectF cutTop(QRectF& box, qreal height, qreal gap)
{
    const QRectF strip(box.left(), box.top(), box.width(), height);
    box.setTop(strip.bottom() + (height > 0 ? gap : 0));
    return strip;
}

QRectF cutBottom(QRectF& box, qreal height, qreal gap)
{
    const QRectF strip(box.left(), box.bottom() - height, box.width(), height);
    box.setBottom(strip.top() - (height > 0 ? gap : 0));
    return strip;
}

} // namespace glass
