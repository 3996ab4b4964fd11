#include "ui/execution/BreakpointCanvas.h"

#include "ui/kit/Stops.h"

#include <QInputDialog>

namespace glass {
namespace {

constexpr qreal rowHeight = 28;

using Count = Breakpoint::Count;

QString countText(const Breakpoint& breakpoint)
{
    if (breakpoint.stopsAtEveryHit())
        return {};
    const QString rules[] = {Ui::tr("from hit %1"), Ui::tr("only hit %1"), Ui::tr("every %1 hits")};
    return rules[raw(breakpoint.count)].arg(formatCount(breakpoint.n));
}

} // namespace

void toggleBreakpointList(Context& context)
{
    ViewQuery query = context.query();
    query.listsBreakpoints = !query.listsBreakpoints;
    context.ask(query);
}

qreal BreakpointCanvas::wantedHeight() const
{
    const auto rows = static_cast<qreal>(std::max<size_t>(context().query().breakpoints.size(), 2));
    return context().query().listsBreakpoints ? Theme::headerHeight + rows * rowHeight + Theme::gap : 0;
}

Canvas::Header BreakpointCanvas::header() const
{
    return {Ui::tr("Breakpoints"), {}, {{}, Ui::tr("Running stops at each of these, forwards and backwards.")}};
}

void BreakpointCanvas::paintHeader(Painter& painter, const QRectF& box)
{
    QRectF rest = box;
    paintHeaderButton(painter, rest, Ui::tr("Close"), Tone::Plain, [this] { toggleBreakpointList(context()); });
    paintHeaderButton(painter, rest, Ui::tr("Add…"), Tone::Primary, [this] { offerKinds(); });
}

void BreakpointCanvas::addByName(const QString& question, const std::function<Trigger(const QString&)>& make)
{
    bool accepted = false;
    const QString name =
        QInputDialog::getText(this, Ui::tr("Add a breakpoint"), question, QLineEdit::Normal, {}, &accepted);
    if (accepted && !findBreakpoint(context(), make(name.trimmed())))
        toggleBreakpoint(context(), make(name.trimmed()));
}

void BreakpointCanvas::offerKinds()
{
    const auto asking = [this](const QString& text, const QString& question,
                               std::function<Trigger(const QString&)> make) {
        return Choice{text, [this, question, make] { addByName(question, make); }};
    };
    const QString whichClass = Ui::tr("The name of the class, or nothing for any:");
    std::vector<Choice> phases;
    for (const ClassPhase phase : {ClassPhase::Load, ClassPhase::Verify, ClassPhase::Prepare, ClassPhase::Resolve,
                                   ClassPhase::Initialize, ClassPhase::Unload})
        phases.push_back(asking(Ui::tr("Stop at %1").arg(describe(OnClassPhase{"…", phase})), whichClass,
                                [phase](const QString& name) { return OnClassPhase{name.toStdString(), phase}; }));
    const auto field = [](const QString& name) {
        return OnFieldWrite{name.section('.', 0, -2).toStdString(), name.section('.', -1).toStdString()};
    };
    offer({{asking(Ui::tr("Stop at %1").arg(describe(OnException{"…"})), whichClass,
                   [](const QString& name) { return OnException{name.toStdString()}; }),
            asking(Ui::tr("Stop at %1").arg(describe(OnAllocation{"…"})), whichClass,
                   [](const QString& name) { return OnAllocation{name.toStdString()}; }),
            asking(Ui::tr("Stop at %1").arg(describe(OnFieldWrite{"", "…"})),
                   Ui::tr("The field, as age or Student.age:"), field)},
           phases},
          QCursor::pos());
}

void BreakpointCanvas::change(size_t index, const std::function<void(Breakpoint&)>& edit) const
{
    ViewQuery query = context().query();
    if (index < query.breakpoints.size())
        edit(query.breakpoints[index]);
    context().ask(query);
}

std::vector<Choice> BreakpointCanvas::countChoices(size_t index)
{
    const auto setRule = [this, index](Count count, u64 n) {
        change(index, [=](Breakpoint& breakpoint) {
            breakpoint.count = count;
            breakpoint.n = n;
        });
    };
    const auto asking = [this, setRule](const QString& text, Count count) {
        return Choice{text, [=, this] {
                          bool accepted = false;
                          const int n = QInputDialog::getInt(this, text, "N", 2, 1, INT_MAX, 1, &accepted);
                          if (accepted)
                              setRule(count, static_cast<u64>(n));
                      }};
    };
    return {{Ui::tr("Stop at every hit"), [setRule] { setRule(Count::From, 1); }},
            asking(Ui::tr("Stop from hit N on…"), Count::From),
            asking(Ui::tr("Stop only at hit N…"), Count::Exactly),
            asking(Ui::tr("Stop every N hits…"), Count::Every)};
}

Canvas::Layout BreakpointCanvas::layOut(QSizeF viewport)
{
    const auto top = [](size_t row) { return static_cast<qreal>(row) * rowHeight; };
    const std::optional<size_t> hit = snapshot().findings.breakpoint;
    return {{viewport.width(), top(context().query().breakpoints.size())},
            hit ? QRectF(0, top(*hit), 1, rowHeight) : QRectF()};
}

// Counting replays the run so far, which a long run does only on request.
void BreakpointCanvas::paintHits(Painter& painter, size_t index, QRectF& rest)
{
    if (snapshot().query.breakpoints != context().query().breakpoints || index >= snapshot().hits.size())
        return;
    const std::optional<u64> hits = snapshot().hits[index];
    const QString text = !hits        ? Ui::tr("Count")
                         : *hits == 1 ? Ui::tr("1 hit")
                                      : Ui::tr("%1 hits").arg(formatCount(*hits));
    const QRectF badge = painter.badge({rest.right(), rest.center().y()}, text, hits ? Tone::Plain : Tone::Primary,
                                       Qt::AlignRight, false);
    cutRight(rest, badge.width());
    if (!hits)
        painter.region(badge, {{}, Ui::tr("Replay the run up to here, and count the hits.")}, [this] {
            context().perform({Move::Kind::Jump, [](Timeline& timeline, Findings&) { timeline.hitCounts(~Step{0}); }});
        });
}

void BreakpointCanvas::paintRow(Painter& painter, size_t index, QRectF box)
{
    const Breakpoint& breakpoint = context().query().breakpoints[index];
    if (snapshot().findings.breakpoint == index && snapshot().query.breakpoints == context().query().breakpoints)
        painter.card(inset(box, 0, 1), {.tone = Tone::Changed, .radius = 6});
    painter.region(box, {describe(breakpoint.trigger), Ui::tr("Click to choose which hits stop.")},
                   [this, index] { offer({countChoices(index)}, QCursor::pos()); });
    painter.menu(box, [this, index] { return countChoices(index); });

    const QRectF lamp = cutLeft(box, 28, 0);
    painter.dot(lamp.center(), 7, theme()[Tone::Danger].stroke);
    if (!breakpoint.enabled)
        painter.dot(lamp.center(), 5, theme().panel);
    painter.region(lamp, {breakpoint.enabled ? Ui::tr("Turn off") : Ui::tr("Turn on")},
                   [this, index] { change(index, [](Breakpoint& each) { each.enabled = !each.enabled; }); });

    const QRectF remove = cutRight(box, 26, 0);
    for (const qreal slant : {-4.0, 4.0})
        painter.line(remove.center() - QPointF(4, slant), remove.center() + QPointF(4, slant),
                     painter.hovers(remove) ? theme()[Tone::Danger].stroke : theme().muted);
    painter.region(remove, {Ui::tr("Remove the breakpoint")},
                   [this, trigger = breakpoint.trigger] { toggleBreakpoint(context(), trigger); });

    paintHits(painter, index, box);
    cutRight(box, painter.text(box, countText(breakpoint), Font::Small, theme().muted, Qt::AlignRight));
    painter.text(box, describe(breakpoint.trigger), Font::Body, breakpoint.enabled ? theme().text : theme().muted);
}

void BreakpointCanvas::paint(Painter& painter, QSizeF viewport)
{
    const size_t count = context().query().breakpoints.size();
    if (count == 0)
        painter.paragraph(inset({{}, viewport}, Theme::padding, 2),
                          Ui::tr("Click a line number or a pc, or right-click a field, an object or a class."),
                          Font::Body, theme().muted);
    for (size_t index = 0; index < count; ++index)
        paintRow(painter, index, {4, static_cast<qreal>(index) * rowHeight, viewport.width() - 12, rowHeight});
}

} // namespace glass
