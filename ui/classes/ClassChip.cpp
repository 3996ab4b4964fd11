#include "ui/classes/ClassChip.h"

#include "ui/classes/ClassWords.h"
#include "ui/kit/Stops.h"

namespace glass {
namespace {

// One bar for each stage of a class's life. Returns the width drawn.
qreal paintStages(Painter& painter, const QRectF& row, ClassView::Phase phase)
{
    constexpr qreal pitch = 9;
    const Theme& theme = painter.theme;
    const int done = stagesDone(phase);
    for (int stage = 0; stage < stageCount; ++stage) {
        QColor colour = stage < done ? theme[Tone::Good].stroke : mix(theme[Tone::Plain].stroke, theme.panel, 0.3);
        if (stage == done && phase >= ClassView::Phase::Initializing)
            colour = theme[phase == ClassView::Phase::Failed ? Tone::Danger : Tone::Changed].stroke;
        const qreal height = 5 + 2.5 * stage;
        painter.fill({row.left() + pitch * stage, row.center().y() + 6 - height, pitch - 2.5, height}, colour, 1.5);
    }
    return pitch * stageCount;
}

} // namespace

void paintChip(Painter& painter, Context& context, const QRectF& chip, const ClassView& type, Tone tone)
{
    const Theme& theme = painter.theme;
    const bool changed = context.snapshot().classActivity.changed(type.id);
    const bool gone = type.phase == ClassView::Phase::Unloaded;
    tone = type.phase == ClassView::Phase::Failed ? Tone::Danger : changed ? Tone::Changed : tone;
    painter.card(chip, {.tone = tone, .dashed = type.hidden || gone, .selected = context.selection().is(type.id)});
    QRectF rest = inset(chip, 10, 3);
    painter.text(cutTop(rest, 20, 0), qt(simpleName(type.name)), type.own ? Font::Strong : Font::Body,
                 gone ? theme.muted : theme.text);
    if (!gone)
        cutLeft(rest, paintStages(painter, rest, type.phase), 4);
    painter.text(rest.adjusted(0, 0, 8, 0), nameOf(type.phase), changed ? Font::Caption : Font::Small,
                 tone == Tone::Plain ? theme.muted : theme[tone].ink);
    if (changed) {
        painter.dot(chip.topRight() + QPointF(-3, 3), 6.5, theme.panel);
        painter.dot(chip.topRight() + QPointF(-3, 3), 4.5, theme[Tone::Changed].stroke);
    }
    painter.region(chip, tipOf(type), [&context, id = type.id] { context.select(id); });
    painter.menu(chip, [&context, name = type.name] { return classChoices(context, name); });
}

} // namespace glass
