#include "ui/heap/BirthView.h"

#include "ui/heap/HeapWords.h"

namespace glass {
namespace {

constexpr qreal rowHeight = 30;
constexpr qreal rowGap = 3;

struct Row {
    u32 offset;
    QString name;
    QString value;
    BirthStage writtenIn;
};

std::vector<Row> rowsOf(const Birth& birth)
{
    std::vector<Row> rows{
        {0, Ui::tr("mark word"), "0x" + QString::number(MarkWord().bits, 16), BirthStage::WriteHeader},
        {classIdOffset, Ui::tr("class"), qt(birth.label.type), BirthStage::WriteHeader}};
    if (birth.label.length >= 0)
        rows.push_back({arrayLengthOffset, Ui::tr("length"), formatCount(birth.fieldCount), BirthStage::WriteHeader});
    for (const Birth::Field& field : birth.fields) {
        const ValueView zero =
            field.type == BasicType::Reference ? ValueView::reference({}) : ValueView::primitive(field.type, 0);
        rows.push_back({field.offset, qt(field.name), qt(textOf(zero)), BirthStage::Zero});
    }
    return rows;
}

} // namespace

Canvas::Header BirthView::header() const
{
    const std::optional<Birth>& birth = storyboard_.script().birth;
    return {Ui::tr("Bytes"), birth ? numberedName(birth->label) : QString(), term("object")};
}

Canvas::Layout BirthView::layOut(QSizeF viewport)
{
    const std::optional<Birth>& birth = storyboard_.script().birth;
    return {{viewport.width(), birth ? qreal(rowsOf(*birth).size() + 2) * (rowHeight + rowGap) : 0}};
}

void BirthView::paint(Painter& painter, QSizeF viewport)
{
    const std::optional<Birth>& birth = storyboard_.script().birth;
    if (!birth)
        return;
    const Beat& beat = storyboard_.beat();
    const BirthStage stage = beat.kind == Beat::Kind::Birth ? beat.stage : BirthStage::Construct;
    QRectF column = inset({QPointF(), viewport}, Theme::padding, 0);
    const QString size = formatBytes(birth->event.size);
    painter.text(cutTop(column, 24, rowGap),
                 stage == BirthStage::CheckClass ? Ui::tr("%1, not yet allocated").arg(size)
                                                 : Ui::tr("%1 at %2").arg(size, addressText(birth->event.address)),
                 Font::Small, theme().muted);

    for (const Row& row : rowsOf(*birth)) {
        QRectF box = cutTop(column, rowHeight, rowGap);
        painter.text(cutLeft(box, 24, 6), QString::number(row.offset), Font::CodeSmall, theme().muted, Qt::AlignRight);
        const bool written = stage >= row.writtenIn;
        const bool changed = stage == row.writtenIn || stage == BirthStage::Allocate;
        painter.card(box, {.tone = changed                             ? Tone::Changed
                                   : row.writtenIn == BirthStage::Zero ? Tone::Plain
                                                                       : Tone::Library,
                           .dashed = !written,
                           .hollow = !written,
                           .radius = 5});
        QRectF line = inset(box, 8, 0);
        cutLeft(line, painter.text({line.topLeft(), QSizeF(line.width() * 0.6, line.height())}, row.name, Font::Caption,
                                   written ? theme().text : theme().muted));
        if (stage != BirthStage::CheckClass)
            painter.text(line, written ? row.value : "?", Font::CodeSmall, {}, Qt::AlignRight);
    }
    if (birth->fieldCount > birth->fields.size())
        painter.text(cutTop(column, 24, 0),
                     Ui::tr("and %1 more").arg(formatCount(birth->fieldCount - birth->fields.size())), Font::Small,
                     theme().muted, Qt::AlignRight);
}

} // namespace glass
