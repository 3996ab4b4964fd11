// What a collection did with each object, and why, in the order in which it did it.
#pragma once

#include "ui/heap/Storyboard.h"
#include "ui/kit/Canvas.h"

namespace glass {

class FatesView : public Canvas {
public:
    FatesView(Context& context, const Storyboard& storyboard, QWidget* parent)
        : Canvas(context, parent), storyboard_(storyboard)
    {
    }

protected:
    Header header() const override;
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;

private:
    struct Row {
        const HeapObject& object;
        QString fate;
        Tone tone;
        bool happened;
        bool current;
        Tip tip;
    };
    void paintRow(Painter& painter, const QRectF& box, const Row& row) const;

    const Storyboard& storyboard_;
};

} // namespace glass
