// The bytes of an object while `new` makes it: raw, then cleared, then given a header.
#pragma once

#include "ui/heap/Storyboard.h"
#include "ui/kit/Canvas.h"

namespace glass {

class BirthView : public Canvas {
public:
    BirthView(Context& context, const Storyboard& storyboard, QWidget* parent)
        : Canvas(context, parent), storyboard_(storyboard)
    {
    }

protected:
    Header header() const override;
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;

private:
    const Storyboard& storyboard_;
};

} // namespace glass
