// Where each frame and slot of a thread's stack is drawn. The top of the stack is at the top, so the running frame
// stays in one place. The chosen frame is drawn open, its callers as summaries, and a long run of frames as one fold.
//
// In an open frame the local variables lie to the right of the operand stack, next to the objects that they refer to.
#pragma once

#include "ui/execution/Changes.h"
#include "ui/kit/Theme.h"

namespace glass {

struct SlotCell {
    Spot place;
    QRectF box;
    const ValueView* value = nullptr; // null for an empty slot of the operand stack
    const LocalView* local = nullptr;
    u32 slots = 1;
    qreal passage = 0; // the gap just above or below it, along which an arrow passes the cells beside it
    bool inLastColumn = false;

    // The height at which an arrow from it leaves the frame.
    qreal exit() const { return inLastColumn ? box.center().y() : passage; }
};

struct FrameBox {
    enum class Style : u8 { Open, Summary, Library, Fold };

    Style style = Style::Summary;
    const FrameView* frame = nullptr; // of a fold, the method of all that it hides, or null if they differ
    u32 count = 1;                    // of the frames that it stands for
    QRectF box;
    QRectF operands; // the two columns of an open frame
    QRectF locals;
    std::vector<SlotCell> cells;
};

struct StackLayout {
    static constexpr qreal titleHeight = 34;
    static constexpr qreal headingHeight = 24;
    static constexpr qreal footerRow = 22;
    static constexpr qreal cellGap = 6;

    std::vector<FrameBox> frames;
    qreal height = 0;
};

struct StackOptions {
    QSizeF viewport;
    Scope scope = Scope::Own;
    bool unfolded = false; // draw every frame that was read
    u32 touchedSlot = 0;   // the local that the step read or wrote
};

// The layout points into `view`.
StackLayout layOutStack(const ExecutionView& view, const StackOptions& options, const Theme& theme);

// Whether a frame has too many locals for one column, and would like more width.
bool needsTwoColumns(const FrameView& frame, qreal height);

// Whether a value in a caller's frame is drawn with room for an arrow.
bool mayHaveArrow(const ValueView& value);

// A local's name, or its slot if it has none.
QString labelOf(const LocalView& local);

} // namespace glass
