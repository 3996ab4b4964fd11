// What covers the page when there is a message for the user, or when there is no program to show.
#pragma once

#include "ui/kit/Canvas.h"
#include "ui/worker/Worker.h"

namespace glass {

class Window;

class Notice : public Canvas {
public:
    explicit Notice(Window& window);

    // The text keeps its columns, as the compiler's messages need.
    void tell(const Message& message) { message_ = message; }
    void dismiss() { message_ = {}; }
    bool isTelling() const { return !message_.heading.isEmpty(); }

protected:
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;

private:
    void paintMessage(Painter& painter);
    void paintWelcome(Painter& painter, QSizeF viewport);

    Window& window_;
    Message message_;
    QStringList rows_;
    QRectF card_;
};

} // namespace glass
