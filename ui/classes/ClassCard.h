// One class's life (JVMS 5.3 to 5.5): the stages that it has been through, how much of it is resolved, and its statics.
#pragma once

#include "ui/kit/Canvas.h"

namespace glass {

class ClassCard : public Canvas {
public:
    ClassCard(Context& context, QWidget* parent) : Canvas(context, parent) {}

    // 0 if there is no class to show.
    qreal wantedHeight() const;

protected:
    Header header() const override;
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;

private:
    std::span<const MemberView> statics() const;
    void paintOrigin(Painter& painter, const QRectF& row);
    void paintStages(Painter& painter, const QRectF& box);
    void paintResolution(Painter& painter, QRectF box);
    void paintStatics(Painter& painter, QRectF area);
};

} // namespace glass
