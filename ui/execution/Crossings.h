// What crosses from one panel to another: the arrows from slots to objects, and the values that travel during a step.
#pragma once

#include "ui/execution/ObjectsCanvas.h"
#include "ui/execution/StackCanvas.h"

namespace glass {

class Crossings : public SceneCanvas {
public:
    Crossings(Context& context, const Changes& changes, SceneCanvas& code, StackCanvas& stack, ObjectsCanvas& objects,
              QWidget* parent)
        : SceneCanvas(context, changes, parent, Look::Overlay), code_(code), stack_(stack), objects_(objects)
    {
    }

protected:
    void paint(Painter& painter, QSizeF viewport) override;

private:
    void paintReferences(Painter& painter);
    void paintTravel(Painter& painter, const Changes::Trip& move);
    std::optional<QRectF> find(const Spot& place);

    SceneCanvas& code_;
    StackCanvas& stack_;
    ObjectsCanvas& objects_;
};

} // namespace glass
