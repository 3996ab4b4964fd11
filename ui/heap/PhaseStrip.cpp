#include "ui/heap/PhaseStrip.h"

#include "ui/heap/HeapWords.h"

namespace glass {
namespace {

constexpr qreal pillGap = 6;

qreal pillWidth(const Theme& theme, const QString& text)
{
    return theme.widthOf(text, Font::Caption) + 28;
}

void paintPill(Painter& painter, const QRectF& box, const QString& text, bool current, Tip tip,
               std::function<void()> click)
{
    const Theme& theme = painter.theme;
    const Swatch& primary = theme[Tone::Primary];
    const qreal radius = box.height() / 2;
    painter.fill(box, current ? primary.stroke : painter.hovers(box) ? primary.fill : theme.panel, radius);
    if (!current)
        painter.outline(box, theme.border, radius);
    painter.text(inset(box, 8, 0), text, Font::Caption, current ? primary.onStroke : theme.text, Qt::AlignHCenter);
    painter.region(box, std::move(tip), std::move(click));
}

} // namespace

void PhaseStrip::paint(Painter& painter, QSizeF viewport)
{
    const QRectF row(QPointF(), viewport);
    if (const CollectionScript* collection = storyboard_.collection())
        paintPhases(painter, row, *collection);
}

void PhaseStrip::paintPhases(Painter& painter, QRectF row, const CollectionScript& shown) const
{
    const Beat& now = storyboard_.beat();
    for (const CollectionScript& collection : storyboard_.script().collections) {
        const QString text = "▶ " + titleOf(collection.begin);
        paintPill(painter, cutLeft(row, pillWidth(theme(), text), pillGap), text,
                  now.collection == &collection && now.kind == Beat::Kind::Opening,
                  {{}, Ui::tr("Play this collection again")},
                  playing([&](const Beat& beat) { return beat.collection == &collection; }));
    }
    const QString result = Ui::tr("Result");
    paintPill(painter, cutRight(row, pillWidth(theme(), result), pillGap), result, now.kind == Beat::Kind::Closing, {},
              playing([](const Beat& beat) { return beat.kind == Beat::Kind::Closing; }));

    const std::vector<CollectionPhase> phases = phasesOf(shown);
    for (size_t index = 0; index < phases.size(); ++index) {
        const auto includes = [&](const Beat& beat) {
            return beat.collection == &shown && beat.kind == Beat::Kind::Phase && beat.phase == phases[index];
        };
        const qreal width = (row.width() + pillGap) / qreal(phases.size() - index) - pillGap;
        paintPill(painter, cutLeft(row, width, pillGap), QString::number(index + 1) + "  " + nameOf(phases[index]),
                  includes(now), phases[index] == CollectionPhase::Cards ? term("card-table") : Tip(),
                  playing(includes));
    }
}

std::function<void()> PhaseStrip::playing(const std::function<bool(const Beat&)>& includes) const
{
    qreal from = 1;
    qreal to = 0;
    for (const Beat& beat : storyboard_.beats()) {
        if (includes(beat)) {
            from = std::min(from, beat.begin + 1e-6);
            to = beat.end;
        }
    }
    return [this, from, to] { context().animate(storyboard_.millis(), from, to); };
}

} // namespace glass
