#include "classfile/Instruction.h"
#include "ui/explorer/ExplorerWords.h"
#include "ui/explorer/VerifierViews.h"

namespace glass {
namespace {

constexpr qreal margin = 10;
constexpr qreal labelWidth = 62;
constexpr qreal slotHeight = 26;
constexpr qreal lineHeight = 20;
constexpr size_t mostSlots = 256; // of one frame's locals or stack
constexpr size_t mostTargets = 8;

} // namespace

Canvas::Header TypeFrames::header() const
{
    const bool infers = explorer_.watched().log.byInference;
    return {Ui::tr("Types"), infers ? Ui::tr("by inference") : Ui::tr("against the stack map"), term("stack-map")};
}

std::vector<TypeFrames::Block> TypeFrames::blocks() const
{
    const TypeLog& log = explorer_.watched().log;
    const Finding& method = *explorer_.method();
    const u32 pc = structure()[explorer_.instruction()].offset - method.offset;
    const auto found = log.steps.find(pc);
    if (found == log.steps.end())
        return {};
    const TypeStep& step = found->second;
    const auto declared = log.declared.find(pc);
    std::vector<Block> blocks;
    if (step.arriving)
        blocks.push_back({Ui::tr("Arriving from above"), &*step.arriving, Tone::Plain, nullptr, !step.before});
    if (declared != log.declared.end())
        blocks.push_back(
            {Ui::tr("Before: as the stack map declares"), &declared->second, Tone::Class, nullptr, !step.after});
    else if (step.before)
        blocks.push_back({Ui::tr("Before"), &*step.before, Tone::Plain, nullptr, !step.after});
    if (step.after)
        blocks.push_back({Ui::tr("After"), &*step.after, Tone::Plain, &*step.before, true});

    std::set<u32> named;
    const auto addTarget = [&](const QString& heading, u32 target) {
        if (log.declared.contains(target) && named.size() < mostTargets && named.insert(target).second)
            blocks.push_back({heading.arg(target), &log.declared.at(target), Tone::Class, nullptr, named.size() == 1});
    };
    decodeAt(method.method->code.bytes, pc).forEachTarget([&](u32 target) {
        addTarget(Ui::tr("Must fit the stack map at %1"), target);
    });
    for (const ExceptionHandler& handler : method.method->code.handlers) {
        if (handler.covers(pc))
            addTarget(Ui::tr("Locals must fit the handler at %1"), handler.handlerPc);
    }
    return blocks;
}

Canvas::Layout TypeFrames::layOut(QSizeF viewport)
{
    const MethodAudit& watched = explorer_.watched();
    const u32 pc = structure()[explorer_.instruction()].offset - explorer_.method()->offset;
    const bool fails = watched.refusal && watched.faultPc.value_or(pc) == pc;
    const qreal width = viewport.width() - 2 * margin;
    const auto addMessage = [&](const QString& text, Tone tone) {
        const qreal height = qreal(theme().wrap(text, Font::Body, width - 2 * margin).size()) * lineHeight + 16;
        pieces_.push_back({Piece::Kind::Message, {margin, bottom_, width, height}, text, tone});
        bottom_ += height + 6;
    };
    pieces_.clear();
    bottom_ = 0;
    if (fails)
        addMessage(reasonOf(*watched.refusal), Tone::Danger);
    const std::vector<Block> all = blocks();
    for (const Block& block : all)
        addBlock(block, fails ? qt(watched.refusal->message) : QString(), width);
    if (all.empty() && !fails)
        addMessage(watched.log.isCutShort() ? Ui::tr("This method has too many types to keep them all.")
                                            : Ui::tr("The verifier did not reach this instruction."),
                   Tone::Library);
    return {{viewport.width(), bottom_}, reveal({0, 0, 1, 1})};
}

void TypeFrames::addBlock(const Block& block, const QString& blame, qreal width)
{
    const size_t outline = pieces_.size();
    pieces_.push_back({Piece::Kind::Block, {margin, bottom_, width, 0}, {}, block.tone});
    pieces_.push_back(
        {Piece::Kind::Heading, {2 * margin, bottom_ + 4, width - 2 * margin, 24}, block.heading, block.tone});
    bottom_ += 29;
    addSlots(block, false, blame, width);
    addSlots(block, true, blame, width);
    pieces_[outline].box.setBottom(bottom_ + 4);
    bottom_ += 10;
}

void TypeFrames::addSlots(const Block& block, bool ofStack, const QString& blame, qreal width)
{
    const auto part = ofStack ? &TypeFrame::stack : &TypeFrame::locals;
    const std::vector<VerificationType>& types = block.frame->*part;
    const TypeSystem& system = explorer_.watched().types;
    const qreal left = 2 * margin + labelWidth;
    pieces_.push_back({Piece::Kind::Label,
                       {2 * margin, bottom_, labelWidth, slotHeight},
                       ofStack ? Ui::tr("stack") : Ui::tr("locals")});
    qreal x = left;
    for (size_t slot = 0; slot < std::min(types.size(), mostSlots); ++slot) {
        if (types[slot].kind() == VerificationType::Kind::SecondHalf)
            continue;
        const size_t last = slot + (types[slot].isWide() ? 1 : 0);
        const auto isNamed = [&](size_t at) {
            return blame.contains(QString(ofStack ? "stack[%1]" : "locals[%1]").arg(at));
        };
        const bool isNew =
            block.earlier && (slot >= (block.earlier->*part).size() || (block.earlier->*part)[slot] != types[slot]);
        const Tone tone = block.isBlamed && (isNamed(slot) || isNamed(last)) ? Tone::Danger
                          : isNew                                            ? Tone::Changed
                                                                             : toneOf(types[slot]);
        const QString number = ofStack       ? ""
                               : last > slot ? QString("%1–%2").arg(slot).arg(last)
                                             : QString::number(slot);
        const QString name = nameOf(types[slot], system);
        const qreal wanted =
            theme().widthOf(name, Font::CodeStrong) + 18 + (ofStack ? 0 : theme().widthOf(number, Font::Small) + 5);
        if (x > left && x + wanted > width) {
            x = left;
            bottom_ += slotHeight + 4;
        }
        pieces_.push_back({Piece::Kind::Slot,
                           {x, bottom_, std::min(wanted, width - left), slotHeight},
                           name,
                           tone,
                           number,
                           shown(system.describe(types[slot]))});
        x += wanted + 4;
    }
    if (types.empty() || types.size() > mostSlots)
        pieces_.push_back(
            {Piece::Kind::Label, {x, bottom_, labelWidth, slotHeight}, types.empty() ? Ui::tr("empty") : "…"});
    bottom_ += slotHeight + 4;
}

void TypeFrames::paintContent(Painter& painter, QSizeF)
{
    for (const Piece& piece : pieces_) {
        QRectF rest = inset(piece.box, 9, 0);
        switch (piece.kind) {
        case Piece::Kind::Block: painter.card(piece.box, {.tone = piece.tone, .hollow = true}); break;
        case Piece::Kind::Heading: painter.text(piece.box, piece.text, Font::Strong, theme()[piece.tone].ink); break;
        case Piece::Kind::Label: painter.text(piece.box, piece.text, Font::Small, theme().muted); break;
        case Piece::Kind::Message:
            painter.card(piece.box, {piece.tone});
            painter.paragraph(inset(piece.box, margin, 8), piece.text);
            break;
        case Piece::Kind::Slot:
            painter.card(piece.box, {.tone = piece.tone, .selected = piece.tone == Tone::Danger, .radius = 6});
            cutLeft(rest, painter.text(rest, piece.number, Font::Small, theme().muted), 5);
            painter.text(rest, piece.text, piece.tone == Tone::Changed ? Font::CodeStrong : Font::Code);
            painter.region(piece.box, {{}, piece.tip});
            break;
        }
    }
}

} // namespace glass
