#include "ui/execution/UnwindCanvas.h"

namespace glass {
namespace {

constexpr qreal titleHeight = 30;
constexpr qreal frameGap = 5;
constexpr int beatMillis = 900;
constexpr int longestMillis = 7000;

using Verdict = UnwoundFrame::Verdict;

qreal heightOf(const UnwoundFrame& frame)
{
    return titleHeight + (frame.entries.empty() ? 0 : static_cast<qreal>(frame.entries.size()) * Theme::rowHeight + 4);
}

QString describeTrial(const UnwoundFrame& frame, const UnwoundFrame::Entry& entry, const QString& exception)
{
    const QString method = qt(nameOf(frame.method));
    const QString pc = QString::number(frame.pc);
    const QString type = qt(entry.handler.type);
    if (entry.verdict == Verdict::Elsewhere)
        return Ui::tr("In %1, this entry guards pc %2 up to %3. The frame is at pc %4, so the search goes on.")
            .arg(method, QString::number(entry.handler.start), QString::number(entry.handler.end), pc);
    if (entry.verdict == Verdict::OtherType)
        return Ui::tr("In %1, this entry guards pc %2, but it catches only %3.").arg(method, pc, type);
    if (type.isEmpty())
        return Ui::tr("In %1, this entry guards pc %2 against any exception, as finally and synchronized do.")
            .arg(method, pc);
    return Ui::tr("In %1, this entry guards pc %2, and %3 is an instance of %4.").arg(method, pc, exception, type);
}

QString describePop(const UnwoundFrame& frame)
{
    const QString method = qt(nameOf(frame.method));
    if (frame.count > 1)
        return Ui::tr("%1 more frames are popped in the same way.").arg(formatCount(frame.count));
    if (!frame.searched)
        return Ui::tr("%1 lets the exception through, so its frame is popped.").arg(method);
    return (frame.entries.empty() ? Ui::tr("%1 has no exception table, so its frame is popped.")
                                  : Ui::tr("No entry of %1 matches, so its frame is popped."))
        .arg(method);
}

} // namespace

std::span<const UnwoundFrame> UnwindCanvas::path() const
{
    const auto& step = snapshot().step;
    if (!step || !step->exception || (step->start.thread != view().thread.id && step->landing))
        return {};
    return step->exception->path;
}

std::vector<UnwindCanvas::Beat> UnwindCanvas::beats() const
{
    std::vector<Beat> beats;
    for (const UnwoundFrame& frame : path()) {
        for (const UnwoundFrame::Entry& entry : frame.entries)
            beats.push_back({&frame, &entry});
        beats.push_back({&frame, nullptr});
    }
    return beats;
}

// The last beat is the step's result, and is where the animation ends.
int UnwindCanvas::currentBeat() const
{
    return static_cast<int>(std::floor(progress() * static_cast<qreal>(std::ssize(beats()) - 1) + 1e-6));
}

std::function<void()> UnwindCanvas::restingAt(int beat) const
{
    const auto last = static_cast<qreal>(std::ssize(beats()) - 1);
    const qreal position = last > 0 ? std::clamp(beat / last, 0.0, 1.0) : 1;
    return [this, position] {
        context().animate(0, position, position);
        context().refresh();
    };
}

qreal UnwindCanvas::wantedHeight() const
{
    qreal height = 0;
    for (const UnwoundFrame& frame : path())
        height += heightOf(frame) + frameGap;
    return height == 0 ? 0 : Theme::headerHeight + height + Theme::gap;
}

int UnwindCanvas::millis() const
{
    return std::clamp(beatMillis * static_cast<int>(std::ssize(beats()) - 1), 0, longestMillis);
}

std::optional<Sentence> UnwindCanvas::sentence() const
{
    const std::vector<Beat> all = beats();
    if (all.empty() || currentBeat() + 1 >= std::ssize(all))
        return std::nullopt;
    const auto [frame, entry] = all[currentBeat()];
    const ObjectLabel& exception = snapshot().step->exception->object;
    return Sentence{Ui::tr("Unwinding"),
                    entry ? describeTrial(*frame, *entry, qt(nameOf(exception))) : describePop(*frame),
                    term("exception-table"), Tone::Danger};
}

Canvas::Header UnwindCanvas::header() const
{
    return {Ui::tr("Unwinding"), {}, term("exception-table"), Tone::Danger};
}

void UnwindCanvas::paintHeader(Painter& painter, const QRectF& box)
{
    const auto count = static_cast<int>(beats().size());
    QRectF rest = box;
    for (const int direction : {1, -1}) {
        const int target = currentBeat() + direction;
        const bool possible = target >= 0 && target < count;
        const QRectF button = inset(cutRight(rest, count > 1 ? 30 : 0, 4), 0, 3);
        if (count <= 1)
            break;
        painter.fill(button, possible ? theme()[Tone::Danger].fill : theme().panel, 6);
        const QColor ink = possible ? theme()[Tone::Danger].ink : theme().border;
        const QPointF point = button.center() + QPointF(3 * direction, 0);
        for (const qreal side : {-5.0, 5.0})
            painter.line(point, point + QPointF(-5 * direction, side), ink);
        if (possible)
            painter.region(button, {direction > 0 ? Ui::tr("Search on") : Ui::tr("Search back")}, restingAt(target));
    }
    if (count > 0)
        painter.text(rest, qt(snapshot().step->exception->object.type), Font::Caption);
}

Canvas::Layout UnwindCanvas::layOut(QSizeF viewport)
{
    const qreal height = std::max(wantedHeight() - Theme::headerHeight - 2 * Theme::stroke, 0.0);
    const auto last = static_cast<qreal>(std::max<size_t>(beats().size(), 2) - 1);
    const qreal reached = (height - titleHeight) * currentBeat() / last;
    return {{viewport.width(), height}, {0, reached, viewport.width(), titleHeight}};
}

void UnwindCanvas::paintEntry(Painter& painter, const UnwoundFrame::Entry& entry, const QRectF& box, int beat) const
{
    const bool matches = entry.verdict == Verdict::Matches;
    if (beat == currentBeat())
        painter.card(box, {.tone = Tone::Changed, .radius = 5});
    QRectF rest = inset(box, 6, 0);
    if (beat <= currentBeat()) {
        const QString verdict = matches                               ? Ui::tr("matches")
                                : entry.verdict == Verdict::OtherType ? Ui::tr("other type")
                                                                      : Ui::tr("other pcs");
        cutRight(rest, painter.text(rest, verdict, Font::Caption, matches ? theme()[Tone::Good].ink : theme().muted,
                                    Qt::AlignRight));
    }
    cutLeft(rest, painter.text(rest, rangeText(entry.handler), Font::CodeSmall));
    painter.text(rest, catchText(entry.handler), Font::Small);
    painter.region(box, {}, restingAt(beat));
}

void UnwindCanvas::paintFrame(Painter& painter, const UnwoundFrame& frame, const QRectF& box, int firstBeat) const
{
    const int fateBeat = firstBeat + static_cast<int>(frame.entries.size());
    const bool settled = currentBeat() >= fateBeat;
    const bool popped = settled && !frame.catches;
    const Tone tone = currentBeat() < firstBeat ? Tone::Plain : settled && frame.catches ? Tone::Good : Tone::Danger;
    painter.card(box, {.tone = tone, .dashed = popped, .hollow = popped && currentBeat() > fateBeat});
    painter.region(box, {}, restingAt(fateBeat));

    QRectF title(box.left() + 10, box.top(), box.width() - 16, titleHeight);
    if (settled)
        cutRight(title,
                 painter
                     .badge({title.right(), title.center().y()}, frame.catches ? Ui::tr("caught") : Ui::tr("popped"),
                            tone, Qt::AlignRight, frame.catches)
                     .width());
    const QString method = frame.method.id == MethodId::None ? QString() : qt(nameOf(frame.method));
    if (frame.count > 1) {
        painter.text(title, foldText(frame.count, method), Font::Caption);
    } else {
        if (frame.searched)
            cutRight(title, painter.text(title, QString("pc %1").arg(frame.pc), Font::CodeSmall, theme().muted,
                                         Qt::AlignRight));
        painter.text(title, method, frame.method.own ? Font::Strong : Font::Body);
    }
    QRectF row(box.left() + 4, title.bottom(), box.width() - 8, Theme::rowHeight);
    for (int beat = firstBeat; beat < fateBeat; ++beat, row.translate(0, Theme::rowHeight))
        paintEntry(painter, frame.entries[beat - firstBeat], row, beat);
}

void UnwindCanvas::paint(Painter& painter, QSizeF viewport)
{
    qreal top = 2;
    int beat = 0;
    for (const UnwoundFrame& frame : path()) {
        paintFrame(painter, frame, {Theme::gap, top, viewport.width() - 2 * Theme::gap, heightOf(frame)}, beat);
        top += heightOf(frame) + frameGap;
        beat += static_cast<int>(frame.entries.size()) + 1;
    }
}

} // namespace glass
