// The bytes, with one rounded run for each item. Typing two hex digits changes the byte under the cursor.
#include "ui/explorer/ExplorerWords.h"
#include "ui/explorer/StructureViews.h"

namespace glass {
namespace {

constexpr qreal rowHeight = Theme::rowHeight;
constexpr qreal characterWidth = 7.8;
constexpr u32 longestSolid = 96; // a larger selection would be a wall of colour

int digitOf(int key)
{
    return key >= Qt::Key_0 && key <= Qt::Key_9   ? key - Qt::Key_0
           : key >= Qt::Key_A && key <= Qt::Key_F ? key - Qt::Key_A + 10
                                                  : -1;
}

} // namespace

Canvas::Header HexView::header() const
{
    return {Ui::tr("Bytes"), formatBytes(structure().bytes().size()), term("class-file")};
}

void HexView::paintHeader(Painter& painter, const QRectF& row)
{
    if (explorer_.isChanged())
        painter.badge({row.right(), row.center().y()}, Ui::tr("A changed copy"), Tone::Changed, Qt::AlignRight);
    else
        painter.text(row, Ui::tr("Click a byte and type to change it in a copy"), Font::Small, theme().muted,
                     Qt::AlignRight);
}

Canvas::Layout HexView::layOut(QSizeF viewport)
{
    parts_ = partsOf(structure());
    if (typedAt_ != explorer_.revision())
        typed_.reset();
    const auto size = u32(structure().bytes().size());
    digits_ = std::max(4, int(hex(size, 1).size()));
    left_ = Theme::padding + digits_ * characterWidth + Theme::gap;
    const qreal room = viewport.width() - left_ - 22;
    columns_ = room >= 16 * (22 + characterWidth) ? 16 : 8;
    cellWidth_ = std::min(30.0, room / columns_ - characterWidth);
    const u32 rows = (size + columns_ - 1) / columns_;
    return {{viewport.width(), rows * rowHeight}, reveal(cell(explorer_.cursor()))};
}

QRectF HexView::cell(u32 offset) const
{
    const u32 row = offset / columns_;
    return {left_ + offset % columns_ * cellWidth_, row * rowHeight, cellWidth_, rowHeight};
}

bool HexView::isLit(u32 offset) const
{
    const Item& selected = structure()[explorer_.selected()];
    return explorer_.selected() != 0 && selected.holds(offset);
}

void HexView::paintContent(Painter& painter, QSizeF viewport)
{
    const auto size = u32(structure().bytes().size());
    paintRows(painter, (size + columns_ - 1) / columns_, rowHeight, viewport.width(), [&](size_t position, QRectF row) {
        const u32 begin = u32(position) * columns_;
        const u32 end = std::min(size, begin + columns_);
        painter.text(row.translated(6, 0), hex(begin, digits_), Font::CodeSmall, theme().muted);
        paintRuns(painter, begin, end);
        QString characters;
        for (u32 offset = begin; offset < end; ++offset) {
            paintByte(painter, offset);
            const u8 byte = structure().bytes()[offset];
            characters += byte > ' ' && byte <= '~' ? QChar(byte) : QChar(u'·');
        }
        const qreal left = left_ + columns_ * cellWidth_ + Theme::gap;
        painter.text({left, row.top(), viewport.width(), rowHeight}, characters, Font::CodeSmall, theme().muted);
    });
    if (explorer_.selected() != 0 && hasFocus())
        painter.outline(inset(cell(explorer_.cursor()), -1, 0), theme().selection, 5);
}

void HexView::paintRuns(Painter& painter, u32 begin, u32 end)
{
    const bool isSolid = structure()[explorer_.selected()].length <= longestSolid;
    for (u32 offset = begin; offset < end;) {
        const ItemId id = structure().itemAt(offset);
        const u32 next = std::min(end, structure()[id].offset + structure()[id].length);
        const Swatch& swatch = theme()[isAtFault(structure(), id) ? Tone::Danger : toneAt(parts_, offset)];
        const QColor colour = mix(swatch.fill, swatch.stroke, !isLit(offset) ? 0.05 : isSolid ? 1.0 : 0.3);
        painter.fill(inset(cell(offset) | cell(next - 1), 1.5, 1.5), colour, 5);
        offset = next;
    }
}

void HexView::paintByte(Painter& painter, u32 offset)
{
    const QRectF box = cell(offset);
    const bool isTyping = typed_ && offset == explorer_.cursor();
    const bool isWrong = isAtFault(structure(), structure().itemAt(offset));
    QColor ink = theme().text;
    if (isLit(offset) && structure()[explorer_.selected()].length <= longestSolid)
        ink = theme()[isWrong ? Tone::Danger : toneAt(parts_, offset)].onStroke;
    Tip tip;
    if (explorer_.isChanged(offset) || isTyping) {
        painter.fill(inset(box, 0.5, 1), theme()[Tone::Changed].stroke, 5);
        ink = theme()[Tone::Changed].onStroke;
        tip.text = Ui::tr("It was %1.").arg(hex(explorer_.original(offset), 2));
    }
    painter.text(box, isTyping ? hex(*typed_, 1) + '_' : hex(structure().bytes()[offset], 2),
                 isLit(offset) || !tip.isEmpty() ? Font::CodeStrong : Font::Code, ink, Qt::AlignHCenter);
    if (painter.hovers(box))
        painter.outline(box, theme().muted, 5);
    tip.title = "0x" + hex(offset, digits_);
    painter.region(box, tip, act([=, this] { explorer_.selectByte(offset); }));
}

bool HexView::wants(int key) const
{
    return explorer_.selected() != 0 &&
           (rowsMovedBy(key) != 0 || key == Qt::Key_Left || key == Qt::Key_Right || digitOf(key) >= 0);
}

void HexView::press(int key)
{
    const u32 cursor = explorer_.cursor();
    if (digitOf(key) < 0) {
        const i64 step = key == Qt::Key_Left ? -1 : key == Qt::Key_Right ? 1 : rowsMovedBy(key) * i64{columns_};
        explorer_.selectByte(u32(std::max<i64>(0, cursor + step)));
    } else if (typed_ && typedAt_ == explorer_.revision()) {
        explorer_.change(cursor, u8(*std::exchange(typed_, std::nullopt) << 4 | digitOf(key)));
    } else {
        typed_ = u8(digitOf(key));
        typedAt_ = explorer_.revision();
    }
}

} // namespace glass
