// The window's icons, drawn as paths so that they take the theme's colours and any zoom.
#pragma once

#include "ui/kit/Painter.h"

namespace glass {

enum class Icon {
    None,
    Restart,
    Back,
    Step,
    Over,
    Out,
    Play,
    Pause,
    Run,
    Dropdown,
    Menu,
    Theme,
    Language,
    Settings,
    List,
    Bookmark,
    Bookmarked,
    Plus,
    Minus,
    Frames,
    Heap,
    Tree,
    File,
};

// An icon is 16 units square at scale 1.
void drawIcon(Painter& painter, Icon icon, QPointF centre, const QColor& colour, qreal scale = 1);

// The icon of the application and its windows.
QIcon applicationIcon();
void drawLogo(QPainter& painter, const QRectF& box, const Theme& theme);

} // namespace glass
