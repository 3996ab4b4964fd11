#include "ui/heap/MemoryBar.h"

#include "ui/heap/HeapWords.h"

namespace glass {

QColor colourOf(Band::Content content, SpaceView::Role role, const Theme& theme)
{
    const QColor& stroke = theme[role == SpaceView::Role::Runtime ? Tone::Primary : toneOf(role)].stroke;
    switch (content) {
    case Band::Content::Live: return stroke;
    case Band::Content::Garbage: return mix(stroke, theme.panel, 0.48);
    case Band::Content::Library: return theme[Tone::Library].stroke;
    case Band::Content::Unused: break;
    }
    return mix(stroke, theme.panel, 0.76);
}

QRectF MemoryBar::boxOf(u64 from, u64 to) const
{
    from = std::max<u64>(from, begin);
    to = std::min<u64>(to, end);
    if (from >= to)
        return {};
    const qreal width = std::max(Theme::stroke, xOf(to) - xOf(from));
    return {std::min(xOf(from), box.right() - width), box.top(), width, box.height()};
}

// The least telling bands go first, so that a small object, widened to be seen, is not painted over.
void MemoryBar::paint(Painter& painter, std::span<const Band> bands, u32 top, SpaceView::Role role,
                      bool holesAreFree) const
{
    using enum Band::Content;
    painter.fill(box, painter.theme.sunken, 3);
    painter.raw.setRenderHint(QPainter::Antialiasing, false);
    for (const Band::Content content : {Unused, Library, Garbage, Live}) {
        const QColor colour = colourOf(content, role, painter.theme);
        for (const Band& band : bands)
            if (const QRectF part = boxOf(band.begin, std::min(band.end, top));
                band.content == content && !part.isEmpty() && !(content == Unused && holesAreFree))
                painter.raw.fillRect(part, colour);
    }
    painter.raw.setRenderHint(QPainter::Antialiasing);
}

} // namespace glass
