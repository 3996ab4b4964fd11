// The controls along the top: moving through the run on the left, the program and the menu on the right.
#pragma once

#include "ui/kit/Canvas.h"
#include "ui/shell/Button.h"

class QMenu;

namespace glass {

class Window;

class TransportBar : public Canvas {
public:
    explicit TransportBar(Window& window);

protected:
    void paint(Painter& painter, QSizeF viewport) override;

private:
    void paintMoves(Painter& painter, QRectF& area, bool terse);
    void paintJdkSwitch(Painter& painter, QRectF& area);
    void paintMenuButton(Painter& painter, const QRectF& box, Button button, QMenu* menu);

    Window& window_;
};

} // namespace glass
