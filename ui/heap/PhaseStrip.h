// The row under the spaces. After a step with a collection or a `new` it holds their parts, each of which can be
// played again, and steps through them one object at a time. At other times it gives the heap's totals.
#pragma once

#include "ui/heap/Storyboard.h"
#include "ui/kit/Canvas.h"

namespace glass {

class PhaseStrip : public Canvas {
public:
    static constexpr qreal rowHeight = 30;

    PhaseStrip(Context& context, Storyboard& storyboard, QWidget* parent);

protected:
    void paint(Painter& painter, QSizeF viewport) override;

private:
    using Filter = std::function<bool(const Beat&)>;
    struct Part {
        QString name;
        Filter includes;
        const char* term = "";
    };

    void paintTotals(Painter& painter, QRectF row) const;
    void paintSubjects(Painter& painter, QRectF& row);
    std::vector<Part> parts() const;

    // Plays the beats that `includes` accepts, and rests at their end.
    void play(Storyboard::Detail detail, const Filter& includes);
    void stepBy(int beats);

    Storyboard& storyboard_;
};

} // namespace glass
