#include "ui/classes/LifeView.h"

#include "ui/classes/ClassWords.h"
#include "ui/classes/LifeWords.h"
#include "ui/heap/SubjectView.h"

namespace glass {
namespace {

constexpr qreal nodeRadius = 14;
constexpr qreal lowestPhase = 60;
constexpr qreal staticHeight = 28;
constexpr qreal linkHeight = 46;
constexpr qreal arrowRoom = 24;

struct StaticCells {
    QRectF name, prepared, value;
};

StaticCells cellsOf(QRectF row)
{
    const qreal width = std::round(row.width() * 0.29);
    StaticCells cells;
    cells.value = cutRight(row, width, arrowRoom);
    cells.prepared = cutRight(row, width, 4);
    cells.name = row;
    return cells;
}

Tone toneOf(const PhaseWords& phase, bool isNew)
{
    using enum PhaseWords::State;
    if (phase.state == Failed)
        return Tone::Danger;
    return phase.state == Ahead               ? Tone::Plain
           : isNew || phase.state == UnderWay ? Tone::Changed
           : phase.state == Skipped           ? Tone::Library
                                              : Tone::Good;
}

} // namespace

Canvas::Header LifeView::header() const
{
    return headerOf(Ui::tr("Life cycle"), "class-life");
}

Canvas::Layout LifeView::layOut(QSizeF viewport)
{
    const std::optional<ClassLife>& life = classes().life;
    if (!life)
        return {};
    QRectF area = inset({{}, viewport}, Theme::padding, 0).adjusted(0, 2, 0, -4);
    phases_ = cutLeft(area, std::round(area.width() * 0.53), 18);
    phases_.setHeight(std::clamp(phases_.height(), lowestPhase * phaseCount, 1.5 * lowestPhase * phaseCount));
    facts_ = {area.topLeft(), area.width()};
    // What keeps a class loaded is news only if it can be unloaded.
    const bool isPermanent = life->pins.kind == Pins::Kind::BuiltInLoader;
    addStatics(*life);
    if (!isPermanent)
        addPins(life->pins);
    addPassiveUses(*life);
    if (isPermanent)
        addPins(life->pins);
    return {{viewport.width(), std::max(phases_.bottom(), facts_.bottom())}};
}

void LifeView::paint(Painter& painter, QSizeF viewport)
{
    if (!classes().life)
        return paintAbsence(painter, viewport);
    paintPhases(painter, *classes().life);
    facts_.paint(painter);
}

void LifeView::paintPhases(Painter& painter, const ClassLife& life) const
{
    const qreal pitch = phases_.height() / phaseCount;
    const auto phases = describePhases(*classes().subject, life);
    for (size_t index = 0; index < phases.size(); ++index) {
        const PhaseWords& phase = phases[index];
        QRectF card(phases_.left(), phases_.top() + pitch * qreal(index), phases_.width(), pitch - 6);
        const QPointF centre = cutLeft(card, 2 * nodeRadius).center();
        const bool ahead = phase.state == PhaseWords::State::Ahead;
        const Tone tone = toneOf(phase, phase.lastStep && classes().isNew(*phase.lastStep));
        const Swatch& swatch = theme()[tone];

        if (index > 0)
            painter.line(centre - QPointF(0, pitch - nodeRadius - 3), centre - QPointF(0, nodeRadius + 3),
                         swatch.stroke, ahead);
        const QRectF node = inset({centre, centre}, -nodeRadius, -nodeRadius);
        if (ahead)
            painter.outline(node, swatch.stroke, nodeRadius);
        else
            painter.dot(centre, nodeRadius, swatch.stroke);
        const QString signs[] = {QString::number(index + 1), "…", "✓", "–", "✗"};
        painter.text(node, signs[raw(phase.state)], Font::Strong, ahead ? theme().muted : swatch.onStroke,
                     Qt::AlignHCenter);

        painter.card(card, {.tone = tone == Tone::Good ? Tone::Plain : tone, .dashed = ahead, .hollow = ahead});
        painter.region(card, {phase.name, phase.detail, phase.term});
        QRectF rest = inset(card, 10, (card.height() - 44) / 2);
        QRectF title = cutTop(rest, 24, 0);
        if (phase.step)
            paintStepLink(painter, title, *phase.step);
        if (index == raw(Milestone::Verify) && life.pins.kind != Pins::Kind::Unloaded)
            cutRight(title,
                     paintFileLink(painter, {title.right(), title.center().y()}, Ui::tr("verifier"), FileTab::Verifier)
                         .width());
        cutLeft(title, painter.text(title, phase.name, Font::Title, ahead ? theme().muted : theme().text));
        painter.text(title, phase.aside, Font::Small, theme().muted);
        const bool fits = theme().widthOf(phase.detail, Font::Body) <= rest.width();
        painter.text(rest, phase.detail, fits ? Font::Body : Font::Small, ahead ? theme().muted : theme().text);
    }
}

void LifeView::addStatics(const ClassLife& life)
{
    if (life.statics.fields.empty())
        return;
    facts_.add(
        20,
        [](Painter& painter, QRectF row) {
            const StaticCells cells = cellsOf(row);
            painter.text(cells.name, Ui::tr("Static fields"), Font::Strong);
            painter.text(cells.prepared, Ui::tr("prepared"), Font::Caption, painter.theme.muted, Qt::AlignHCenter);
            painter.text(cells.value, Ui::tr("now"), Font::Caption, painter.theme.muted, Qt::AlignHCenter);
            painter.region(row, term("statics"));
        },
        4);
    for (const StaticView& field : life.statics.fields)
        facts_.add(staticHeight, [this, &field](Painter& painter, QRectF row) { paintStatic(painter, row, field); }, 4);
    if (life.statics.count > life.statics.fields.size())
        facts_.addText(theme(), Ui::tr("%n more", nullptr, int(life.statics.count - life.statics.fields.size())));
    if (std::ranges::any_of(life.statics.fields, &StaticView::constant))
        facts_.addText(theme(), Ui::tr("A constant has its value before <clinit> runs. javac copies it to where it is "
                                       "read, so reading it does not even load the class."));
}

void LifeView::paintStatic(Painter& painter, QRectF row, const StaticView& field) const
{
    const StaticCells cells = cellsOf(row);
    const auto paintValue = [&](const QRectF& box, const ValueView& value, Tone tone) {
        const QString text = qt(textOf(value));
        painter.card(box, {.tone = tone,
                           .dashed = !value.isSet(),
                           .selected = value.object.id != ObjectId::None && selection().is(value.object.id),
                           .radius = 6});
        const bool fits = theme().widthOf(text, Font::CodeStrong) <= box.width() - 10;
        painter.text(inset(box, 5, 0), text, fits ? Font::CodeStrong : Font::CodeSmall, {}, Qt::AlignHCenter);
        painter.region(box, {qt(field.type + ' ' + field.name), text, "statics"});
        if (value.object.id != ObjectId::None)
            painter.region(box, {}, [this, id = value.object.id] { context().select(id); });
    };
    painter.text(cells.name, qt(field.name), Font::Code);
    painter.region(cells.name, {qt(field.type + ' ' + field.name), {}, "statics"});
    paintValue(cells.prepared, field.prepared, field.constant ? Tone::Class : Tone::Plain);
    if (field.constant) {
        painter.text(cells.value, Ui::tr("constant"), Font::Small, theme()[Tone::Class].ink, Qt::AlignHCenter);
        return;
    }
    const bool written = wasWritten(snapshot(), field);
    const bool moved = written || field.value != field.prepared;
    const Tone tone = written ? Tone::Changed : moved ? Tone::Class : Tone::Plain;
    const qreal y = row.center().y();
    if (moved)
        painter.arrow(QPointF(cells.prepared.right() + 2, y), QPointF(cells.value.left() - 2, y), theme()[tone].stroke);
    const qreal behind = written ? (1 - eased(progress())) * (cells.value.left() - cells.prepared.left()) : 0;
    paintValue(cells.value.translated(-behind, 0), field.value, tone);
}

void LifeView::addPassiveUses(const ClassLife& life)
{
    if (life.passiveUses.empty())
        return;
    facts_.addHeading(Ui::tr("Uses that did not initialize it"), term("passive-use"));
    for (const PassiveUse& use : life.passiveUses) {
        const QString why = explain(use);
        const qreal height = 30 + heightOf(theme(), why, Font::Small, facts_.width() - 20);
        facts_.add(
            height,
            [this, &use, why](Painter& painter, QRectF box) {
                painter.card(box, {classes().isNew(use.cause.step) ? Tone::Changed : Tone::Plain});
                painter.region(box, {describe(use.cause), why, "passive-use"});
                QRectF rest = inset(box, 10, 4);
                QRectF title = cutTop(rest, 22, 0);
                paintStepLink(painter, title, use.cause.step);
                painter.text(title, qt(use.cause.action) + " :" + qt(use.cause.place).section(':', 1),
                             Font::CodeStrong);
                painter.paragraph(rest, why, Font::Small);
            },
            5);
    }
}

void LifeView::addPins(const Pins& pins)
{
    const bool isHeld = pins.kind != Pins::Kind::Nothing && pins.kind != Pins::Kind::Unloaded;
    facts_.addHeading(isHeld ? Ui::tr("What pins it") : Ui::tr("Nothing pins it"), term("unloading"));
    for (const Lifeline& lifeline : pins.lifelines)
        addLifeline(lifeline);
    facts_.addText(theme(), explain(pins));
}

void LifeView::addLifeline(const Lifeline& lifeline)
{
    facts_.add(
        linkHeight,
        [&lifeline](Painter& painter, QRectF box) {
            paintLabelled(painter, box, kindOf(lifeline.root), detailOf(lifeline), {Tone::Class});
        },
        0);
    for (const Lifeline::Link& link : lifeline.links) {
        facts_.add(
            arrowRoom + 30,
            [this, &link](Painter& painter, QRectF box) {
                const QRectF gap = cutTop(box, arrowRoom, 0);
                const QPointF top(gap.left() + 40, gap.top());
                painter.arrow(top, top + QPointF(0, arrowRoom - 1), theme().text, link.skipped > 0);
                painter.text(gap.adjusted(52, 0, 0, 0), (link.skipped > 0 ? "… " : "") + qt(link.via), Font::CodeSmall,
                             theme().muted);
                painter.card(box, {.tone = Tone::Primary, .selected = selection().is(link.object.id)});
                painter.text(inset(box, 10, 0), qt(nameOf(link.object)), Font::CodeStrong);
                painter.region(box, term("object"), [this, id = link.object.id] { context().select(id); });
            },
            &link == &lifeline.links.back() ? Theme::gap : 0);
    }
}

} // namespace glass
