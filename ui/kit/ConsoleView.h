// What the program has written and been given up to this step, and a line to type into when it waits for input. A
// click on a line goes to the step that printed it.
#pragma once

#include "ui/kit/Canvas.h"

class QLineEdit;

namespace glass {

class ConsoleView : public Canvas {
public:
    ConsoleView(Context& context, QWidget* parent);

    // The height that shows all of it, up to `rows` rows; 0 when it is empty and can fold away.
    qreal wantedHeight(int rows = 5) const;

protected:
    Header header() const override;
    void paintHeader(Painter& painter, const QRectF& box) override;
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;

private:
    // In the past, a line that is typed replaces the input that came later.
    bool showsInput() const { return snapshot().takesInput || snapshot().hasInputAhead; }
    void breakIntoRows(qreal width);
    void placeInput(const QRectF& box);

    QLineEdit* input_;
    bool wasAsking_ = false;
    std::vector<std::vector<ConsoleSpan>> rows_;
};

} // namespace glass
