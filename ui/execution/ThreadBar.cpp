#include "ui/execution/ThreadBar.h"

namespace glass {
namespace {

constexpr qreal markerWidth = 16;
constexpr qreal longestName = 150;

Tone toneOf(const ThreadView& thread)
{
    return thread.state == "RUNNABLE" ? Tone::Good : thread.state == "BLOCKED" ? Tone::Danger : Tone::Library;
}

} // namespace

Canvas::Layout ThreadBar::layOut(QSizeF viewport)
{
    boxes_.clear();
    QRectF focus;
    qreal left = 0;
    for (const ThreadView& thread : view().threads) {
        const qreal name = std::min(theme().widthOf(qt(thread.name), Font::Strong), longestName);
        const qreal state = theme().widthOf(qt(thread.state), Font::Caption);
        boxes_.emplace_back(left, 0, 2 * Theme::padding + markerWidth + name + Theme::gap + state, viewport.height());
        left = boxes_.back().right() + Theme::gap;
        if (thread.id == view().thread.id)
            focus = boxes_.back();
    }
    return {{left - Theme::gap, viewport.height()}, focus};
}

void ThreadBar::choose(ThreadId thread) const
{
    ViewQuery query = context().query();
    const bool release = query.execution.thread == thread;
    query.execution.thread = release ? ThreadId::None : thread;
    query.execution.frame.reset();
    query.selection = release ? Selection{} : Selection{thread};
    context().ask(query);
}

void ThreadBar::paint(Painter& painter, QSizeF)
{
    for (size_t index = 0; index < boxes_.size(); ++index) {
        const ThreadView& thread = view().threads[index];
        const QRectF& box = boxes_[index];
        const bool pinned = snapshot().query.execution.thread == thread.id;
        painter.card(box, {.tone = thread.id == view().thread.id ? Tone::Primary : Tone::Plain});
        if (pinned || selection().is(thread.id))
            painter.outline(box, theme().selection);

        QRectF rest = inset(box, Theme::padding, 0);
        const QPointF marker = cutLeft(rest, markerWidth, 0).center() - QPointF(3, 0);
        const Swatch& swatch = theme()[toneOf(thread)];
        if (thread.current)
            paintDisclosure(painter, marker, false, swatch.stroke);
        else
            painter.dot(marker, 3, swatch.stroke);
        cutRight(rest, painter.text(rest, qt(thread.state), Font::Caption, swatch.ink, Qt::AlignRight));
        painter.text(rest, qt(thread.name), Font::Strong);
        painter.region(box,
                       {qt(thread.name),
                        pinned ? Ui::tr("Click to follow the running thread again.")
                               : Ui::tr("Click to look at this thread until the next step."),
                        "thread"},
                       [this, id = thread.id] { choose(id); });
    }
}

} // namespace glass
