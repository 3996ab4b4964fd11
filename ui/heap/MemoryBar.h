// A stretch of addresses, drawn to scale from left to right.
#pragma once

#include "inspect/HeapView.h"
#include "ui/kit/Painter.h"

namespace glass {

struct MemoryBar {
    QRectF box;
    u32 begin = 0;
    u32 end = 0;

    qreal xOf(u64 address) const
    {
        return box.left() + box.width() * (qreal(address) - begin) / std::max(1U, end - begin);
    }
    u32 addressAt(qreal x) const
    {
        return begin + u32(std::clamp((x - box.left()) / box.width(), 0.0, 1.0) * (end - begin));
    }
    // The part of a range that lies on the bar, widened so that it can be seen; empty if there is none.
    QRectF boxOf(u64 from, u64 to) const;

    // The bands up to the address `top`, on their track.
    void paint(Painter& painter, std::span<const Band> bands, u32 top, SpaceView::Role role, bool holesAreFree) const;
};

QColor colourOf(Band::Content content, SpaceView::Role role, const Theme& theme);

} // namespace glass
