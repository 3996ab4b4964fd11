// One class's life: its phases down the left, each with its step and its cause, and beside them its static fields, the
// uses that left it uninitialized, and what keeps it loaded.
#pragma once

#include "ui/classes/ClassCanvas.h"

namespace glass {

class LifeView : public ClassCanvas {
public:
    using ClassCanvas::ClassCanvas;

protected:
    Header header() const override;
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;

private:
    void addStatics(const ClassLife& life);
    void addPassiveUses(const ClassLife& life);
    void addPins(const Pins& pins);
    void addLifeline(const Lifeline& lifeline);
    void paintStatic(Painter& painter, QRectF row, const StaticView& field) const;
    void paintPhases(Painter& painter, const ClassLife& life) const;

    QRectF phases_;
    BlockColumn facts_;
};

} // namespace glass
