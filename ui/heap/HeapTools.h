// The buttons beside the Heap page's tabs: a collection now, and the heap's settings.
#pragma once

#include "ui/kit/Canvas.h"

namespace glass {

struct Button;

class HeapTools : public Canvas {
public:
    HeapTools(Context& context, QWidget* parent);

    // In a narrow row the labels are shorter.
    qreal wantedWidth(qreal rowWidth);

protected:
    void paint(Painter& painter, QSizeF viewport) override;

private:
    std::vector<Button> buttons() const;

    bool terse_ = false;
};

} // namespace glass
