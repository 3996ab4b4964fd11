// One sentence on what just happened, or on what the window is waiting for.
#pragma once

#include "ui/kit/Page.h"

#include <QElapsedTimer>

namespace glass {

class Window;

// `pages` is the current page's own sentence, if it has one.
Sentence sentenceOf(const Window& window, const std::optional<Sentence>& pages);

class Banner : public Canvas {
public:
    explicit Banner(Window& window);

protected:
    void paint(Painter& painter, QSizeF viewport) override;

private:
    void paintRemarks(Painter& painter, QRectF& rest);
    void paintActivity(Painter& painter, const QRectF& box, Tone tone);

    Window& window_;
    QElapsedTimer clock_;
    bool repaintDue_ = false;
};

} // namespace glass
