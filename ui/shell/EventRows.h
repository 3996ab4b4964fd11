// One page of the event list, with a line across it at the present. A click goes to the event.
#pragma once

#include "ui/kit/Canvas.h"

namespace glass {

class EventRows : public Canvas {
public:
    EventRows(Context& context, QWidget* parent) : Canvas(context, parent, Look::Bare) {}

protected:
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;

private:
    std::span<const EventRow> rows() const;
    qreal presentY() const;
    void paintRow(Painter& painter, const EventRow& row, const QRectF& box, qreal stepWidth);
};

} // namespace glass
