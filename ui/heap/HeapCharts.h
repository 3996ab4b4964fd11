// The two small charts under the spaces.
#pragma once

#include "ui/heap/Storyboard.h"
#include "ui/kit/Canvas.h"

namespace glass {

// The bytes of each age in the survivor space, and the threshold that follows from them.
class AgeChart : public Canvas {
public:
    AgeChart(Context& context, const Storyboard& storyboard, QWidget* parent)
        : Canvas(context, parent), storyboard_(storyboard)
    {
    }

protected:
    Header header() const override;
    void paintHeader(Painter& painter, const QRectF& box) override;
    void paint(Painter& painter, QSizeF viewport) override;

private:
    const Storyboard& storyboard_;
};

// The sawtooth of the heap's use. Time is measured in bytes allocated, as collectors measure it, so the lines between
// two collections are straight.
class HistoryChart : public Canvas {
public:
    HistoryChart(Context& context, const Storyboard& storyboard, QWidget* parent)
        : Canvas(context, parent), storyboard_(storyboard)
    {
    }

protected:
    Header header() const override;
    void paintHeader(Painter& painter, const QRectF& box) override;
    void paint(Painter& painter, QSizeF viewport) override;

private:
    const Storyboard& storyboard_;
};

} // namespace glass
