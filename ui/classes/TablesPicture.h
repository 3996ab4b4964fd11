// A class's method tables beside those of its superclasses, under the lookup that the current virtual call made.
#pragma once

#include "ui/classes/ClassCanvas.h"

namespace glass {

class TablesPicture : public ClassCanvas {
public:
    using ClassCanvas::ClassCanvas;

protected:
    Header header() const override;
    void paintHeader(Painter& painter, const QRectF& box) override;
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;

private:
    void paintLookup(Painter& painter, QRectF area, const MethodTables::Lookup& lookup) const;
    void paintColumnNames(Painter& painter, QRectF row, const MethodTables& tables) const;
    void paintRow(Painter& painter, QRectF box, const MethodTables::Row& row, bool isCalled) const;

    BlockColumn blocks_;
};

} // namespace glass
