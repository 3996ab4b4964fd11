#include "ui/heap/HeapCharts.h"

#include "ui/heap/HeapWords.h"

namespace glass {
namespace {

constexpr qreal axisHeight = 18;

struct HeapPoint {
    qreal allocated;
    GenerationSizes used;
    const CollectionRecord* record = nullptr; // for the sample just after a collection
};

// A long history is thinned out, and a stretch of it then stands for several collections: only their peaks are drawn.
std::vector<HeapPoint> samplesOf(const HeapView& heap)
{
    std::vector<HeapPoint> samples{{0, {}}};
    u32 nextNumber = 0;
    const auto growTo = [&](GenerationSizes used, u32 collections) {
        const qreal growth = std::max(0.0, qreal(used.total()) - qreal(samples.back().used.total()));
        samples.push_back({samples.back().allocated + growth * collections, used});
    };
    for (const CollectionRecord& record : heap.history) {
        const u32 collections = record.end.number + 1 - nextNumber;
        const HeapPoint last = samples.back();
        growTo(record.usedBefore, collections);
        if (collections > 1)
            samples.insert(samples.end() - 1,
                           {last.allocated, {record.usedBefore.eden, last.used.survivor, record.usedBefore.old}});
        samples.push_back({samples.back().allocated, record.end.used, &record});
        nextNumber = record.end.number + 1;
    }
    growTo(heap.used, 1);
    return samples;
}

} // namespace

Canvas::Header AgeChart::header() const
{
    return {Ui::tr("Ages"), {}, term("age")};
}

void AgeChart::paintHeader(Painter& painter, const QRectF& box)
{
    const HeapView& heap = storyboard_.shownHeap();
    const bool lowered = heap.threshold < heap.maxThreshold;
    const QString text = (lowered ? Ui::tr("threshold lowered to %1") : Ui::tr("threshold %1")).arg(heap.threshold);
    painter.text(box, text, Font::Caption, lowered ? theme()[Tone::Old].ink : theme().text, Qt::AlignRight);
    painter.region(box,
                   {{},
                    Ui::tr("It drops when the survivors take more than %1.").arg(formatBytes(heap.desiredSurvivorSize)),
                    "threshold"});
}

void AgeChart::paint(Painter& painter, QSizeF viewport)
{
    const HeapView& heap = storyboard_.shownHeap();
    QRectF plot = inset({QPointF(), viewport}, Theme::padding, 0);
    const QRectF axis = cutBottom(plot, axisHeight, 2);
    const u32 tallest = std::ranges::max(heap.ages);
    u32 ageCount = 4;
    for (u32 age = 1; age < heap.ages.size(); ++age)
        if (heap.ages[age] != 0)
            ageCount = std::clamp<u32>(age + 1, ageCount, MarkWord::maxAge);

    const qreal width = plot.width() / ageCount;
    for (u32 age = 1; age <= ageCount; ++age) {
        const QRectF column(plot.left() + (age - 1) * width, plot.top(), width, plot.height());
        const bool due = age >= heap.threshold;
        if (due)
            painter.raw.fillRect(column.adjusted(0, 0, 0.5, 0), theme()[Tone::Old].fill);
        if (width >= 20 || age % 2 == 1)
            painter.text({column.left() - 6, axis.top(), width + 12, axisHeight}, QString::number(age), Font::Small,
                         theme().muted, Qt::AlignHCenter);
        if (heap.ages[age] == 0)
            continue;
        const QString bytes = formatBytes(heap.ages[age]);
        QRectF bar = inset(column, std::min(8.0, width * 0.15), 0);
        bar.setTop(bar.bottom() - std::max(3.0, (plot.height() - axisHeight) * heap.ages[age] / tallest));
        painter.fill(bar, theme()[due ? Tone::Old : Tone::Survivor].stroke, 3);
        if (theme().widthOf(bytes, Font::Small) <= width)
            painter.text({column.left(), bar.top() - axisHeight, width, axisHeight}, bytes, Font::Small, {},
                         Qt::AlignHCenter);
        painter.region(column, {Ui::tr("Age %1: %2").arg(QString::number(age), bytes),
                                due ? Ui::tr("The next young GC promotes those that are still alive.") : QString()});
    }
    painter.line(plot.bottomLeft(), plot.bottomRight(), theme().border);
    if (tallest == 0)
        painter.text(plot, Ui::tr("No survivors"), Font::Small, theme().muted, Qt::AlignHCenter);
}

Canvas::Header HistoryChart::header() const
{
    return {
        Ui::tr("Heap over time"),
        {},
        {{}, Ui::tr("Bytes in use, against bytes allocated so far. Each drop is a collection; click it to go there.")}};
}

void HistoryChart::paintHeader(Painter& painter, const QRectF& box)
{
    if (storyboard_.heap().collector != Collector::Serial)
        return;
    QRectF row = box;
    for (const auto& [name, tone] : {std::pair{Ui::tr("old"), Tone::Old}, {Ui::tr("young"), Tone::Eden}}) {
        if (theme().widthOf(name, Font::Small) + 14 > row.width())
            return;
        cutRight(row, painter.text(row, name, Font::Small, theme().muted, Qt::AlignRight), 4);
        painter.dot(cutRight(row, 10).center(), 5, theme()[tone].stroke);
    }
}

void HistoryChart::paint(Painter& painter, QSizeF viewport)
{
    const HeapView& heap = storyboard_.shownHeap();
    const QRectF plot = QRectF(QPointF(), viewport).adjusted(Theme::padding, axisHeight, -Theme::padding, -8);
    const std::vector<HeapPoint> samples = samplesOf(heap);
    // There is room to the right and above for Eden to fill, so the scale holds still between collections.
    const u64 room =
        heap.collector == Collector::Serial ? heap.capacity.eden - heap.used.eden : heap.capacity.old - heap.used.old;
    const qreal span = std::max(1.0, samples.back().allocated + qreal(room));
    u64 ceiling = std::max<u64>(1, heap.used.total() + room);
    for (const HeapPoint& sample : samples)
        ceiling = std::max(ceiling, sample.used.total());
    const auto pointOf = [&](const HeapPoint& sample, u64 bytes) {
        return QPointF(plot.left() + plot.width() * sample.allocated / span,
                       plot.bottom() - plot.height() * qreal(bytes) / qreal(ceiling));
    };

    painter.line(plot.topLeft(), plot.topRight(), theme().border, true);
    for (const Tone tone : {Tone::Eden, Tone::Old}) {
        QPolygonF outline;
        for (const HeapPoint& sample : samples)
            outline << pointOf(sample, tone == Tone::Old ? sample.used.old : sample.used.total());
        painter.raw.setPen(Qt::NoPen);
        painter.raw.setBrush(tone == Tone::Old ? theme()[tone].stroke : mix(theme()[tone].stroke, theme().panel, 0.45));
        painter.raw.drawPolygon(outline << pointOf(samples.back(), 0));
    }
    painter.line(plot.bottomLeft() + QPointF(0, 1), plot.bottomRight() + QPointF(0, 1), theme().border);
    painter.text({plot.left(), plot.top() - axisHeight - 1, plot.width(), axisHeight}, formatBytes(ceiling),
                 Font::Small, theme().muted);

    for (const HeapPoint& sample : samples) {
        if (const CollectionRecord* record = sample.record) {
            const QRectF strip(pointOf(sample, 0).x() - 5, plot.top(), 10, plot.height());
            if (!painter.hovers(strip))
                continue;
            painter.line({strip.center().x(), strip.top()}, {strip.center().x(), strip.bottom()}, theme().text);
            painter.region(strip,
                           {titleOf(record->end),
                            formatBytes(record->usedBefore.total()) + " → " + formatBytes(record->end.used.total())},
                           [this, step = record->step] { context().seekAfter(step); });
        }
    }
    painter.dot(pointOf(samples.back(), heap.used.total()), 4, theme().text);
}

} // namespace glass
