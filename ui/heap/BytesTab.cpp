// The selected object's mark word bit by bit, and its bytes in rows of eight beside two layouts for comparison.
#include "ui/heap/StudyPanel.h"

namespace glass {
namespace {

using Part = ByteLayout::Part;

QString nameOf(LockTag tag)
{
    return tag == LockTag::Unlocked ? Ui::tr("unlocked") : tag == LockTag::Thin ? Ui::tr("locked") : Ui::tr("monitor");
}

class MarkPanel : public StudyPanel {
public:
    static constexpr qreal wantedHeight = 92;
    using StudyPanel::StudyPanel;

protected:
    Header header() const override { return {Ui::tr("Mark word"), subjectName(), term("mark-word")}; }
    void paintHeader(Painter& painter, const QRectF& box) override
    {
        if (study().bytes)
            painter.text(box, QString("0x%1").arg(study().bytes->mark.bits, 16, 16, QChar('0')), Font::Code, {},
                         Qt::AlignRight);
    }
    QString excuse() const override { return excuseForSubject(); }

    // Bits that mean something are drawn wider.
    void paintStudy(Painter& painter, QRectF area) override
    {
        struct Group {
            int bits;
            qreal bitWidth;
            Tone tone;
            QString label;
        };
        const MarkWord mark = study().bytes->mark;
        const QString hash = mark.hash() == 0 ? Ui::tr("identity hash: not asked for yet")
                                              : Ui::tr("identity hash: %1").arg(mark.hash());
        const Group groups[] = {{25, 0.7, Tone::Library, Ui::tr("unused")},
                                {31, 1, Tone::Primary, hash},
                                {1, 1.2, Tone::Library},
                                {4, 1.7, Tone::Survivor, Ui::tr("age %1").arg(mark.age())},
                                {1, 1.2, Tone::Library},
                                {2, 2.6, Tone::Class, nameOf(mark.tag())}};
        qreal units = 0;
        for (const Group& group : groups)
            units += group.bits * group.bitWidth;
        const qreal unit = (area.width() - 4 * qreal(std::size(groups) - 1)) / units;
        int bit = 64;
        for (const Group& group : groups) {
            QRectF column = cutLeft(area, group.bits * group.bitWidth * unit, 4);
            painter.region(column,
                           {Ui::tr("Bits %1 to %2").arg(bit - 1).arg(bit - group.bits), group.label, "mark-word"});
            QRectF cells = cutTop(column, 30, 2);
            painter.card(cells, {.tone = group.tone, .radius = 5});
            painter.text(inset(cutTop(column, 20), -10, 0), group.label, Font::Strong, theme()[group.tone].ink,
                         Qt::AlignHCenter);
            cells = inset(cells, 3, 0);
            const qreal width = cells.width() / group.bits;
            for (int index = 0; index < group.bits; ++index) {
                const bool set = (mark.bits >> --bit & 1) != 0;
                painter.text(inset(cutLeft(cells, width, 0), -3, 0), set ? "1" : "0",
                             set ? Font::CodeStrong : Font::Code, set ? theme().text : theme().muted, Qt::AlignHCenter);
            }
        }
    }
};

class LayoutPanel : public StudyPanel {
public:
    LayoutPanel(Context& context, QWidget* parent, ByteLayout ObjectBytes::* which)
        : StudyPanel(context, parent), which_(which)
    {
    }

protected:
    Header header() const override
    {
        if (isActual())
            return {Ui::tr("Its bytes"), {}, term("compressed-pointers")};
        const bool both = which_ == &ObjectBytes::wide;
        return {Ui::tr("If"),
                both ? Ui::tr("no pointer were compressed") : Ui::tr("references took 8 bytes"),
                {Ui::tr("A comparison"),
                 Ui::tr("HotSpot 17's layout with %1")
                     .arg(both ? "-XX:-UseCompressedOops -XX:-UseCompressedClassPointers" : "-XX:-UseCompressedOops"),
                 "compressed-pointers"}};
    }

    void paintHeader(Painter& painter, const QRectF& box) override
    {
        if (study().bytes)
            painter.badge({box.right(), box.center().y()},
                          layout().size < 10'000 ? QString("%1 B").arg(layout().size) : formatBytes(layout().size),
                          isActual() ? Tone::Primary : Tone::Library, Qt::AlignRight);
    }

    QString excuse() const override { return excuseForSubject(); }

    // A long part takes one row, whatever its length.
    qreal contentHeight(QSizeF viewport) override
    {
        cells_.clear();
        rows_ = 0;
        for (const Part& part : layout().parts) {
            const size_t first = cells_.size();
            for (u64 at = part.offset, end = at + part.size; at < end;) {
                const u64 column = at % 8;
                const u64 size = column == 0 && end - at >= 8 ? (end - at) / 8 * 8 : std::min(8 - column, end - at);
                rows_ += column == 0;
                cells_.push_back({&part, at, size, rows_ - 1});
                at += size;
            }
            std::max_element(cells_.begin() + qsizetype(first), cells_.end(), [](const Cell& a, const Cell& b) {
                return a.size < b.size;
            })->labelled = true;
        }
        const auto rowsOfWidest = qreal(std::max<u64>(rows_, std::min<u64>(study().bytes->wide.size / 8, 7)));
        pitch_ = std::clamp(std::floor((viewport.height() - Theme::gap) / rowsOfWidest), 30.0, 58.0);
        return pitch_ * rows_ + Theme::gap;
    }

    void paintStudy(Painter& painter, QRectF area) override
    {
        const qreal margin =
            theme().widthOf(QString::number(std::max<u64>(10, cells_.back().offset)), Font::CodeSmall) + 1;
        const QRectF offsets = cutLeft(area, margin, 6);
        const qreal byteWidth = area.width() / 8;
        for (const Cell& cell : cells_) {
            const QRectF box(area.left() + qreal(cell.offset % 8) * byteWidth, area.top() + cell.row * pitch_,
                             qreal(std::min<u64>(cell.size, 8)) * byteWidth - 3, pitch_ - 3);
            if (!painter.shows(box))
                continue;
            if (cell.offset % 8 == 0)
                painter.text({offsets.left(), box.top(), margin, box.height()}, QString::number(cell.offset),
                             Font::CodeSmall, theme().muted, Qt::AlignRight);
            paintCell(painter, box, cell);
        }
    }

private:
    struct Cell {
        const Part* part;
        u64 offset;
        u64 size;
        int row;
        bool labelled = false;
    };

    bool isActual() const { return which_ == &ObjectBytes::actual; }
    const ByteLayout& layout() const { return *study().bytes.*which_; }

    static QString titleOf(const Part& part)
    {
        switch (part.kind) {
        case Part::Kind::Mark: return Ui::tr("mark word");
        case Part::Kind::ClassPointer: return Ui::tr("class pointer");
        case Part::Kind::Length: return Ui::tr("length");
        case Part::Kind::Elements: return Ui::tr("and %1 more").arg(formatCount(part.count));
        case Part::Kind::Statics: return Ui::tr("static fields");
        case Part::Kind::Padding: return Ui::tr("padding");
        case Part::Kind::Field: break;
        }
        return qt(part.name);
    }

    QString hexOf(const Cell& cell) const
    {
        const std::vector<u8>& bytes = study().bytes->raw;
        if (!isActual() || cell.size > 8 || cell.offset + cell.size > bytes.size())
            return {};
        return QByteArray(reinterpret_cast<const char*>(bytes.data() + cell.offset), qsizetype(cell.size)).toHex(' ');
    }

    void paintCell(Painter& painter, const QRectF& box, const Cell& cell) const
    {
        const Part& part = *cell.part;
        const bool padding = part.kind == Part::Kind::Padding;
        const Tone tone = padding                                   ? Tone::Library
                          : part.kind <= Part::Kind::Length         ? Tone::Class
                          : part.value.type == BasicType::Reference ? Tone::Eden
                                                                    : Tone::Primary;
        painter.card(box, {.tone = tone, .dashed = padding, .hollow = padding, .radius = 5});
        const QString name = titleOf(part);
        const QString hex = hexOf(cell);
        const QString value =
            !isActual() ? QString()
                        : qt(part.kind == Part::Kind::ClassPointer ? subject()->object.label.type : textOf(part.value));
        const QString where = Ui::tr("%1 at offset %2").arg(formatBytes(part.size), formatCount(part.offset));
        QStringList facts{where, value, hex};
        facts.removeAll(QString());
        painter.region(box, {name, facts.join('\n')});

        QRectF line = inset(box, box.width() < 70 ? 2 : 8, 2);
        if (box.height() >= 42 && !hex.isEmpty())
            painter.text(cutBottom(line, line.height() * 0.45, 0), hex, Font::CodeSmall, theme().muted,
                         Qt::AlignHCenter);
        if (!cell.labelled)
            return;
        const bool narrow = box.width() < 70 || theme().widthOf(name, Font::Strong) > line.width();
        const Font nameFont = padding ? Font::Small : narrow ? Font::Caption : Font::Strong;
        const Font valueFont = narrow ? Font::CodeSmall : Font::Code;
        const qreal gap = narrow ? 3 : 12;
        const qreal valueWidth = value.isEmpty() ? 0 : theme().widthOf(value, valueFont) + 1;
        const QString declared = qt(part.type) + ' ' + name;
        const bool showsType =
            !part.type.empty() && theme().widthOf(declared, nameFont) + gap + valueWidth <= line.width();
        const QString label = showsType ? declared : name;
        const qreal spare = line.width() - theme().widthOf(label, nameFont) - gap;
        if (padding && spare < -gap)
            return;
        if (value.isEmpty() || spare < (part.kind == Part::Kind::Field ? std::min(valueWidth, 60.0) : valueWidth)) {
            painter.text(line, label, nameFont, padding ? theme().muted : theme().text, Qt::AlignHCenter);
            return;
        }
        cutLeft(line, std::max(0.0, (spare - valueWidth) / 2), 0);
        cutLeft(line, painter.text(line, label, nameFont), gap);
        painter.text(line, value, valueFont, theme()[tone].ink);
    }

    ByteLayout ObjectBytes::* which_;
    std::vector<Cell> cells_;
    int rows_ = 0;
    qreal pitch_ = 0;
};

class BytesTab : public PanelRow {
public:
    BytesTab(Context& context, QWidget* parent) : PanelRow(context, parent), mark_(new MarkPanel(context, this))
    {
        add(new LayoutPanel(context, this, &ObjectBytes::actual), 0.46);
        add(new LayoutPanel(context, this, &ObjectBytes::wideReferences), 0.26);
        add(new LayoutPanel(context, this, &ObjectBytes::wide), 0.28);
    }

    void arrange(QRectF area) override
    {
        place(mark_, cutTop(area, MarkPanel::wantedHeight));
        PanelRow::arrange(area);
    }

private:
    Canvas* mark_;
};

} // namespace

Page* makeBytesTab(Context& context, QWidget* parent)
{
    return new BytesTab(context, parent);
}

} // namespace glass
