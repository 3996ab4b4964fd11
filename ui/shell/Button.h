// Buttons are drawn like everything else, so they zoom and export with the rest.
#pragma once

#include "ui/shell/Icons.h"

class QAction;

namespace glass {

struct Button {
    enum class Look { Normal, Primary, Quiet };

    QString label;
    Icon icon = Icon::None;
    Tip tip;
    std::function<void()> click; // without one it is disabled
    Look look = Look::Normal;
    bool dropsDown = false;

    // Its tip names the action's key.
    static Button of(QAction* action, QString label, Icon icon = Icon::None);

    qreal width(const Theme& theme) const;
    void paint(Painter& painter, const QRectF& box) const;
};

} // namespace glass
