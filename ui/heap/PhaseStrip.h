// The row above the spaces. After a step with a collection it holds that collection's phases, each of which can be
// played again. At other times it gives the heap's totals, and leads back to the last collection.
#pragma once

#include "ui/heap/Storyboard.h"
#include "ui/kit/Canvas.h"

namespace glass {

class PhaseStrip : public Canvas {
public:
    static constexpr qreal rowHeight = 30;

    PhaseStrip(Context& context, const Storyboard& storyboard, QWidget* parent)
        : Canvas(context, parent, Look::Bare), storyboard_(storyboard)
    {
    }

protected:
    void paint(Painter& painter, QSizeF viewport) override;

private:
    void paintPhases(Painter& painter, QRectF row, const CollectionScript& shown) const;
    // Plays the beats that `includes` accepts, and rests at their end.
    std::function<void()> playing(const std::function<bool(const Beat&)>& includes) const;

    const Storyboard& storyboard_;
};

} // namespace glass
