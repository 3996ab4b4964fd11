#include "ui/execution/StackCanvas.h"

#include "classfile/Descriptor.h"
#include "ui/execution/PoolCanvas.h"

namespace glass {
namespace {

constexpr qreal cellRadius = 6;
constexpr qreal portInset = 11; // from a cell's right edge to the dot at which its arrow starts

QPointF portOf(const SlotCell& cell)
{
    return {cell.box.right() - portInset, cell.box.center().y()};
}

// A frame with few slots has tall cells, and larger type in them.
bool isRoomy(const SlotCell& cell)
{
    return cell.box.height() / cell.slots >= 38;
}

Font valueFont(const SlotCell& cell, bool changed)
{
    return isRoomy(cell) || changed ? Font::CodeLarge : Font::Code;
}

// Named once, but no longer in scope. A slot without a name is the compiler's own, and is never stale.
bool isStale(const LocalView* local)
{
    return local && !local->inScope && !local->name.empty();
}

Tip tipOf(const LocalView& local)
{
    Tip tip{(qt(local.declaredType) + ' ' + labelOf(local)).trimmed(), {}, "locals"};
    if (local.value.state == ValueView::State::Unset)
        tip.text = Ui::tr("Nothing that the code may read has been stored in this slot.");
    else if (isStale(&local))
        tip.text = Ui::tr("Out of scope. The value stays in the slot until the slot is used again.");
    else if (local.name.empty())
        tip.text = Ui::tr("It has no name: the compiler uses it for itself, or the class was compiled without -g.");
    return tip;
}

ValuePlace placeOf(ThreadId thread, const FrameView& frame, const SlotCell& cell)
{
    if (cell.local)
        return LocalPlace{thread, frame.depth, cell.local->slot};
    return OperandPlace{thread, frame.depth, static_cast<u16>(cell.value - frame.stack.data())};
}

QString returnText(const FrameView& frame, const ThreadView& thread)
{
    if (const auto& address = frame.returnsTo)
        return address->method.native
                   ? qt(nameOf(address->method))
                   : Ui::tr("%1, pc %2").arg(qt(nameOf(address->method)), QString::number(address->pc));
    if (frame.depth > 0 || frame.method.name == "<clinit>")
        return Ui::tr("the VM, which made this call");
    return thread.id == ThreadId::Main ? Ui::tr("the launcher") : Ui::tr("the VM, which ends the thread");
}

} // namespace

Canvas::Header StackCanvas::header() const
{
    return {Ui::tr("Stack"), Ui::tr("thread %1").arg(qt(view().thread.name)), term("jvm-stack")};
}

void StackCanvas::paintHeader(Painter& painter, const QRectF& box)
{
    if (view().thread.depth > 1)
        painter.text(box, Ui::tr("%1 frames").arg(formatCount(view().thread.depth)), Font::Small, theme().muted,
                     Qt::AlignRight);
}

Canvas::Layout StackCanvas::layOut(QSizeF viewport)
{
    std::vector<Spot> places = changes().touched();
    std::erase_if(places, [](const Spot& place) { return place.kind != Spot::Kind::Local; });
    const u32 touchedSlot = places.empty() ? 0 : places.front().index;
    layout_ = layOutStack(view(), {viewport, snapshot().query.execution.scope, unfolded_, touchedSlot}, theme());
    const auto open = std::ranges::find(layout_.frames, FrameBox::Style::Open, &FrameBox::style);
    QRectF focus = open == layout_.frames.end() ? QRectF() : open->box;
    // Of a frame that is taller than the panel, show the variable that was touched.
    if (focus.height() > viewport.height()) {
        focus.setHeight(StackLayout::titleHeight);
        if (const auto local = places.empty() ? std::nullopt : boxOf(places.front()))
            focus = local->adjusted(0, 0, 0, 2 * Theme::rowHeight);
    }
    return {{viewport.width(), layout_.height}, focus};
}

std::optional<QRectF> StackCanvas::boxOf(const Spot& place) const
{
    for (const FrameBox& box : layout_.frames) {
        if (box.style > FrameBox::Style::Summary || box.frame->depth != place.depth)
            continue;
        if (place.kind == Spot::Kind::Frame)
            return QRectF(box.box.topLeft(), QSizeF(box.box.width(), StackLayout::titleHeight));
        if (const auto cell = std::ranges::find(box.cells, place, &SlotCell::place); cell != box.cells.end())
            return cell->box;
    }
    return std::nullopt;
}

// In a caller, a string reads by its text alone, and an operand that copies a variable leaves the arrow to that.
bool StackCanvas::hasArrow(const FrameBox& box, const SlotCell& cell) const
{
    if (!cell.value || !hasCard(*cell.value))
        return false;
    const auto isOriginal = [&](const SlotCell& other) {
        return other.local && other.value->object.id == cell.value->object.id;
    };
    return box.style == FrameBox::Style::Open ||
           (mayHaveArrow(*cell.value) && (cell.local || std::ranges::none_of(box.cells, isOriginal)));
}

std::vector<StackCanvas::Outlet> StackCanvas::outlets()
{
    const QPointF origin = toParent({}).topLeft();
    const QRectF visible = inset(window(), 0, 4).translated(-origin);
    std::vector<Outlet> outlets;
    for (const FrameBox& box : layout_.frames) {
        for (const SlotCell& cell : box.cells) {
            const QPointF port = portOf(cell);
            if (!visible.contains(port) || cell.exit() > visible.bottom() || !hasArrow(box, cell))
                continue;
            const QPolygonF lead{port, {port.x(), cell.exit()}, {box.box.right(), cell.exit()}};
            outlets.push_back({cell.place, cell.value->object.id, lead.translated(origin), isStale(cell.local)});
        }
    }
    return outlets;
}

void StackCanvas::choose(u32 depth) const
{
    ViewQuery query = context().query();
    const Selection::Frame subject{view().thread.id, depth};
    const bool release = query.selection.is(subject);
    query.selection = release ? Selection{} : Selection{subject};
    query.execution.frame = release ? std::nullopt : std::optional(depth);
    context().ask(query);
}

void StackCanvas::paintTitle(Painter& painter, const FrameBox& box, qreal height, Font font) const
{
    const FrameView& frame = *box.frame;
    QRectF row(box.box.left() + Theme::padding, box.box.top() + 2, box.box.width() - 2 * Theme::padding, height - 2);
    painter.region(row, {qt(signatureOf(frame.method)), {}, "frame"});
    const bool open = box.style == FrameBox::Style::Open;
    const qreal pcWidth = painter.text(row, QString("pc %1").arg(frame.pc), open ? Font::CodeStrong : Font::CodeSmall,
                                       open ? theme()[Tone::Primary].ink : theme().muted, Qt::AlignRight);
    painter.region(cutRight(row, pcWidth), term("pc"));
    if (changes().wrote(Spot::frame(frame.depth)))
        cutRight(row,
                 painter.badge({row.right(), row.center().y()}, Ui::tr("new"), Tone::Changed, Qt::AlignRight).width());

    QString title = qt(signatureOf(frame.method));
    if (theme().widthOf(title, font) > row.width())
        title = qt(nameOf(frame.method));
    if (theme().widthOf(title, font) > row.width())
        title = qt(nameOf(frame.method)).section('.', -2);
    if (theme().widthOf(title, font) > row.width())
        title = qt(frame.method.name);
    painter.text(row, title, font);
}

// Draws the box of a slot, and returns what is left of it for text.
QRectF StackCanvas::paintCell(Painter& painter, const FrameBox& box, const SlotCell& cell, bool faint) const
{
    const bool changed = changes().wrote(cell.place);
    const bool selected =
        cell.value && cell.value->object.id != ObjectId::None && selection().is(cell.value->object.id);
    painter.card(cell.box, {.tone = changed ? Tone::Changed : Tone::Plain,
                            .dashed = faint && !changed,
                            .hollow = faint && !changed,
                            .radius = cellRadius});
    if (selected)
        painter.outline(cell.box, theme().selection, cellRadius);
    if (changed) {
        // A corner flag, for those who cannot tell the colour.
        const QPointF corner = cell.box.topLeft() + QPointF(1.5, 1.5);
        painter.raw.setPen(Qt::NoPen);
        painter.raw.setBrush(theme()[Tone::Changed].stroke);
        painter.raw.drawPolygon(QPolygonF{corner, corner + QPointF(10, 0), corner + QPointF(0, 10)});
    }
    return cell.box.adjusted(8, 0, hasArrow(box, cell) ? -portInset - 9 : -9, 0);
}

void StackCanvas::paintLocal(Painter& painter, const FrameBox& box, const SlotCell& cell) const
{
    const LocalView& local = *cell.local;
    const bool unset = local.value.state == ValueView::State::Unset;
    const bool faint = unset || isStale(&local);
    QRectF rest = paintCell(painter, box, cell, faint);

    const QString number = QString::number(local.slot);
    const QRectF slots =
        cutLeft(rest, theme().widthOf(QString::number(local.slot + cell.slots - 1), Font::CodeSmall), 8);
    if (cell.slots == 2) {
        const qreal half = slots.height() / 2;
        painter.text(slots.adjusted(0, 0, 0, -half), number, Font::CodeSmall, theme().muted);
        painter.text(slots.adjusted(0, half, 0, 0), QString::number(local.slot + 1), Font::CodeSmall, theme().muted);
    } else {
        painter.text(slots, number, Font::CodeSmall, theme().muted);
    }

    // A name and a value that do not both fit share the room, or take a slot each.
    const QString text = unset ? Ui::tr("unset") : slotText(local.value);
    const QString name = qt(local.name);
    const bool large = isRoomy(cell) && std::ranges::all_of(box.frame->locals, [](const LocalView& other) {
                           return other.name.size() <= 7;
                       });
    const Font nameFont = faint ? Font::Body : large ? Font::Title : Font::Strong;
    const QColor nameColour = faint ? theme().muted : theme().text;
    const qreal leftOver = rest.width() - theme().widthOf(text, Font::CodeSmall) - 6;
    if (cell.slots == 2 && theme().widthOf(name, nameFont) > leftOver)
        painter.text(cutTop(rest, rest.height() / 2, 0), name, nameFont, nameColour);
    else
        cutLeft(rest,
                painter.text({rest.topLeft(), QSizeF(std::max(rest.width() * 0.5, leftOver), rest.height())}, name,
                             nameFont, nameColour),
                6);
    painter.raw.setOpacity(arrival(cell.place));
    if (unset)
        painter.text(rest, text, Font::Small, theme().muted, Qt::AlignRight);
    else
        paintValue(painter, rest, local.value, faint ? Font::Code : valueFont(cell, changes().wrote(cell.place)),
                   faint ? theme().muted : QColor());
    painter.raw.setOpacity(1);
    offerValue(painter, cell.box, local.value, tipOf(local), placeOf(view().thread.id, *box.frame, cell));
}

void StackCanvas::paintOperand(Painter& painter, const FrameBox& box, const SlotCell& cell) const
{
    QRectF rest = paintCell(painter, box, cell, !cell.value);
    if (!cell.value)
        return painter.region(cell.box, term("operand-stack"));
    const ValueView& value = *cell.value;
    painter.raw.setOpacity(arrival(cell.place));
    cutRight(rest, paintValue(painter, rest, value, valueFont(cell, changes().wrote(cell.place))), 4);
    const QString type = value.isSet() && value.type != BasicType::Reference ? qt(keywordOf(value.type)) : QString();
    if (theme().widthOf(type, Font::Small) <= rest.width())
        painter.text(rest, type, Font::Small, theme().muted);
    painter.raw.setOpacity(1);
    offerValue(painter, cell.box, value, term("operand-stack"), placeOf(view().thread.id, *box.frame, cell));
}

// What the step took off the operand stack, left faintly where it was, and the way that a load or a store went.
void StackCanvas::paintTransfer(Painter& painter, const FrameBox& box) const
{
    const Swatch& accent = theme()[Tone::Changed];
    const auto emptyCell = [&](const Spot& place) -> const SlotCell* {
        const auto cell = std::ranges::find(box.cells, place, &SlotCell::place);
        return cell != box.cells.end() && !cell->value ? &*cell : nullptr;
    };
    const auto& popped = changes().popped;
    const SlotCell* top = popped.empty() ? nullptr : emptyCell(popped.back().place);
    const QString& formula = changes().formula;
    if (top && !formula.isEmpty() && theme().widthOf(formula, Font::CodeSmall) <= top->box.width() - 10) {
        const bool large = theme().widthOf(formula, Font::CodeStrong) <= top->box.width() - 10;
        painter.text(top->box, formula, large ? Font::CodeStrong : Font::CodeSmall, accent.ink, Qt::AlignHCenter);
        if (!changes().moves.empty())
            paintDisclosure(painter, {top->box.center().x(), top->box.bottom() + 3}, true, accent.stroke);
    } else {
        for (const Changes::Popped& gone : popped) {
            if (const SlotCell* cell = emptyCell(gone.place)) {
                const QRectF room = inset(cell->box, 9, 0);
                const qreal width =
                    paintValue(painter, room, gone.value, Font::Code, mix(theme().muted, theme().panel, 0.2));
                painter.raw.setPen(QPen(theme().muted, 1.2));
                painter.raw.drawLine(QPointF(room.right() - width - 2, room.center().y()),
                                     QPointF(room.right() + 2, room.center().y()));
            }
        }
    }

    for (const Changes::Trip& move : changes().moves) {
        const bool loads = move.from.kind == Spot::Kind::Local;
        const auto local = boxOf(loads ? move.from : move.to);
        const auto operand = boxOf(loads ? move.to : move.from);
        const bool stores = move.from.kind == Spot::Kind::Operand && move.to.kind == Spot::Kind::Local;
        if (!(loads || stores) || !local || !operand || move.to.depth != box.frame->depth)
            continue;
        const qreal lane = loads ? box.locals.left() - 11 : box.operands.right() + 11;
        QPolygonF points{{operand->right(), operand->center().y()}, {lane, operand->center().y()}};
        if (local->left() > box.locals.left()) {
            const qreal gap = std::ranges::find(box.cells, *local, &SlotCell::box)->passage;
            points << QPointF(lane, gap) << QPointF(local->left() + 14, gap);
        } else {
            points << QPointF(lane, local->center().y()) << QPointF(local->left(), local->center().y());
        }
        if (loads)
            std::ranges::reverse(points);
        painter.arrow(roundedPath(points), accent.stroke, false, 2.5);
    }
}

void StackCanvas::paintFooter(Painter& painter, const FrameBox& box) const
{
    const FrameView& frame = *box.frame;
    const QString poolLabel = Ui::tr("Constant pool");
    const QString returnLabel = Ui::tr("Returns to");
    const qreal labelWidth =
        std::max(theme().widthOf(poolLabel, Font::Caption), theme().widthOf(returnLabel, Font::Caption));

    QRectF row(box.operands.left(), box.locals.bottom() + 8, box.locals.right() - box.operands.left(),
               StackLayout::footerRow);
    QRectF rest = row;
    const QColor link = theme()[Tone::Class].ink;
    if (painter.hovers(row))
        painter.fill(inset(row, -4, 0), theme()[Tone::Class].fill, 5);
    painter.text(cutLeft(rest, labelWidth), poolLabel, Font::Caption, theme().muted);
    paintDisclosure(painter, cutRight(rest, 10, 2).center(), view().pool.has_value(), link);
    const QString count = Ui::tr("%1 of %2 resolved").arg(frame.resolvedConstants).arg(frame.constants);
    const QString named = Ui::tr("%1, %2").arg(qt(simpleName(frame.method.className)), count);
    painter.text(rest, theme().widthOf(named, Font::Small) <= rest.width() ? named : count, Font::Small, link);
    painter.region(row, term("dynamic-link"), [this] { togglePool(context()); });

    rest = row = row.translated(0, StackLayout::footerRow);
    painter.text(cutLeft(rest, labelWidth), returnLabel, Font::Caption, theme().muted);
    painter.text(rest,
                 theme().metrics(Font::Small).elidedText(returnText(frame, view().thread), Qt::ElideLeft, rest.width()),
                 Font::Small);
    painter.region(row, term("return-address"));
}

void StackCanvas::paintOpen(Painter& painter, const FrameBox& box) const
{
    const Swatch& swatch = theme()[Tone::Primary];
    painter.fill(box.box, mix(theme().panel, swatch.fill, 0.4));
    painter.outline(box.box, swatch.stroke);
    paintTitle(painter, box, StackLayout::titleHeight, Font::Title);

    const auto heading = [&](const QRectF& column, const QString& text, const char* key) {
        const QRectF row(column.left(), column.top() - StackLayout::headingHeight, column.width(),
                         StackLayout::headingHeight - 3);
        painter.text(row, text, Font::Caption, theme().muted);
        painter.region(row, term(key));
    };
    heading(box.operands, Ui::tr("Operand stack"), "operand-stack");
    heading(box.locals, Ui::tr("Local variables"), "locals");
    if (box.frame->locals.empty())
        painter.text(box.locals, Ui::tr("none"), Font::Small, theme().muted, Qt::AlignHCenter);
    for (const SlotCell& cell : box.cells) {
        if (painter.shows(cell.box) && cell.local)
            paintLocal(painter, box, cell);
        else if (painter.shows(cell.box))
            paintOperand(painter, box, cell);
    }
    paintTransfer(painter, box);
    paintFooter(painter, box);
}

void StackCanvas::paintSummary(Painter& painter, const FrameBox& box) const
{
    painter.fill(box.box, mix(theme().panel, theme().sunken, painter.hovers(box.box) ? 0.9 : 0.5));
    painter.outline(box.box, theme().border);
    paintTitle(painter, box, box.box.height() > StackLayout::titleHeight ? 30 : 32, Font::Strong);
    for (const SlotCell& cell : box.cells) {
        QRectF rest = paintCell(painter, box, cell, isStale(cell.local));
        const QString label = cell.local ? labelOf(*cell.local) : Ui::tr("stack");
        cutLeft(rest,
                painter.text(rest, label, cell.local ? Font::Caption : Font::Small,
                             cell.local ? theme().text : theme().muted),
                4);
        paintValue(painter, rest, *cell.value, Font::CodeSmall);
        offerValue(painter, cell.box, *cell.value, cell.local ? tipOf(*cell.local) : term("operand-stack"),
                   placeOf(view().thread.id, *box.frame, cell));
    }
}

void StackCanvas::paintFold(Painter& painter, const FrameBox& box)
{
    const bool library = box.style == FrameBox::Style::Library;
    painter.card(box.box, {.tone = Tone::Library, .dashed = !library, .hollow = !library});
    QRectF rest = inset(box.box, Theme::padding, 0);
    const QString method = box.frame ? qt(nameOf(box.frame->method)) : QString();
    if (library) {
        const QString kind = box.count > 1              ? Ui::tr("%1 JDK frames").arg(box.count)
                             : box.frame->method.native ? Ui::tr("native")
                                                        : "JDK";
        cutRight(rest, painter.text(rest, kind, Font::Caption, theme().muted, Qt::AlignRight));
        painter.text(rest, method, Font::Body, theme().muted);
        return painter.region(box.box, {qt(signatureOf(box.frame->method)), {}, "frame"},
                              [this, depth = box.frame->depth] { choose(depth); });
    }
    painter.text(rest, foldText(box.count, method), Font::Caption, theme().muted, Qt::AlignHCenter);
    painter.region(box.box,
                   {{}, unfolded_ ? Ui::tr("Click to fold the stack again.") : Ui::tr("Click to see more of them.")},
                   [this] {
                       unfolded_ = !unfolded_;
                       context().refresh();
                   });
}

void StackCanvas::paint(Painter& painter, QSizeF)
{

    for (const FrameBox& box : layout_.frames) {
        if (!painter.shows(box.box))
            continue;
        if (box.style > FrameBox::Style::Summary) {
            paintFold(painter, box);
            continue;
        }
        painter.region(box.box, {}, [this, depth = box.frame->depth] { choose(depth); });
        if (box.style == FrameBox::Style::Open)
            paintOpen(painter, box);
        else
            paintSummary(painter, box);
        if (selection().is(Selection::Frame{view().thread.id, box.frame->depth}))
            painter.selectionRing(box.box);
    }
}

} // namespace glass
