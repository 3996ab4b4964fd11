#include "ui/explorer/VerifierViews.h"

#include "classfile/Descriptor.h"
#include "classfile/Disassembler.h"
#include "ui/explorer/ExplorerWords.h"

#include <QRegularExpression>

namespace glass {
namespace {

constexpr qreal codeHeight = Theme::rowHeight;

void paintVerdict(Painter& painter, QPointF centre, qreal radius, bool passed)
{
    const Swatch& swatch = painter.theme[passed ? Tone::Good : Tone::Danger];
    const qreal arm = radius * 0.36;
    painter.dot(centre, radius, swatch.stroke);
    const QPointF foot = centre + (passed ? QPointF(-arm / 3, arm) : QPointF(-arm, arm));
    painter.line(foot, centre + QPointF(passed ? 1.2 * arm : arm, passed ? -0.8 * arm : -arm), swatch.onStroke);
    painter.line(centre + (passed ? QPointF(-1.2 * arm, arm / 5) : QPointF(-arm, -arm)),
                 passed ? foot : centre + QPointF(arm, arm), swatch.onStroke);
}

QString withoutPackages(std::string_view java)
{
    static const QRegularExpression packages(R"(\b([a-z][a-z0-9_]*\.)+(?=[A-Z]))");
    return shown(java).remove(packages);
}

} // namespace

void StageStrip::paintContent(Painter& painter, QSizeF viewport)
{
    constexpr qreal arrow = 26;
    QRectF rest({}, viewport);
    for (const Stage stage : {Stage::Format, Stage::Metadata, Stage::Bytecode, Stage::References}) {
        const QRectF box = cutLeft(rest, (viewport.width() - 3 * arrow) / 4, arrow);
        paintStage(painter, stage, box);
        if (stage != Stage::References)
            painter.arrow({box.right() + 4, box.center().y()}, {rest.left() - 3, box.center().y()}, theme().muted);
    }
}

void StageStrip::paintStage(Painter& painter, Stage stage, const QRectF& box)
{
    Audit& audit = explorer_.audit();
    const Finding* failure = audit.failure(stage);
    const bool isReached = structure().file() ? audit.failedStage().value_or(stage) >= stage : stage == Stage::Format;
    const bool isCurrent = stage == explorer_.stage();
    const Tone tone = failure ? Tone::Danger : isCurrent ? Tone::Primary : isReached ? Tone::Plain : Tone::Library;
    painter.card(box, {.tone = tone, .dashed = !isReached, .radius = Theme::radius + 2});
    if (isCurrent)
        painter.fill({box.left() + 12, box.bottom() - 5, box.width() - 24, 5}, theme()[tone].stroke);
    QRectF rest = inset(box, Theme::padding, 6);
    const QPointF centre = cutLeft(rest, 28, 10).center();
    if (isReached)
        paintVerdict(painter, centre, 14, !failure);
    else
        painter.line(centre - QPointF(6, 0), centre + QPointF(6, 0), theme().muted);
    painter.text(cutTop(rest, rest.height() * 0.54, 0), QString("%1  %2").arg(raw(stage) + 1).arg(titleOf(stage)),
                 Font::Title, isReached ? theme().text : theme().muted);
    const QString outcome = failure     ? qt(failure->refusal->error)
                            : isReached ? countOf(stage, int(audit.findings(stage).size()))
                                        : Ui::tr("not reached");
    painter.text(rest, outcome, Font::Small, failure ? theme()[tone].ink : theme().muted);
    painter.region(box, {titleOf(stage), explain(stage), "verification"},
                   audit.findings(stage).empty() ? nullptr : act([=, this] { explorer_.showStage(stage); }));
}

Canvas::Header FindingList::header() const
{
    const Stage stage = explorer_.stage();
    return {stage == Stage::Bytecode ? Ui::tr("Methods") : titleOf(stage), {}, {titleOf(stage), explain(stage)}};
}

qsizetype FindingList::current() const
{
    if (explorer_.stage() == Stage::Bytecode)
        return explorer_.method() - findings().data();
    const auto found = std::ranges::find_if(findings(), [&](const Finding& each) {
        return explorer_.selected() != 0 && (each.refusal ? each.refusal->offset : each.offset) == explorer_.cursor();
    });
    const Finding* failure = explorer_.audit().failure(explorer_.stage());
    return found != findings().end() ? found - findings().begin() : failure ? failure - findings().data() : -1;
}

Canvas::Layout FindingList::layOut(QSizeF viewport)
{
    const qreal top = qreal(std::max<qsizetype>(0, current())) * rowHeight();
    return {{viewport.width(), qreal(findings().size()) * rowHeight()}, reveal({0, top, 1, rowHeight()})};
}

void FindingList::choose(const Finding& finding)
{
    explorer_.selectByte(finding.refusal ? finding.refusal->offset : finding.offset);
    if (const Item& item = structure()[explorer_.selected()]; item.form == Form::Tag && !finding.method)
        explorer_.select(item.parent);
}

void FindingList::press(int key)
{
    choose(findings()[size_t(std::clamp<qsizetype>(current() + rowsMovedBy(key), 0, std::ssize(findings()) - 1))]);
}

void FindingList::paintContent(Painter& painter, QSizeF viewport)
{
    const qsizetype chosen = current();
    paintRows(painter, findings().size(), rowHeight(), viewport.width(), [&](size_t position, QRectF row) {
        const Finding& finding = findings()[position];
        paintRowBackground(painter, row, qsizetype(position) == chosen, finding.refusal ? Tone::Danger : Tone::Primary);
        painter.region(row, {{}, shown(finding.subject)}, act([this, finding] { choose(finding); }));
        row = inset(row, 6, 0);
        paintVerdict(painter, cutLeft(row, 18).center(), 9, !finding.refusal);
        if (finding.method) {
            cutLeft(row, painter.text(row, shown(printable(finding.method->name)), Font::Code), 2);
            const std::string parameters = '(' + printable(prettyParameters(finding.method->descriptor)) + ')';
            painter.text(row, withoutPackages(parameters), Font::CodeSmall, theme().muted);
            return;
        }
        if (finding.refusal) {
            const QPointF corner(row.right(), row.center().y());
            cutRight(row, painter.badge(corner, qt(finding.refusal->error), Tone::Danger, Qt::AlignRight).width());
        }
        if (explorer_.stage() == Stage::References) {
            painter.text(cutLeft(row, 56), describe(finding.check), Font::Small, theme().muted);
            painter.text(row, withoutPackages(finding.subject), Font::CodeSmall);
            return;
        }
        row = inset(row, 0, 4);
        painter.text(cutTop(row, 22, 0), describe(finding.check), Font::Strong);
        painter.text(row, withoutPackages(finding.subject), Font::CodeSmall, theme().muted);
    });
}

Canvas::Header TypedCode::header() const
{
    return {Ui::tr("Bytecode"), shown(printable(explorer_.method()->method->name)), term("bytecode")};
}

void TypedCode::paintHeader(Painter& painter, const QRectF& row)
{
    if (const QString hint = Ui::tr("stack afterwards"); theme().widthOf(hint, Font::Small) <= row.width())
        painter.text(row, hint, Font::Small, theme().muted, Qt::AlignRight);
}

Canvas::Layout TypedCode::layOut(QSizeF viewport)
{
    return {{viewport.width(), (code().end - first()) * codeHeight},
            reveal({0, (explorer_.instruction() - first()) * codeHeight, 1, codeHeight})};
}

void TypedCode::press(int key)
{
    explorer_.select(ItemId(std::clamp<i64>(i64{explorer_.instruction()} + rowsMovedBy(key), first(), code().end - 1)));
}

void TypedCode::paintContent(Painter& painter, QSizeF viewport)
{
    paintRows(painter, code().end - first(), codeHeight, viewport.width(),
              [&](size_t position, QRectF row) { paintInstruction(painter, first() + ItemId(position), row); });
}

void TypedCode::paintInstruction(Painter& painter, ItemId id, QRectF row)
{
    const MethodAudit& watched = explorer_.watched();
    const u32 pc = structure()[id].offset - code().offset;
    const bool fails = watched.faultPc == pc;
    const auto step = watched.log.steps.find(pc);
    const bool isPassed = step != watched.log.steps.end() && step->second.after;
    paintRowBackground(painter, row, id == explorer_.instruction(), fails ? Tone::Danger : Tone::Primary);
    painter.region(row, {{}, shown(structure().meaning(id))}, act([=, this] { explorer_.select(id); }));
    row = inset(row, 5, 0);
    const QRectF mark = cutLeft(row, 16, 2);
    if (watched.log.declared.contains(pc)) {
        painter.fill({mark.left() + 1, mark.center().y() - 6, 12, 12}, theme()[Tone::Class].stroke, 3);
        painter.region(mark, term("stack-map"));
    }
    const qreal digits = theme().widthOf(QString::number(code().length), Font::Code);
    painter.text(cutLeft(row, digits), QString::number(pc), Font::Code, theme().muted, Qt::AlignRight);
    const QString text = shown(structure().value(id));
    cutLeft(row, painter.text(row, text, fails ? Font::CodeStrong : Font::Code,
                              isPassed || fails ? theme().text : theme().muted));
    if (fails)
        return paintVerdict(painter, cutRight(row, 18).center(), 9, false);
    if (!isPassed)
        return;
    // From the top of the stack, for as long as there is room.
    const std::vector<VerificationType>& stack = step->second.after->stack;
    for (auto slot = stack.rbegin(); slot != stack.rend(); ++slot) {
        if (slot->kind() == VerificationType::Kind::SecondHalf)
            continue;
        const QString name = nameOf(*slot, watched.types);
        if (theme().widthOf(name, Font::Caption) + 28 > row.width())
            return void(painter.text(row, "…", Font::Caption, theme().muted, Qt::AlignRight));
        cutRight(row,
                 painter.badge({row.right(), row.center().y()}, name, toneOf(*slot), Qt::AlignRight, false).width(), 3);
    }
}

} // namespace glass
