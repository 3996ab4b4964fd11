// The run along the bottom of the window. Click or drag to seek; the wheel zooms, and with Shift it pans.
#pragma once

#include "ui/kit/Canvas.h"
#include "ui/shell/TimelineChart.h"

namespace glass {

class Window;

class TimelineBar : public Canvas {
public:
    static constexpr qreal logicalHeight = 54;

    explicit TimelineBar(Window& window);

    // Where a step is on the bar, in the widget's pixels.
    QPoint positionOf(Step step) const;
    // About the present. A factor of 0 shows the whole run.
    void zoom(double factor);

protected:
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void paintFigures(Painter& painter, u32 deepest);
    void paintTrack(Painter& painter);
    void paintBookmarks(Painter& painter);
    void paintTools(Painter& painter);
    void zoomAbout(double place, double factor);
    void showPlaces(double begin, double width);
    void dragTo(QPointF pixel);

    Window& window_;
    TimeAxis axis_;
    QRectF figures_;
    QRectF tools_;
    Step followed_ = 0;
    std::optional<QPointF> pressed_;
    std::optional<qreal> dragged_; // where the thumb is held
};

} // namespace glass
