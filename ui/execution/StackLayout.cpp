#include "ui/execution/StackLayout.h"

#include "ui/execution/Scene.h"

namespace glass {
namespace {

constexpr qreal margin = 8;
constexpr qreal largestPitch = 52;
constexpr qreal smallestPitch = 30;
constexpr qreal columnGap = 30; // has room for the arrow of a load or a store
constexpr qreal summaryTitle = 30;
constexpr qreal chipHeight = 26;
constexpr qreal callerRoom =
    72; // kept under an open frame for each of its first callers, if its rows can shrink to allow it
constexpr qreal chrome = StackLayout::titleHeight + StackLayout::headingHeight + 2 * StackLayout::footerRow + 10;
constexpr u32 mostEmptyOperands = 8;
constexpr u32 mostSlots = 512;
constexpr size_t mostChips = 12;
constexpr u32 framesKeptInside = 4; // of a deep stack
constexpr u32 framesKeptOutside = 2;

u32 operandRows(const FrameView& frame)
{
    u32 used = 0;
    for (const ValueView& value : frame.stack)
        used += slotsOf(value);
    return std::max({used, std::min<u32>(frame.maxStack, mostEmptyOperands), 1U});
}

class FrameArranger {
public:
    FrameArranger(FrameBox& box, const Theme& theme) : box_(box), frame_(*box.frame), theme_(theme) {}

    void open(qreal viewportHeight, u32 touchedSlot)
    {
        QRectF body =
            inset(box_.box, Theme::padding, 0).translated(0, StackLayout::titleHeight + StackLayout::headingHeight);
        const auto slots = static_cast<u32>(std::min<size_t>(frame_.locals.size(), mostSlots));
        const bool twoColumns = needsTwoColumns(frame_, viewportHeight) && body.width() > 440;
        u32 perColumn = twoColumns ? (slots + 1) / 2 : slots;
        if (perColumn < slots && frame_.locals[perColumn].value.state == ValueView::State::SecondHalf)
            ++perColumn;
        const u32 rows = std::max(perColumn, operandRows(frame_));
        const qreal room = viewportHeight - chrome - margin - std::min(frame_.depth, 3U) * callerRoom;
        pitch_ = std::clamp(std::floor(room / rows), smallestPitch, largestPitch);
        body.setHeight(rows * pitch_ - StackLayout::cellGap);
        box_.box.setHeight(chrome + body.height() + StackLayout::cellGap);

        box_.operands = cutLeft(body, std::round(body.width() * (twoColumns ? 0.24 : 0.36)), columnGap);
        box_.locals = body;
        // However many locals there are, the operand stack stays in view with the one that was touched.
        const auto rowsInView = static_cast<u32>(std::max(viewportHeight - chrome, 0.0) / pitch_);
        const u32 touchedRow = touchedSlot < perColumn ? touchedSlot : touchedSlot - perColumn;
        placeOperands(std::max(operandRows(frame_), std::min(rows, std::max(rowsInView, touchedRow + 3))));
        if (twoColumns) {
            placeLocals(cutLeft(body, (body.width() - Theme::gap) / 2), 0, perColumn, false);
            placeLocals(body, perColumn, slots, true);
        } else {
            placeLocals(body, 0, slots, true);
        }
        findPassages();
    }

    // A chip for each variable and for what waits on the operand stack. Variables with arrows come last, nearest to the
    // objects.
    void summary()
    {
        const QRectF body = inset(box_.box, Theme::padding - 2, 0);
        QPointF at(body.left(), body.top() + summaryTitle);
        const auto addChip = [&](SlotCell cell, const QString& label) {
            const qreal dot = mayHaveArrow(*cell.value) ? 14 : 0;
            const qreal wanted =
                theme_.widthOf(label, Font::Caption) + theme_.widthOf(slotText(*cell.value), Font::CodeSmall);
            const qreal width = std::min(std::ceil(wanted) + dot + 25, body.width());
            if (at.x() + width > body.right() + 0.5)
                at = {body.left(), at.y() + chipHeight + StackLayout::cellGap};
            cell.box = {at, QSizeF(width, chipHeight)};
            cell.passage = cell.box.bottom() + StackLayout::cellGap / 2;
            cell.inLastColumn = true;
            for (SlotCell& before : box_.cells)
                if (before.box.top() == at.y())
                    before.inLastColumn = false;
            box_.cells.push_back(cell);
            at.rx() += width + StackLayout::cellGap;
        };
        const bool named = std::ranges::any_of(frame_.locals, &LocalView::inScope);
        const auto addLocals = [&](bool arrows) {
            const size_t limit = box_.cells.size() + mostChips;
            for (const LocalView& local : frame_.locals)
                if (local.value.isSet() && mayHaveArrow(local.value) == arrows && (local.inScope || !named || arrows) &&
                    box_.cells.size() < limit)
                    addChip({Spot::local(frame_.depth, local.slot), {}, &local.value, &local}, labelOf(local));
        };
        addLocals(false);
        u32 slot = 0;
        for (const ValueView& value : std::span(frame_.stack).first(std::min(frame_.stack.size(), mostChips))) {
            addChip({Spot::operand(frame_.depth, slot), {}, &value}, Ui::tr("stack"));
            slot += slotsOf(value);
        }
        addLocals(true);
        box_.box.setBottom(at.y() + chipHeight + 9);
        if (box_.cells.empty() || at.y() == body.top() + summaryTitle)
            joinTitle(at.x() - body.left());
    }

private:
    // A few numbers fit beside the title, so that more of a recursion is in view.
    void joinTitle(qreal chipsWidth)
    {
        const qreal titleWidth = theme_.widthOf(qt(signatureOf(frame_.method)), Font::Strong) + Theme::padding;
        const qreal pcWidth = theme_.widthOf("pc 000", Font::CodeSmall);
        const bool refers =
            std::ranges::any_of(box_.cells, [](const SlotCell& cell) { return mayHaveArrow(*cell.value); });
        if (!box_.cells.empty() &&
            (refers || titleWidth + chipsWidth + pcWidth > box_.box.width() - 2 * Theme::padding))
            return;
        for (SlotCell& cell : box_.cells)
            cell.box.translate(titleWidth, 4 - summaryTitle);
        box_.box.setHeight(StackLayout::titleHeight);
    }

    QRectF cellBox(const QRectF& column, u32 row, u32 rows) const
    {
        return {column.left(), column.top() + row * pitch_, column.width(), rows * pitch_ - StackLayout::cellGap};
    }

    // The gap under a cell may run into a long or a double beside it. The gap above it then does not.
    void findPassages()
    {
        for (SlotCell& cell : box_.cells) {
            const qreal under = cell.box.bottom() + StackLayout::cellGap / 2;
            const auto blocks = [&](const SlotCell& other) {
                return other.local && other.box.top() < under && under < other.box.bottom();
            };
            cell.passage = std::ranges::any_of(box_.cells, blocks) ? cell.box.top() - StackLayout::cellGap / 2 : under;
        }
    }

    void placeOperands(u32 floor)
    {
        u32 slot = 0;
        const auto add = [&](const ValueView* value, u32 slots) {
            const QRectF box = cellBox(box_.operands, floor - slot - slots, slots);
            box_.cells.push_back({Spot::operand(frame_.depth, slot), box, value, nullptr, slots});
            slot += slots;
        };
        for (const ValueView& value : frame_.stack)
            add(&value, slotsOf(value));
        while (slot < operandRows(frame_))
            add(nullptr, 1);
    }

    void placeLocals(const QRectF& column, u32 first, u32 end, bool last)
    {
        for (u32 slot = first; slot < end;) {
            const LocalView& local = frame_.locals[slot];
            const bool wide = slot + 1 < end && frame_.locals[slot + 1].value.state == ValueView::State::SecondHalf;
            const QRectF box = cellBox(column, slot - first, wide ? 2 : 1);
            box_.cells.push_back({Spot::local(frame_.depth, slot), box, &local.value, &local, wide ? 2U : 1U, 0, last});
            slot += wide ? 2 : 1;
        }
    }

    FrameBox& box_;
    const FrameView& frame_;
    const Theme& theme_;
    qreal pitch_ = largestPitch;
};

// Decides how each frame is drawn, and merges neighbours that are folded away.
std::vector<FrameBox> chooseStyles(const ExecutionView& view, Scope scope, bool unfolded)
{
    using enum FrameBox::Style;
    const auto& frames = view.thread.frames;
    const auto isLibrary = [&](const FrameView& frame) {
        return frame.method.native || (!frame.method.own && scope == Scope::Own);
    };
    const auto summaries = static_cast<u32>(frames.size() - std::ranges::count_if(frames, isLibrary));
    const bool deep = !unfolded && summaries > framesKeptInside + framesKeptOutside + 1;

    std::vector<FrameBox> boxes;
    const auto add = [&](FrameBox::Style style, const FrameView* frame, u32 count) {
        if (boxes.empty() || boxes.back().style != style || (style != Library && style != Fold))
            return boxes.push_back({.style = style, .frame = frame, .count = count});
        FrameBox& run = boxes.back();
        run.count += count;
        // A run of the JDK's frames is known by the one that the program called.
        if (style == Library)
            run.frame = frame;
        else if (frame && run.frame && run.frame->method.id != frame->method.id)
            run.frame = nullptr;
    };
    u32 position = 0; // among the frames that are not the library's
    for (size_t index = 0; index < frames.size(); ++index) {
        const FrameView& frame = frames[index];
        if (index > 0 && frames[index - 1].depth != frame.depth + 1)
            add(Fold, nullptr, frames[index - 1].depth - frame.depth - 1);
        const bool inMiddle = deep && position >= framesKeptInside && position + framesKeptOutside < summaries;
        if (&frame == view.frame() && !frame.method.native)
            add(Open, &frame, 1);
        else
            add(inMiddle ? Fold : isLibrary(frame) ? Library : Summary, &frame, 1);
        position += !isLibrary(frame);
    }
    return boxes;
}

} // namespace

bool needsTwoColumns(const FrameView& frame, qreal height)
{
    return chrome + margin + static_cast<qreal>(frame.locals.size()) * smallestPitch > height;
}

bool mayHaveArrow(const ValueView& value)
{
    return value.object.id != ObjectId::None && value.object.length != 0 && value.object.literal.empty();
}

QString labelOf(const LocalView& local)
{
    return local.name.empty() ? Ui::tr("slot %1").arg(local.slot) : qt(local.name);
}

StackLayout layOutStack(const ExecutionView& view, const StackOptions& options, const Theme& theme)
{
    StackLayout layout{chooseStyles(view, options.scope, options.unfolded), 4};
    for (FrameBox& box : layout.frames) {
        box.box = {margin, layout.height, options.viewport.width() - 2 * margin, summaryTitle};
        if (box.style == FrameBox::Style::Open)
            FrameArranger(box, theme).open(options.viewport.height(), options.touchedSlot);
        else if (box.style == FrameBox::Style::Summary)
            FrameArranger(box, theme).summary();
        layout.height = box.box.bottom() + StackLayout::cellGap;
    }
    return layout;
}

} // namespace glass
