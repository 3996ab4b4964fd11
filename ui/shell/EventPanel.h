// The list of the run's events, beside the page. It shows one page of rows at a time, which the worker finds
// by replaying, so a run of any length can be filtered and searched.
#pragma once

#include "ui/kit/Canvas.h"

#include <QTimer>

class QLineEdit;

namespace glass {

// The panel, with its search field and its filters.
class EventPanel : public Canvas {
public:
    static constexpr qreal logicalWidth = 450;

    EventPanel(Context& context, QWidget* parent);

    void toggle();
    void focusSearch();
    // Places the field and the rows, once the panel itself has been placed.
    void arrange();

protected:
    Header header() const override;
    void paintHeader(Painter& painter, const QRectF& box) override;
    void paint(Painter& painter, QSizeF viewport) override;

private:
    void paintKinds(Painter& painter, QRectF row);
    void paintPaging(Painter& painter, QRectF row);
    void change(const std::function<void(EventRequest&)>& edit);

    QLineEdit* search_;
    Canvas* rows_;
    QTimer typing_;
};

} // namespace glass
