// A widget that is one drawing, in logical units. It scrolls when its content is larger than it is, and answers the
// mouse through the regions that were named while drawing. Everything in the window is a canvas, so an export is the
// same drawing on another device.
#pragma once

#include "ui/kit/Context.h"
#include "ui/kit/Painter.h"

#include <QWidget>

namespace glass {

class Canvas : public QWidget {
public:
    // A panel has a background, a border and a header, and its content starts under the header. Content pads itself.
    enum class Look { Panel, Bare, Overlay }; // the mouse goes through an overlay

    Canvas(Context& context, QWidget* parent, Look look = Look::Panel);

    // The window calls it whenever the snapshot, selection, theme or language changes.
    void invalidate();
    // From the content's coordinates to the parent's logical ones, for an overlay that draws from canvas to canvas.
    QRectF toParent(const QRectF& content);
    // The regions of the last drawing that are in view, in the widget's pixels.
    std::vector<HitRegion> regions() const;

    // A canvas is drawn in layers, each clipped to an area of the widget. `painter` starts out in its pixels.
    enum class Layer { Frame, Content, ScrollBars };
    QRectF areaOf(Layer layer) const;
    void draw(QPainter& painter, Layer layer);

protected:
    struct Header {
        QString title;  // drawn in capitals
        QString detail; // drawn as it is
        Tip tip;
        Tone tone = Tone::Plain;
    };
    struct Layout {
        QSizeF size;  // of the content; empty if it is the viewport's
        QRectF focus; // scrolled into view, to a place that depends on nothing else, when it or the step changes
    };

    virtual Header header() const { return {}; }
    // Draws in what the title leaves of the header.
    virtual void paintHeader(Painter&, const QRectF&) {}
    // Called before painting, if the canvas was invalidated or resized. The frames of an animation only paint.
    virtual Layout layOut(QSizeF) { return {}; }
    virtual void paint(Painter& painter, QSizeF viewport) = 0;

    Context& context() const { return context_; }
    const Theme& theme() const { return context_.theme(); }
    const Snapshot& snapshot() const { return context_.snapshot(); }
    const Selection& selection() const { return context_.selection(); }
    qreal progress() const { return context_.progress(); }

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    // Pops up a menu of groups of choices at a point of the screen.
    void offer(const std::vector<std::vector<Choice>>& groups, QPoint where);

private:
    QRectF bounds() const;
    QRectF viewport() const;
    QRectF thumb(Qt::Orientation axis) const;
    void ensureLayout();
    void scrollTo(QPointF offset);
    void drawFrame(Painter& painter);
    const HitRegion* regionAt(QPointF pixel, bool clickable) const;

    Context& context_;
    Look look_;
    bool stale_ = true;
    Layout layout_;
    Step focusedAt_ = 0;
    QSizeF focusedIn_;
    QPointF scroll_;
    std::optional<QPointF> mouse_; // logical
    std::optional<Qt::Orientation> dragged_;
    std::vector<HitRegion> frameRegions_;
    std::vector<HitRegion> contentRegions_;
};

// Gives a widget its place in its parent, in logical units. An empty box hides it.
void place(QWidget* widget, const QRectF& box, const Theme& theme);

} // namespace glass
