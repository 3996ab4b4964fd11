// The program's threads with their states. The page follows the one that runs, unless another is clicked.
#pragma once

#include "ui/execution/Scene.h"

namespace glass {

class ThreadBar : public SceneCanvas {
public:
    static constexpr qreal wantedHeight = 32;

    ThreadBar(Context& context, const Changes& changes, QWidget* parent)
        : SceneCanvas(context, changes, parent, Look::Bare)
    {
    }

protected:
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;

private:
    void choose(ThreadId thread) const;

    std::vector<QRectF> boxes_; // one for each thread
};

} // namespace glass
