// The class histogram, the string table, and the direct buffers with their memory outside the heap.
#include "ui/heap/StudyPanel.h"

namespace glass {
namespace {

class HistogramPanel : public StudyPanel {
public:
    using StudyPanel::StudyPanel;

protected:
    Header header() const override
    {
        return {Ui::tr("Class histogram"), formatBytes(study().tables.total.bytes), term("histogram")};
    }
    QString excuse() const override
    {
        return study().tables.histogram.empty() ? Ui::tr("The heap is empty.") : QString();
    }
    qreal contentHeight(QSizeF) override { return pitch * qreal(study().tables.histogram.size()) + Theme::rowHeight; }

    void paintHeader(Painter& painter, const QRectF& box) override
    {
        const QRectF garbage =
            painter.badge({box.right(), box.center().y()}, Ui::tr("garbage"), Tone::Library, Qt::AlignRight);
        painter.badge({garbage.left() - 4, box.center().y()}, Ui::tr("alive"), Tone::Primary, Qt::AlignRight);
    }

    void paintStudy(Painter& painter, QRectF area) override
    {
        const HeapTables& tables = study().tables;
        for (const ClassTally& each : tables.histogram) {
            QRectF row = cutTop(area, pitch, 0);
            if (!painter.shows(row))
                continue;
            if (selection().is(each.type))
                painter.selectionRing(inset(row, -2, 3), 4);
            painter.region(
                row,
                {qt(each.name),
                 Ui::tr("Garbage: %1 of %2").arg(formatCount(each.garbage.count), formatCount(each.all.count))},
                [this, type = each.type] { context().select(type); });
            QRectF line = cutTop(row, 23, 0);
            painter.text(cutRight(line, 70), formatBytes(each.all.bytes), Font::Strong, {}, Qt::AlignRight);
            cutRight(line,
                     painter.text(line, "× " + formatCount(each.all.count), Font::Body, theme().muted, Qt::AlignRight));
            painter.text(line, qt(each.name), Font::Strong);

            const auto barOf = [&](u64 bytes) {
                const qreal share = qreal(bytes) / qreal(tables.histogram.front().all.bytes);
                return QRectF(row.topLeft(), QSizeF(std::max(4.0, row.width() * share), 10));
            };
            painter.fill(barOf(each.all.bytes), theme()[Tone::Library].stroke, 2);
            if (each.garbage.bytes < each.all.bytes)
                painter.fill(barOf(each.all.bytes - each.garbage.bytes), theme()[Tone::Primary].stroke, 2);
        }
        paintMore(painter, cutTop(area, Theme::rowHeight), tables.classCount - tables.histogram.size());
    }

private:
    static constexpr qreal pitch = 38;
};

class StringsPanel : public StudyPanel {
public:
    using StudyPanel::StudyPanel;

    bool isIdle() const override { return study().tables.strings.count == 0; }

protected:
    Header header() const override { return {Ui::tr("String table"), {}, term("string-table")}; }
    qreal contentHeight(QSizeF) override
    {
        return pitch * qreal(study().tables.strings.items.size()) + 2 * Theme::rowHeight + Theme::gap;
    }

    void paintStudy(Painter& painter, QRectF area) override
    {
        const Listing<HeapTables::Interned>& strings = study().tables.strings;
        for (const HeapTables::Interned& string : strings.items) {
            const QRectF box = cutTop(area, pitch - 5, 5);
            if (!painter.shows(box))
                continue;
            const bool garbage = string.reachable == Reachable::Not;
            const ObjectId id = string.label.id;
            painter.card(box, {.tone = garbage ? Tone::Library : toneOfSpace(string.space),
                               .dashed = garbage,
                               .selected = selection().is(id),
                               .radius = 6});
            painter.region(box, {numberedName(string.label), qt(string.label.literal)},
                           [this, id] { context().select(id); });
            QRectF line = inset(box, 8, 0);
            const QString note = qt(glass::objectName({}, id)) + " · " +
                                 (garbage ? Ui::tr("garbage") : nameOfSpace(*snapshot().heap, string.space));
            cutRight(line, painter.text(line, note, Font::Small, theme().muted, Qt::AlignRight));
            painter.text(line, qt(string.label.literal), Font::Code);
        }
        if (strings.count > strings.items.size())
            paintMore(painter, cutTop(area, Theme::rowHeight, 0), strings.count - strings.items.size());
        painter.text(
            cutTop(area, Theme::rowHeight),
            Ui::tr("The JDK has %1 of its own.").arg(formatCount(study().tables.internedCount - strings.count)),
            Font::Body, theme().muted);
    }

private:
    static constexpr qreal pitch = 35;
};

class BuffersPanel : public StudyPanel {
public:
    using StudyPanel::StudyPanel;

    bool isIdle() const override { return study().tables.buffers.count == 0; }

protected:
    Header header() const override { return {Ui::tr("Direct memory"), {}, term("direct-memory")}; }
    qreal contentHeight(QSizeF) override
    {
        return 44 + pitch * qreal(study().tables.buffers.items.size()) + Theme::rowHeight;
    }

    void paintStudy(Painter& painter, QRectF area) override
    {
        const HeapTables& tables = study().tables;
        painter.text(
            cutTop(area, 22, 2),
            Ui::tr("%1 of %2, outside the heap").arg(formatBytes(tables.directUsed), formatBytes(tables.directLimit)),
            Font::Strong);
        painter.meter(cutTop(area, 10, 10), qreal(tables.directUsed) / qreal(std::max<u64>(tables.directLimit, 1)),
                      Tone::Old);
        for (const HeapTables::DirectBuffer& buffer : tables.buffers.items) {
            QRectF row = cutTop(area, pitch - 6, 6);
            if (!painter.shows(row))
                continue;
            const QRectF owner = cutLeft(row, row.width() * 0.62, 22);
            const bool garbage = buffer.reachable <= Reachable::Phantom;
            if (buffer.label.id == ObjectId::None)
                painter.text(owner, Ui::tr("collected; its cleaner is due"), Font::Small, theme().muted,
                             Qt::AlignRight);
            else
                paintObject(painter, owner, buffer.label,
                            {.tone = garbage ? Tone::Library : Tone::Primary, .dashed = garbage},
                            formatBytes(buffer.size) + " · " + levelText(buffer.reachable));
            painter.arrow({owner.right() + 2, row.center().y()}, {row.left(), row.center().y()}, theme().muted,
                          garbage);
            painter.card(row, {.tone = Tone::Old, .radius = 2});
            painter.text(row, formatBytes(buffer.capacity), Font::Strong, {}, Qt::AlignHCenter);
        }
        paintMore(painter, cutTop(area, Theme::rowHeight), tables.buffers.count - tables.buffers.items.size());
    }

private:
    static constexpr qreal pitch = 50;
};

} // namespace

Page* makeTablesTab(Context& context, QWidget* parent)
{
    auto* tab = new PanelRow(context, parent);
    tab->add(new HistogramPanel(context, tab), 0.39);
    tab->add(new StringsPanel(context, tab), 0.28);
    tab->add(new BuffersPanel(context, tab), 0.33);
    return tab;
}

} // namespace glass
