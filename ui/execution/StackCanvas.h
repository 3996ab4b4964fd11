// A thread's stack of frames (JVMS 2.5.2, 2.6): local variables, operand stack, constant pool and return address.
#pragma once

#include "ui/execution/Scene.h"
#include "ui/execution/StackLayout.h"

namespace glass {

class StackCanvas : public SceneCanvas {
public:
    using SceneCanvas::SceneCanvas;

    // A reference in a slot that is in view: the start of its arrow, in the page's coordinates.
    struct Outlet {
        Spot place;
        ObjectId object;
        QPolygonF lead; // from the slot to the edge of its frame
        bool stale;     // its variable has gone out of scope
    };
    std::vector<Outlet> outlets();

protected:
    Header header() const override;
    void paintHeader(Painter& painter, const QRectF& box) override;
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;
    std::optional<QRectF> boxOf(const Spot& place) const override;

private:
    bool hasArrow(const FrameBox& box, const SlotCell& cell) const;
    void choose(u32 depth) const;
    void paintTitle(Painter& painter, const FrameBox& box, qreal height, Font font) const;
    void paintOpen(Painter& painter, const FrameBox& box) const;
    void paintFooter(Painter& painter, const FrameBox& box) const;
    void paintSummary(Painter& painter, const FrameBox& box) const;
    void paintFold(Painter& painter, const FrameBox& box);
    QRectF paintCell(Painter& painter, const FrameBox& box, const SlotCell& cell, bool faint) const;
    void paintLocal(Painter& painter, const FrameBox& box, const SlotCell& cell) const;
    void paintOperand(Painter& painter, const FrameBox& box, const SlotCell& cell) const;
    void paintTransfer(Painter& painter, const FrameBox& box) const;

    StackLayout layout_;
    bool unfolded_ = false;
};

} // namespace glass
