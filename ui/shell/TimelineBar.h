// The run along the bottom of the window, marked with its collections, class loads and exceptions. Click or drag to
// seek.
#pragma once

#include "ui/kit/Canvas.h"
#include "ui/shell/TimeScale.h"

namespace glass {

class Window;

class TimelineBar : public Canvas {
public:
    explicit TimelineBar(Window& window);

    // Where a step is on the bar, in the widget's pixels.
    QPoint positionOf(Step step) const;

protected:
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    qreal xOf(Step step) const { return track_.left() + track_.width() * scale_.placeOf(step); }
    QString settingsText() const;
    void paintMarks(Painter& painter, MarkKind kind);
    void seekTo(QPointF pixel);

    Window& window_;
    TimeScale scale_;
    QRectF counter_;
    QRectF track_;
    QRectF settings_;
    bool dragging_ = false;
};

} // namespace glass
