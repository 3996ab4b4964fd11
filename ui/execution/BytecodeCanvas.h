// The chosen frame's bytecode, grouped by source line, with its pc, the instruction that just ran, and its handlers.
#pragma once

#include "ui/execution/Scene.h"

namespace glass {

class BytecodeCanvas : public SceneCanvas {
public:
    using SceneCanvas::SceneCanvas;

protected:
    Header header() const override;
    void paintHeader(Painter& painter, const QRectF& box) override;
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;
    std::optional<QRectF> boxOf(const Spot& place) const override;

private:
    std::optional<size_t> rowOf(u32 pc) const;
    QRectF rowBox(size_t row) const;
    std::optional<size_t> rowThatRan() const;
    QString subjectOf(const InstructionView& instruction, qreal room) const;
    void paintInstruction(Painter& painter, size_t row) const;
    void paintJump(Painter& painter, size_t from, size_t to, const QColor& colour, bool dashed) const;
    void paintHandlers(Painter& painter) const;

    qreal width_ = 0;
    qreal pcRight_ = 0;
    qreal subjectLeft_ = 0;
};

} // namespace glass
