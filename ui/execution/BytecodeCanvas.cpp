#include "ui/execution/BytecodeCanvas.h"

#include "ui/execution/BreakpointCanvas.h"
#include "ui/execution/Family.h"
#include "ui/kit/Stops.h"

namespace glass {
namespace {

constexpr qreal markerWidth = 45;
constexpr qreal spacing = 10;

bool isSwitch(const InstructionView& instruction)
{
    return familyOf(instruction.general) == Family::Switch;
}

} // namespace

Canvas::Header BytecodeCanvas::header() const
{
    return {Ui::tr("Bytecode"), {}, term("bytecode")};
}

void BytecodeCanvas::paintHeader(Painter& painter, const QRectF& box)
{
    const size_t count = context().query().breakpoints.size();
    QRectF rest = box;
    paintHeaderButton(painter, rest, count == 0 ? Ui::tr("Breakpoints") : Ui::tr("Breakpoints: %1").arg(count),
                      count == 0 ? Tone::Plain : Tone::Danger, [this] { toggleBreakpointList(context()); });
    const QString method = qt(nameOf(view().code.method));
    painter.text(rest, theme().widthOf(method, Font::Caption) <= rest.width() ? method : qt(view().code.method.name),
                 Font::Caption);
}

std::optional<size_t> BytecodeCanvas::rowOf(u32 pc) const
{
    const auto& instructions = view().code.instructions;
    const auto found = std::ranges::lower_bound(instructions, pc, {}, &InstructionView::pc);
    if (found == instructions.end() || found->pc != pc)
        return std::nullopt;
    return found - instructions.begin();
}

QRectF BytecodeCanvas::rowBox(size_t row) const
{
    return {4, static_cast<qreal>(row) * Theme::rowHeight, width_ - 12, Theme::rowHeight};
}

std::optional<size_t> BytecodeCanvas::rowThatRan() const
{
    const auto& step = snapshot().step;
    const FrameView* frame = view().frame();
    if (!step || step->start.thread != view().thread.id || step->start.frame.depth != frame->depth ||
        step->start.frame.method.id != frame->method.id || step->outcome == StepView::Outcome::Returned)
        return std::nullopt;
    return rowOf(step->start.frame.pc);
}

std::optional<QRectF> BytecodeCanvas::boxOf(const Spot& place) const
{
    if (place.kind != Spot::Kind::Instruction || !view().frame() || view().frame()->depth != place.depth)
        return std::nullopt;
    const std::optional<size_t> row = rowOf(place.index);
    return row ? std::optional(rowBox(*row).adjusted(pcRight_, 0, 0, 0)) : std::nullopt;
}

Canvas::Layout BytecodeCanvas::layOut(QSizeF viewport)
{
    const CodeView& code = view().code;
    width_ = viewport.width();
    if (code.instructions.empty())
        return {};
    const qreal digit = theme().widthOf("0", Font::CodeSmall);
    pcRight_ = markerWidth +
               digit * static_cast<qreal>(std::max<size_t>(2, std::to_string(code.instructions.back().pc).size()));
    subjectLeft_ = std::min(pcRight_ + spacing + theme().widthOf("invokestatic #10 ", Font::CodeSmall), width_ * 0.6);
    const size_t rows = code.instructions.size() + (code.handlers.empty() ? 0 : code.handlers.size() + 1);
    const std::optional<size_t> current = rowOf(view().frame()->pc);
    return {{width_, rowBox(rows).top() + Theme::gap}, current ? rowBox(*current) : QRectF()};
}

// A member gives up its parameters and then its class before its own name is cut.
QString BytecodeCanvas::subjectOf(const InstructionView& instruction, qreal room) const
{
    if (isSwitch(instruction))
        return qt(instruction.operands);
    if (!instruction.targets.empty()) {
        const std::optional<size_t> target = rowOf(instruction.targets.front());
        const u32 line = target ? view().code.instructions[*target].line : 0;
        return line == 0 ? QString() : Ui::tr("to line %1").arg(line);
    }
    QString subject = qt(instruction.subject);
    const Family family = familyOf(instruction.general);
    const auto fits = [&] { return theme().widthOf(subject, Font::Small) <= room; };
    if (family >= Family::GetField && family <= Family::InvokeDynamic) {
        if (!fits())
            subject = subject.section('(', 0, 0);
        if (!fits())
            subject = subject.section('.', -1);
    }
    return subject;
}

void BytecodeCanvas::paintInstruction(Painter& painter, size_t row) const
{
    const auto& instructions = view().code.instructions;
    const InstructionView& instruction = instructions[row];
    const FrameView& frame = *view().frame();
    const QRectF box = rowBox(row);
    const bool current = instruction.pc == frame.pc;
    const bool ran = !current && rowThatRan() == row;
    const Swatch& accent = theme()[Tone::Changed];

    if (row > 0 && instructions[row - 1].line != instruction.line)
        painter.line({pcRight_ + spacing, box.top()}, box.topRight() - QPointF(6, 0),
                     mix(theme().panel, theme().sunken, 0.8));
    if (current || ran)
        painter.fill(box, current ? accent.fill : mix(theme().panel, theme().sunken, 0.7), 6);

    constexpr qsizetype longestDetails = 400;
    const QString details = qt(isSwitch(instruction) ? instruction.operands : instruction.subject);
    Tip tip = explainOpcode(instruction.opcode == Opcode::wide ? instruction.general : instruction.opcode);
    if (instruction.constant != 0 || isSwitch(instruction))
        tip.text = details.left(longestDetails) + '\n' + tip.text;

    QRectF rest = box.adjusted(0, 0, -4, 0);
    const QRectF number = cutLeft(rest, pcRight_ - box.left(), spacing);
    cutLeft(rest, painter.text(rest, qt(instruction.mnemonic), current || ran ? Font::CodeStrong : Font::Code), 7);
    if (!isSwitch(instruction))
        cutLeft(rest, painter.text(rest, qt(instruction.operands), Font::CodeSmall, theme().syntax.number), 7);
    if (theme().widthOf(subjectOf(instruction, box.width()), Font::Small) <= rest.right() - subjectLeft_)
        rest.setLeft(std::max(rest.left(), subjectLeft_));
    painter.text(rest, subjectOf(instruction, rest.width()), Font::Small, theme().muted);
    painter.region(box, tip);
    const MethodLabel& method = frame.method;
    paintStopNumber(painter, context(), number, box, instruction.pc, current ? accent.ink : theme().muted,
                    AtInstruction{method.className, method.name, method.parameters, instruction.pc});

    if (current) {
        painter.region(painter.badge({box.left() + 2, box.center().y()}, "PC", Tone::Changed), term("pc"));
    } else if (ran) {
        const QPointF tick(box.left() + 21, box.center().y() + 4);
        painter.line(tick + QPointF(-4, -4), tick, accent.ink);
        painter.line(tick, tick + QPointF(7, -9), accent.ink);
        painter.region({box.topLeft(), QSizeF(markerWidth, box.height())},
                       {{}, Ui::tr("This instruction has just run.")});
    }
}

void BytecodeCanvas::paintJump(Painter& painter, size_t from, size_t to, const QColor& colour, bool dashed) const
{
    const qreal x = rowBox(from).left() + 8;
    const qreal fromY = rowBox(from).center().y();
    const qreal toY = rowBox(to).center().y();
    const qreal clearOfBadge = toY > fromY ? 11 : -11;
    if (dashed)
        painter.arrow(roundedPath({{x, fromY + clearOfBadge}, {x, toY}, {x + 24, toY}}), colour, true);
    else
        painter.arrow(roundedPath({{x + 6, fromY}, {x, fromY}, {x, toY - clearOfBadge}}), colour);
}

void BytecodeCanvas::paintHandlers(Painter& painter) const
{
    const CodeView& code = view().code;
    size_t row = code.instructions.size();
    const QRectF title = inset(rowBox(row), Theme::gap, 0).translated(0, 2);
    painter.text(title, Ui::tr("Exception table"), Font::Caption, theme().muted);
    painter.region(title, term("exception-table"));
    for (const HandlerView& handler : code.handlers) {
        const bool guards = view().frame()->pc >= handler.start && view().frame()->pc < handler.end;
        QRectF box = inset(rowBox(++row), Theme::gap, 0);
        painter.region(box, term("exception-table"));
        cutLeft(box, painter.text(box, rangeText(handler), Font::CodeSmall, guards ? theme().text : theme().muted));
        painter.text(box, catchText(handler), guards ? Font::Caption : Font::Small,
                     guards ? theme()[Tone::Danger].ink : theme().muted);
    }
}

void BytecodeCanvas::paint(Painter& painter, QSizeF viewport)
{
    const auto& instructions = view().code.instructions;
    if (instructions.empty()) {
        if (view().frame())
            painter.text({{}, viewport}, Ui::tr("A native method has no bytecode."), Font::Body, theme().muted,
                         Qt::AlignHCenter);
        return;
    }
    for (size_t row = 0; row < instructions.size(); ++row)
        if (painter.shows(rowBox(row)))
            paintInstruction(painter, row);
    if (!view().code.handlers.empty())
        paintHandlers(painter);

    // The jump that brought the pc here, or else the one that it may take next.
    const std::optional<size_t> current = rowOf(view().frame()->pc);
    const std::optional<size_t> ran = rowThatRan();
    if (!current)
        return;
    const std::vector<u16>& targets = instructions[*current].targets;
    if (ran && *current != *ran && *current != *ran + 1)
        paintJump(painter, *ran, *current, theme()[snapshot().step->exception ? Tone::Danger : Tone::Changed].stroke,
                  false);
    else if (const auto target = targets.size() == 1 ? rowOf(targets[0]) : std::nullopt; target && target != current)
        paintJump(painter, *current, *target, theme().muted, true);
}

} // namespace glass
