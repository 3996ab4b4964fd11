// Where a value came from: the instructions that it passed through, the latest first. Each leads to its step, and the
// trail can be followed further until it reaches the value's origin.
#pragma once

#include "ui/execution/Scene.h"

namespace glass {

class TrailCanvas : public SceneCanvas {
public:
    using SceneCanvas::SceneCanvas;

    // 0 unless the last move followed a value.
    qreal wantedHeight() const;

protected:
    Header header() const override;
    void paintHeader(Painter& painter, const QRectF& box) override;
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;

private:
    const Trail& trail() const { return snapshot().findings.trail; }
    void paintWrite(Painter& painter, size_t index, const QRectF& box) const;
};

// Going to the instruction that wrote a value, and to its origin.
std::vector<Choice> trailChoices(Context& context, const ValuePlace& place, const ValueView& value);

} // namespace glass
