// The shapes that all pages are drawn with, in the theme's colours and in logical units. Text is always plain. Whatever
// is drawn can also be made to answer the mouse, so a picture and its hit regions cannot drift apart.
#pragma once

#include "ui/kit/Theme.h"
#include "ui/kit/Words.h"

#include <QPainter>
#include <QPainterPath>

#include <functional>

namespace glass {

// An entry of a context menu. Its text is plain.
struct Choice {
    QString text;
    std::function<void()> act;
};

struct HitRegion {
    QRectF area;
    Tip tip;
    std::function<void()> click;
    std::function<std::vector<Choice>()> choices;
};

struct CardStyle {
    Tone tone = Tone::Plain;
    bool dashed = false;   // empty, dead or moved away
    bool hollow = false;   // no fill
    bool selected = false; // wears the selection's ring
    qreal radius = Theme::radius;
};

class Painter {
public:
    // `mouse` is where the pointer hovers, in the coordinates that `painter` has now.
    Painter(QPainter& painter, const Theme& theme, std::vector<HitRegion>& regions, QRectF visible, QPointF mouse);

    const Theme& theme;
    // For other shapes, translation and opacity. Set no clip, which SVG export would lose: use a canvas of its own.
    QPainter& raw;

    // The part of the content that is scrolled into view.
    const QRectF& visible() const { return visible_; }
    // Whether any of `area` is scrolled into view. Long lists skip what is not.
    bool shows(const QRectF& area) const;
    bool hovers(const QRectF& area) const;
    // Where regions overlap, the last one with a tip gives the tip, and the last one with an action takes the click.
    void region(const QRectF& area, Tip tip, std::function<void()> click = {});
    // A context menu has the choices of every region under the pointer, the last region's first.
    void menu(const QRectF& area, std::function<std::vector<Choice>()> choices);

    // One line, centred vertically and elided to fit. Returns the width drawn. An invalid colour is the theme's text.
    qreal text(const QRectF& box, const QString& text, Font font = Font::Body, QColor colour = {},
               Qt::Alignment align = Qt::AlignLeft);
    // Wrapped from the top of `box`; the last line that fits is elided. Returns the height drawn.
    qreal paragraph(const QRectF& box, const QString& text, Font font = Font::Body, QColor colour = {},
                    Qt::Alignment align = Qt::AlignLeft);

    void fill(const QRectF& box, const QColor& colour, qreal radius = Theme::radius);
    void outline(const QRectF& box, const QColor& colour, qreal radius = Theme::radius, bool dashed = false);
    void panel(const QRectF& box, Tone tone = Tone::Plain);
    void card(const QRectF& box, CardStyle style = {});
    void selectionRing(const QRectF& box, qreal radius = Theme::radius);
    // A pill, 20 high, whose left edge, centre or right edge is at `anchor`. Returns its box.
    QRectF badge(QPointF anchor, const QString& text, Tone tone, Qt::Alignment align = Qt::AlignLeft,
                 bool solid = true);
    // A track that is filled from the left.
    void meter(const QRectF& box, qreal fraction, Tone tone);
    void dot(QPointF centre, qreal radius, const QColor& colour);
    void line(QPointF from, QPointF to, const QColor& colour, bool dashed = false);
    // The head's point is the path's end.
    void arrow(const QPainterPath& path, const QColor& colour, bool dashed = false, qreal width = Theme::stroke);
    void arrow(QPointF from, QPointF to, const QColor& colour, bool dashed = false);

private:
    QRectF toCanvas(const QRectF& area) const;

    std::vector<HitRegion>& regions_;
    QTransform fromDevice_;
    QRectF visible_;
    QPointF mouse_;
};

// A curve that leaves `from` and reaches `to` along the same axis.
QPainterPath curve(QPointF from, QPointF to, Qt::Orientation axis);

// Eases the part of an animation that lies between `begin` and `end`: 0 before it, 1 after it.
qreal eased(qreal progress, qreal begin = 0, qreal end = 1);

// Each cuts a strip and the gap beside it off `box`, and returns the strip.
QRectF cutLeft(QRectF& box, qreal width, qreal gap = Theme::gap);
QRectF cutRight(QRectF& box, qreal width, qreal gap = Theme::gap);
QRectF cutTop(QRectF& box, qreal height, qreal gap = Theme::gap);
QRectF cutBottom(QRectF& box, qreal height, qreal gap = Theme::gap);

inline QRectF inset(const QRectF& box, qreal horizontal, qreal vertical)
{
    return box.adjusted(horizontal, vertical, -horizontal, -vertical);
}

} // namespace glass
