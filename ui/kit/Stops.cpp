#include "ui/kit/Stops.h"

namespace glass {
namespace {

QString words(const AtLine& at)
{
    return Ui::tr("line %1 of %2").arg(QString::number(at.line), qt(at.file).section('/', -1));
}

QString words(const AtInstruction& at)
{
    return Ui::tr("pc %1 of %2").arg(QString::number(at.pc), qt(simpleName(at.className) + '.' + at.method));
}

QString words(const OnFieldWrite& on)
{
    const std::string type = simpleName(on.className);
    const std::string holder = on.object == ObjectId::None ? type : objectName(type, on.object);
    return Ui::tr("a write to %1").arg(qt(holder.empty() ? on.field : holder + '.' + on.field));
}

QString words(const OnAllocation& on)
{
    return on.className.empty() ? Ui::tr("any allocation")
                                : Ui::tr("an allocation of %1").arg(qt(simpleName(on.className)));
}

QString words(const OnClassPhase& on)
{
    const QString phases[] = {Ui::tr("the loading of %1"),        Ui::tr("the verification of %1"),
                              Ui::tr("the preparation of %1"),    Ui::tr("a resolution in %1"),
                              Ui::tr("the initialization of %1"), Ui::tr("the unloading of %1")};
    return phases[raw(on.phase)].arg(on.className.empty() ? Ui::tr("any class") : qt(simpleName(on.className)));
}

QString words(const OnException& on)
{
    return on.className.empty() ? Ui::tr("any exception") : Ui::tr("a throw of %1").arg(qt(simpleName(on.className)));
}

QString words(const OnObjectFate& on)
{
    return Ui::tr("a move or the death of object %1").arg(qt(objectName("", on.object)));
}

Choice runChoice(Context& context, const Trigger& cursor, Direction direction)
{
    const bool forwards = direction == Direction::Forward;
    const Move move{forwards ? Move::Kind::Run : Move::Kind::Jump, [=](Timeline& timeline, Findings& findings) {
                        if (!timeline.runTo(cursor, direction) && (!forwards || timeline.standing().hasEnded()))
                            findings.remark =
                                forwards ? Ui::tr("It did not get there") : Ui::tr("It has not been there");
                    }};
    return {forwards ? Ui::tr("Run to here") : Ui::tr("Run back to here"), [&context, move] { context.perform(move); }};
}

void toggle(ViewQuery& query, const Trigger& trigger)
{
    if (std::erase_if(query.breakpoints, [&](const Breakpoint& each) { return each.trigger == trigger; }) == 0)
        query.breakpoints.push_back({trigger});
}

} // namespace

const Breakpoint* findBreakpoint(const Context& context, const Trigger& trigger)
{
    const std::vector<Breakpoint>& all = context.query().breakpoints;
    const auto found = std::ranges::find(all, trigger, &Breakpoint::trigger);
    return found == all.end() ? nullptr : &*found;
}

void toggleBreakpoint(Context& context, const Trigger& trigger)
{
    ViewQuery query = context.query();
    toggle(query, trigger);
    context.ask(query);
}

QString describe(const Trigger& trigger)
{
    return std::visit([](const auto& each) { return words(each); }, trigger);
}

void paintStopNumber(Painter& painter, Context& context, const QRectF& box, const QRectF& row, u32 number,
                     const QColor& colour, const Trigger& trigger)
{
    const Theme& theme = painter.theme;
    const Swatch& swatch = theme[Tone::Danger];
    const Breakpoint* breakpoint = findBreakpoint(context, trigger);
    const bool solid = breakpoint && breakpoint->enabled;
    const QString text = QString::number(number);
    const QRectF target = box.adjusted(0, 0, 8, 0);
    if (breakpoint || painter.hovers(target)) {
        const qreal left = box.right() - std::max(theme.widthOf(text, Font::CodeSmall), 12.0) - 3;
        const qreal y = box.center().y();
        painter.raw.setPen(
            QPen(breakpoint ? swatch.stroke : swatch.fill, Theme::stroke, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.raw.setBrush(solid ? swatch.stroke : swatch.fill);
        painter.raw.drawPolygon(QPolygonF{
            {left, y - 8}, {box.right() + 1, y - 8}, {box.right() + 6, y}, {box.right() + 1, y + 8}, {left, y + 8}});
    }
    painter.text(box, text, Font::CodeSmall, solid ? swatch.onStroke : colour, Qt::AlignRight);

    const QString action = breakpoint ? Ui::tr("Remove the breakpoint") : Ui::tr("Set a breakpoint");
    const auto act = [&context, trigger] { toggleBreakpoint(context, trigger); };
    painter.region(target, {describe(trigger), action}, act);
    painter.menu(row, [&context, trigger, action, act] {
        return std::vector<Choice>{runChoice(context, trigger, Direction::Forward),
                                   runChoice(context, trigger, Direction::Backward),
                                   {action, act}};
    });
}

Choice stopChoice(Context& context, const Trigger& trigger)
{
    const QString text = findBreakpoint(context, trigger) ? Ui::tr("Do not stop at %1") : Ui::tr("Stop at %1");
    return {text.arg(describe(trigger)), [&context, trigger] {
                ViewQuery query = context.query();
                toggle(query, trigger);
                query.listsBreakpoints = true;
                context.ask(query);
            }};
}

std::vector<Choice> objectChoices(Context& context, ObjectId object, const std::string& className)
{
    const Move birth{Move::Kind::Jump, [object](Timeline& timeline, Findings& findings) {
                         if (!timeline.goToBirth(object))
                             findings.remark = Ui::tr("It is older than the program");
                     }};
    const auto goToBirth = [&context, birth, object] {
        context.perform(birth);
        if (!context.selection().is(object))
            context.select(object);
    };
    return {{Ui::tr("Go to the birth of %1").arg(qt(objectName(simpleName(className), object))), goToBirth},
            stopChoice(context, OnObjectFate{object})};
}

std::vector<Choice> classChoices(Context& context, const std::string& className)
{
    std::vector<Choice> choices = {stopChoice(context, OnAllocation{className})};
    if (!className.ends_with(']'))
        for (const ClassPhase phase : {ClassPhase::Load, ClassPhase::Initialize})
            choices.push_back(stopChoice(context, OnClassPhase{className, phase}));
    return choices;
}

} // namespace glass
