// A class's run-time constant pool: each symbolic reference, and once it has been resolved what it points at.
#pragma once

#include "ui/classes/ClassCanvas.h"
#include "ui/kit/Page.h"

namespace glass {

class PoolPicture : public ClassCanvas {
public:
    using ClassCanvas::ClassCanvas;

protected:
    Header header() const override;
    void paintHeader(Painter& painter, const QRectF& box) override;
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;

private:
    void paintEntry(Painter& painter, QRectF row, const PoolEntry& entry) const;
};

// None if the step that led here resolved nothing in the pool that is shown, and failed to resolve nothing.
std::optional<Sentence> describeResolution(const Snapshot& snapshot);

} // namespace glass
