// The run-time constant pool of the chosen frame's class, whose entries turn from symbolic to resolved as they are
// used.
#pragma once

#include "ui/execution/Scene.h"

namespace glass {

class PoolCanvas : public SceneCanvas {
public:
    using SceneCanvas::SceneCanvas;

protected:
    Header header() const override;
    void paintHeader(Painter& painter, const QRectF& box) override;
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;

private:
    u16 entryJustUsed() const;
    u16 entryUsedNext() const;
};

// Opens the pool, or closes it.
void togglePool(Context& context);

} // namespace glass
