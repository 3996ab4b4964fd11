// A real window on the offscreen platform, worked by key and mouse events, and read by what it draws.
#pragma once

#include "ui/shell/Window.h"
#include "vm/Harness.h"

#include <QTest>

namespace glass::test {

// The text elements of an SVG file, one to a line.
QString textOfSvg(const QByteArray& svg);

class Desk {
public:
    Desk();

    // Each waits until the window has shown the result.
    void open(const QString& name, const QByteArray& source);
    void press(const char* keys, int times = 1);
    // Clicks what has this title in its tooltip.
    void click(const QString& title);
    void settle();

    void pressWithoutWaiting(const char* keys);
    const Snapshot& snapshot() const { return window.snapshot(); }
    // Demo.main:4, with the source line.
    QString position() const;
    QString console() const;
    QString drawnText();

    template <typename View>
    View* find() const
    {
        for (QWidget* child : window.findChildren<QWidget*>()) {
            if (auto* view = dynamic_cast<View*>(child); view && view->isVisible())
                return view;
        }
        return nullptr;
    }

    Workspace files;
    Window window{{.language = "en"}};
};

} // namespace glass::test
