// The dark strip on the left: the pages, a live map of the run-time data areas that leads to them, and the settings.
#pragma once

#include "ui/kit/Canvas.h"

namespace glass {

class Window;

class Rail : public Canvas {
public:
    static constexpr qreal logicalWidth = 128;

    explicit Rail(Window& window);

protected:
    void paint(Painter& painter, QSizeF viewport) override;

private:
    void paintPages(Painter& painter, QRectF& area);
    void paintTools(Painter& painter, QRectF& area);

    Window& window_;
};

} // namespace glass
