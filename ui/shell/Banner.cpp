#include "ui/shell/Banner.h"

#include "ui/execution/Sentence.h"
#include "ui/shell/Button.h"
#include "ui/shell/Window.h"

namespace glass {
namespace {

Sentence describeEnd(const Standing& standing)
{
    switch (standing.kind) {
    case Standing::Kind::Deadlock:
        return {Ui::tr("Deadlock"),
                Ui::tr("Every thread is waiting, and none can wake another."),
                {{}, qt(standing.message)},
                Tone::Danger};
    case Standing::Kind::StepLimit:
        return {Ui::tr("Stopped"), Ui::tr("The program has taken as many steps as it was allowed."), {}, Tone::Danger};
    case Standing::Kind::Failed: return {Ui::tr("Stopped"), qt(standing.message).simplified(), {}, Tone::Danger};
    default:
        return {Ui::tr("Finished"),
                Ui::tr("The program ended with exit status %1. Step back, or restart it.").arg(standing.status),
                {},
                standing.status == 0 ? Tone::Good : Tone::Danger};
    }
}

Sentence describeStart(const Snapshot& snapshot)
{
    const FrameView* frame = snapshot.execution.frame();
    const QString method = frame ? qt(nameOf(frame->method)) : snapshot.run.title;
    if (snapshot.at != snapshot.run.start)
        return {Ui::tr("Paused"), Ui::tr("The machine is in %1.").arg(method), {}, Tone::Primary};
    return {Ui::tr("Ready"),
            Ui::tr("%1 is about to run its first instruction. Press Step, or F7.").arg(method),
            {},
            Tone::Primary};
}

} // namespace

Sentence sentenceOf(const Window& window, const std::optional<Sentence>& pages)
{
    if (window.runner().isOpening())
        return {Ui::tr("Opening"),
                Ui::tr("Preparing %1 and starting the JDK…").arg(window.runner().requested().name()),
                {},
                Tone::Primary};
    if (const auto progress = window.runner().progress(); progress && (progress->isSearch || progress->total != 0))
        return {progress->isSearch ? Ui::tr("Searching") : Ui::tr("Seeking"),
                Ui::tr("The run is being replayed: %1 steps so far. Esc stops it.").arg(formatCount(progress->done)),
                {},
                Tone::Primary};
    const Snapshot& snapshot = window.snapshot();
    switch (snapshot.status) {
    case Snapshot::Status::Empty: return {{}, Ui::tr("No program is open."), {}, Tone::Plain};
    case Snapshot::Status::Running:
        return {Ui::tr("Running"), Ui::tr("The program is running at full speed. F9 pauses it."), {}, Tone::Primary};
    case Snapshot::Status::WaitingForInput:
        return {Ui::tr("Waiting"),
                Ui::tr("The program is reading its input. Type a line in the console."),
                {},
                Tone::Primary};
    case Snapshot::Status::Ended: // but what the last step did can still be played again
        return pages && window.progress() < 1 ? *pages : describeEnd(snapshot.standing);
    case Snapshot::Status::Paused: break;
    }
    if (pages)
        return *pages;
    return snapshot.step ? describeStep(*snapshot.step) : describeStart(snapshot);
}

Banner::Banner(Window& window) : Canvas(window, &window, Look::Bare), window_(window)
{
    clock_.start();
}

void Banner::paint(Painter& painter, QSizeF viewport)
{
    const Sentence sentence = window_.sentence();
    const QRectF box({}, viewport);
    painter.card(box, {.tone = sentence.tone, .radius = Theme::radius + 2});
    QRectF rest = inset(box, 16, 0);
    if (window_.runner().isOpening() || window_.isRunning())
        paintActivity(painter, box, sentence.tone);
    if (window_.runner().isOpening()) {
        const Button cancel = Button::of(window_.commands().escape, Ui::tr("Cancel"));
        cancel.paint(painter, inset(cutRight(rest, cancel.width(theme())), 0, 8).translated(8, 0));
    }
    paintRemarks(painter, rest);

    const qreal lead = painter.text(rest, sentence.lead, Font::CodeLarge, theme()[sentence.tone].ink);
    painter.region(cutLeft(rest, lead, 14), sentence.tip);
    if (theme().widthOf(sentence.text, Font::Banner) <= rest.width())
        painter.text(rest, sentence.text, Font::Banner);
    else if (theme().widthOf(sentence.text, Font::Body) <= rest.width())
        painter.text(rest, sentence.text, Font::Body);
    else
        painter.paragraph(inset(rest, 0, 4), sentence.text, Font::Body);
}

// Why the last move stopped where it did, and the note of a bookmark that is here.
void Banner::paintRemarks(Painter& painter, QRectF& rest)
{
    constexpr qreal widest = 260;
    const auto add = [&](const QString& text, Tone tone) {
        const QString shown = theme().metrics(Font::Caption).elidedText(text, Qt::ElideRight, widest);
        const QRectF badge = painter.badge({rest.right(), rest.center().y()}, shown, tone, Qt::AlignRight);
        painter.region(cutRight(rest, badge.width()), {{}, text});
    };
    if (window_.isRunning())
        return;
    if (!snapshot().findings.remark.isEmpty())
        add(snapshot().findings.remark, snapshot().findings.breakpoint ? Tone::Danger : Tone::Primary);
    if (const auto bookmark = window_.bookmarks().find(snapshot().at); bookmark != window_.bookmarks().end())
        add(bookmark->second.isEmpty() ? Ui::tr("Bookmark") : bookmark->second, Tone::Primary);
}

// If nobody knows how long the work will take, the bar sweeps to and fro.
void Banner::paintActivity(Painter& painter, const QRectF& box, Tone tone)
{
    const QRectF track = inset(box, Theme::padding, 0);
    const Progress progress = window_.runner().progress().value_or(Progress());
    const bool known = progress.total != 0;
    const qreal length =
        track.width() * (known ? std::min(1.0, qreal(progress.done) / qreal(progress.total)) : 1.0 / 6);
    const qreal position = known ? 0 : (1 - std::cos(qreal(clock_.elapsed()) / 500)) / 2;
    painter.fill({track.left() + position * (track.width() - length), box.bottom() - 5, length, 5},
                 theme()[tone].stroke);
    if (!std::exchange(repaintDue_, true)) {
        QTimer::singleShot(33, this, [this] {
            repaintDue_ = false;
            update();
        });
    }
}

} // namespace glass
