// What covers the page when something has gone wrong, or when there is no program to show.
#pragma once

#include "ui/kit/Canvas.h"

namespace glass {

class Window;

class Notice : public Canvas {
public:
    explicit Notice(Window& window);

    // Both are plain text. `cause` keeps its columns, as the compiler's messages need.
    void tell(const QString& heading, const QString& cause);
    void dismiss() { heading_.clear(); }
    bool isTelling() const { return !heading_.isEmpty(); }

protected:
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;

private:
    void paintFailure(Painter& painter);
    void paintWelcome(Painter& painter, QSizeF viewport);

    Window& window_;
    QString heading_;
    QString cause_;
    QStringList rows_;
    QRectF card_;
};

} // namespace glass
