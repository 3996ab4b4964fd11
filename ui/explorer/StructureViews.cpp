#include "ui/explorer/StructureViews.h"

#include "classfile/Opcode.h"
#include "ui/explorer/ExplorerWords.h"

namespace glass {
namespace {

constexpr qreal rowHeight = Theme::rowHeight;

void paintFold(Painter& painter, QPointF centre, bool isOpen)
{
    const QPointF tip = isOpen ? QPointF(0, 2) : QPointF(2, 0);
    const QPointF side = isOpen ? QPointF(4, 0) : QPointF(0, 4);
    painter.line(centre - tip - side, centre + tip, painter.theme.muted);
    painter.line(centre - tip + side, centre + tip, painter.theme.muted);
}

// For a learner who is looking for one to put in its place.
QString opcodesNear(u32 opcode)
{
    constexpr u32 count = 5;
    const u32 first = std::clamp(opcode, count / 2, opcodeCount - 1 - count / 2) - count / 2;
    QStringList opcodes;
    for (u32 each = first; each < first + count; ++each)
        opcodes << hex(each, 2) + ' ' + qt(nameOf(static_cast<Opcode>(each)));
    return opcodes.join("  ");
}

} // namespace

std::vector<FilePart> partsOf(const Structure& structure)
{
    std::vector<FilePart> parts;
    const auto add = [&](const QString& title, Tone tone, ItemId first, ItemId shown) {
        if (first == 0)
            return;
        if (!parts.empty())
            parts.back().end = structure[first].offset;
        parts.push_back({title, tone, shown ? shown : first, structure[first].offset, structure[0].length});
    };
    const auto child = [&](const char* name) { return structure.childNamed(0, name); };
    add(Ui::tr("Magic, version"), Tone::Survivor, child("magic"), 0);
    add(Ui::tr("Constant pool"), Tone::Class, child("constant_pool_count"), child("constant_pool"));
    add(Ui::tr("This class"), Tone::Survivor, child("access_flags"), child("this_class"));
    add(Ui::tr("Fields"), Tone::Eden, child("fields_count"), child("fields"));
    add(Ui::tr("Methods"), Tone::Primary, child("methods_count"), child("methods"));
    add(Ui::tr("Attributes"), Tone::Old, child("attributes_count"), child("attributes"));
    if (const auto last = ItemId(structure.items().size() - 1);
        structure[last].form == Form::Unread && structure[last].parent == 0)
        add(Ui::tr("Unread"), Tone::Danger, last, 0);
    return parts;
}

Tone toneAt(const std::vector<FilePart>& parts, u32 offset)
{
    const auto found = std::ranges::find_if(parts, [&](const FilePart& part) { return offset < part.end; });
    return found == parts.end() ? Tone::Plain : found->tone;
}

// Each part has room for its name, and what is left is shared out by size.
void FileMap::paintContent(Painter& painter, QSizeF viewport)
{
    constexpr qreal gap = 4;
    const std::vector<FilePart> parts = partsOf(structure());
    const auto labelOf = [](const FilePart& part) { return part.title + "  " + formatBytes(part.end - part.begin); };
    const auto leastOf = [&](const FilePart& part) { return theme().widthOf(labelOf(part), Font::Caption) + 20; };
    qreal spare = viewport.width() + gap;
    for (const FilePart& part : parts)
        spare -= leastOf(part) + gap;
    QRectF rest({}, viewport);
    for (const FilePart& part : parts) {
        const QRectF box = cutLeft(rest, leastOf(part) + spare * (part.end - part.begin) / structure()[0].length, gap);
        const Swatch& swatch = theme()[part.tone];
        const bool isCurrent = explorer_.selected() != 0 && explorer_.cursor() - part.begin < part.end - part.begin;
        painter.card(box, {.tone = part.tone, .radius = 6});
        if (isCurrent)
            painter.fill(box, swatch.stroke, 6);
        painter.text(box, labelOf(part), Font::Caption, isCurrent ? swatch.onStroke : swatch.ink, Qt::AlignHCenter);
        painter.region(box, {part.title, explain(structure(), part.item)},
                       act([this, item = part.item] { explorer_.jump(item); }));
    }
}

Canvas::Header ItemTree::header() const
{
    QString path;
    for (ItemId id = structure()[explorer_.selected()].parent; id != 0; id = structure()[id].parent) {
        if (structure()[id].form == Form::Member || structure()[id].form == Form::Attribute)
            path.prepend("  ›  " + shown(structure().name(id)));
    }
    return {Ui::tr("Structure"), path.isEmpty() ? explorer_.title() : explorer_.title().section('.', -1) + path,
            term("class-file")};
}

qsizetype ItemTree::selectedRow() const
{
    return std::ranges::upper_bound(explorer_.rows(), explorer_.selected()) - explorer_.rows().begin() - 1;
}

Canvas::Layout ItemTree::layOut(QSizeF viewport)
{
    parts_ = partsOf(structure());
    indent_ = viewport.width() > 600 ? 18 : 13;
    const qreal top = qreal(std::max<qsizetype>(0, selectedRow())) * rowHeight;
    return {{viewport.width(), qreal(explorer_.rows().size()) * rowHeight}, reveal({0, top, 1, rowHeight})};
}

void ItemTree::paintContent(Painter& painter, QSizeF viewport)
{
    paintRows(painter, explorer_.rows().size(), rowHeight, viewport.width(),
              [&](size_t position, QRectF row) { paintItem(painter, explorer_.rows()[position], row); });
}

void ItemTree::paintItem(Painter& painter, ItemId id, QRectF row)
{
    constexpr int deepestIndent = 16;
    const Item& item = structure()[id];
    const bool isWrong = isAtFault(structure(), id);
    const bool isCurrent = id == explorer_.selected();
    const Tone tone = isWrong ? Tone::Danger : toneAt(parts_, item.offset);
    const QRectF whole = row;
    paintRowBackground(painter, row, isCurrent, tone);
    painter.region(row, {}, act([=, this] {
                       explorer_.select(id);
                       if (!item.isLeaf() && (isCurrent || !explorer_.isExpanded(explorer_.selected())))
                           explorer_.toggle(explorer_.selected());
                   }));
    cutLeft(row, 4 + indent_ * std::min(item.depth - 1, deepestIndent), 0);
    cutRight(row, 6, 0);
    const QRectF fold = cutLeft(row, 16, 2);
    if (!item.isLeaf()) {
        paintFold(painter, fold.center(), explorer_.isExpanded(id));
        painter.region(fold, {}, act([=, this] { explorer_.toggle(id); }));
    }
    if (isWrong)
        cutRight(row, painter.badge({row.right(), row.center().y()}, "!", Tone::Danger, Qt::AlignRight).width());

    const bool isCode = item.form == Form::Instruction;
    const qreal name = painter.text(row, shown(structure().name(id)), item.isLeaf() ? Font::Code : Font::CodeStrong,
                                    isCode ? theme().muted : theme()[tone].ink);
    cutLeft(row, isCode ? std::max(name, 20.0) : name);
    QString value = shown(structure().value(id));
    if (item.form == Form::Constant)
        value = value.section(' ', 0, 0);
    const ItemId target = structure().targetOf(id);
    const QString link = target == 0 ? "" : isCode ? value.section(' ', 1) : value;
    if (const QString plain = value.chopped(link.size()).trimmed(); !plain.isEmpty())
        cutLeft(row, painter.text(row, plain, Font::Code));
    if (!link.isEmpty()) {
        const QColor ink = theme()[Tone::Primary].ink;
        const QRectF box = cutLeft(row, painter.text(row, link, Font::Code, ink));
        painter.fill({box.left(), whole.bottom() - 5, box.width(), 1.5}, ink, 0);
        painter.region(inset(box, -3, 0), {Ui::tr("Go to %1").arg(shown(structure().name(target)))}, act([=, this] {
                           explorer_.select(id);
                           explorer_.jump(target);
                       }));
    }
    if (row.width() > 24)
        painter.text(row, shown(structure().meaning(id)), Font::CodeSmall,
                     item.form == Form::Constant ? theme().text : theme().muted);
}

bool ItemTree::wants(int key) const
{
    return rowsMovedBy(key) != 0 || key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Return;
}

void ItemTree::press(int key)
{
    const ItemId id = explorer_.selected();
    const std::vector<ItemId>& rows = explorer_.rows();
    const bool isOpen = !structure()[id].isLeaf() && explorer_.isExpanded(id);
    if (rowsMovedBy(key) != 0 && !rows.empty())
        explorer_.select(
            rows[size_t(std::clamp<qsizetype>(selectedRow() + rowsMovedBy(key), 0, std::ssize(rows) - 1))]);
    else if (key == Qt::Key_Return && structure().targetOf(id) != 0)
        explorer_.jump(structure().targetOf(id));
    else if (key == Qt::Key_Left && !isOpen)
        explorer_.select(structure()[id].parent);
    else if (key != Qt::Key_Right || !isOpen)
        explorer_.toggle(id);
}

Canvas::Header ItemCard::header() const
{
    return {Ui::tr("Selected"), shown(structure().name(explorer_.selected()))};
}

void ItemCard::paintHeader(Painter& painter, const QRectF& row)
{
    QRectF rest = row;
    const auto badge = [&](const QString& text, Tone tone) {
        return cutRight(rest,
                        painter.badge({rest.right(), rest.center().y()}, text, tone, Qt::AlignRight, false).width(), 4);
    };
    badge("JVMS §" + qt(structure().section(explorer_.selected())), Tone::Plain);
    if (const ItemId target = structure().targetOf(explorer_.selected())) {
        const QString label = Ui::tr("Go to %1").arg(shown(structure().name(target)));
        painter.region(badge(label, Tone::Primary), {label, "Enter"}, act([=, this] { explorer_.jump(target); }));
    }
    if (explorer_.canGoBack())
        painter.region(badge(Ui::tr("Go back"), Tone::Primary), {Ui::tr("Go back"), "Alt+Left"},
                       act([this] { explorer_.goBack(); }));
}

void ItemCard::paintContent(Painter& painter, QSizeF viewport)
{
    const ItemId id = explorer_.selected();
    QRectF rest = inset({{}, viewport}, Theme::padding, 0);
    const QString decoded = shown(structure().decoded(id));
    const QString words = decoded.isEmpty() ? wordsOf(structure(), id) : decoded;
    if (!words.isEmpty())
        cutTop(rest, painter.paragraph(rest.adjusted(0, 0, 0, -40), words, Font::CodeStrong), 3);
    if (structure()[id].form == Form::Instruction && rest.height() > 60)
        painter.text(cutBottom(rest, 26, 0), opcodesNear(structure().bytes()[structure()[id].offset]), Font::CodeSmall,
                     theme().muted);
    const QString flaw = describe(structure()[id].flaw);
    painter.paragraph(rest, flaw.isEmpty() ? explain(structure(), id) : flaw, Font::Body,
                      flaw.isEmpty() ? theme().muted : theme()[Tone::Danger].ink);
}

} // namespace glass
