#include "ui/execution/PoolCanvas.h"

namespace glass {
namespace {

QRectF rowBox(size_t row, qreal width)
{
    return {4, static_cast<qreal>(row) * Theme::rowHeight, width - 12, Theme::rowHeight};
}

} // namespace

void togglePool(Context& context)
{
    ViewQuery query = context.query();
    query.execution.pool = !query.execution.pool;
    context.ask(query);
}

Canvas::Header PoolCanvas::header() const
{
    return {Ui::tr("Constant pool"), view().pool ? qt(simpleName(view().pool->className)) : QString(),
            term("constant-pool"), Tone::Class};
}

void PoolCanvas::paintHeader(Painter& painter, const QRectF& box)
{
    QRectF rest = box;
    paintHeaderButton(painter, rest, Ui::tr("Close"), Tone::Class, [this] { togglePool(context()); });
}

u16 PoolCanvas::entryJustUsed() const
{
    const auto& step = snapshot().step;
    return step && step->start.frame.method.owner == view().pool->type ? step->start.instruction.constant : 0;
}

u16 PoolCanvas::entryUsedNext() const
{
    const auto& instructions = view().code.instructions;
    const auto next = std::ranges::find(instructions, view().frame()->pc, &InstructionView::pc);
    return next == instructions.end() ? 0 : next->constant;
}

Canvas::Layout PoolCanvas::layOut(QSizeF viewport)
{
    if (!view().pool)
        return {};
    const auto& entries = view().pool->entries;
    const u16 wanted = entryJustUsed() != 0 ? entryJustUsed() : entryUsedNext();
    const auto found = std::ranges::find(entries, wanted, &ConstantView::index);
    return {{viewport.width(), rowBox(entries.size(), 0).top() + Theme::gap},
            found == entries.end() ? QRectF() : rowBox(found - entries.begin(), viewport.width())};
}

void PoolCanvas::paint(Painter& painter, QSizeF viewport)
{
    if (!view().pool)
        return;
    const auto& entries = view().pool->entries;
    for (size_t row = 0; row < entries.size(); ++row) {
        const ConstantView& entry = entries[row];
        QRectF box = rowBox(row, viewport.width());
        if (!painter.shows(box))
            continue;
        const bool resolved = entry.link == ConstantView::Link::Resolved;
        const bool justResolved = resolved && entry.index == entryJustUsed() && !snapshot().step->start.linked;
        if (justResolved)
            painter.card(box, {.tone = Tone::Changed, .radius = 6});
        else if (entry.index == entryJustUsed() || entry.index == entryUsedNext())
            painter.fill(box, theme().sunken, 6);

        const QRectF whole = box;
        painter.text(cutLeft(box, 42), QString("#%1").arg(entry.index), Font::CodeSmall, theme().syntax.number,
                     Qt::AlignRight);
        box.adjust(0, 0, -4, 0);
        if (resolved)
            cutRight(box, painter
                              .badge({box.right(), box.center().y()}, Ui::tr("resolved"),
                                     justResolved ? Tone::Changed : Tone::Good, Qt::AlignRight, false)
                              .width());
        else if (entry.link == ConstantView::Link::Symbolic)
            cutRight(box, painter.text(box.adjusted(0, 0, -7, 0), Ui::tr("symbolic"), Font::Small, theme().muted,
                                       Qt::AlignRight) +
                              7);
        cutLeft(box, painter.text(box, qt(entry.text), Font::CodeSmall));
        if (theme().widthOf(qt(entry.kind), Font::Small) <= box.width())
            painter.text(box, qt(entry.kind), Font::Small, theme().muted);
        painter.region(whole, {qt(entry.kind), qt(entry.text), "resolution"});
    }
}

} // namespace glass
