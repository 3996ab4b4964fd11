#include "ui/shell/TimelineChart.h"

namespace glass {
namespace {

constexpr qreal columnWidth = 3; // of a curve
constexpr qreal binWidth = 9;    // marks that are closer than this share one shape
constexpr qreal crowded = 0.35;  // with more of its bins taken, a kind of mark becomes a band

// The greatest values among the samples that fall on one column.
struct Column {
    qreal x;
    u32 depth;
    u64 heapUsed;
};

std::vector<Column> columnsOf(const TimeAxis& axis, std::span<const Sample> samples)
{
    const Stretch view = axis.stretch();
    auto sample = std::ranges::upper_bound(samples, view.from, {}, &Sample::step);
    std::vector<Column> columns;
    for (sample -= sample == samples.begin() ? 0 : 1; sample != samples.end() && sample->step <= view.to; ++sample) {
        const qreal x = std::max(axis.xOf(sample->step), axis.box.left());
        if (columns.empty() || (x - columns.back().x >= columnWidth))
            columns.push_back({x, 0, 0});
        Column& column = columns.back();
        const bool replaces = x == axis.box.left(); // only the last sample before the view counts
        column.depth = replaces ? sample->depth : std::max(column.depth, sample->depth);
        column.heapUsed = replaces ? sample->heapUsed : std::max(column.heapUsed, sample->heapUsed);
    }
    return columns;
}

template <typename Value>
QPolygonF staircase(const std::vector<Column>& columns, const QRectF& box, Value Column::* value, Value top)
{
    QPolygonF points;
    for (const Column& column : columns) {
        const qreal y = box.bottom() - box.height() * qreal(column.*value) / qreal(top);
        if (points.isEmpty())
            points << QPointF(column.x, y);
        else if (std::abs(y - points.back().y()) > 0.25)
            points << QPointF(column.x, points.back().y()) << QPointF(column.x, y);
    }
    return points << QPointF(box.right(), points.back().y());
}

struct Bin {
    qreal x;
    const Mark* first; // or its first full collection
    u64 count;
};

std::vector<Bin> binsOf(const TimeAxis& axis, const std::vector<Mark>& marks)
{
    const Stretch view = axis.stretch();
    std::vector<Bin> bins;
    for (auto mark = std::ranges::lower_bound(marks, view.from, {}, &Mark::step);
         mark != marks.end() && mark->step <= view.to; ++mark) {
        const qreal x = axis.xOf(mark->step);
        if (bins.empty() || x - bins.back().x >= binWidth)
            bins.push_back({x, &*mark, 0});
        bins.back().count += mark->count;
        if (mark->collection == CollectionKind::Full && bins.back().first->collection == CollectionKind::Young)
            bins.back().first = &*mark;
    }
    return bins;
}

Tip tipOf(const Bin& bin)
{
    const Mark& mark = *bin.first;
    Tip tip{.text = Ui::tr("Step %1").arg(formatCount(mark.step))};
    switch (mark.kind) {
    case MarkKind::Collection: {
        const auto total = [](const GenerationSizes& sizes) {
            return formatBytes(sizes.eden + sizes.survivor + sizes.old);
        };
        tip.title =
            (mark.collection == CollectionKind::Young ? Ui::tr("Young GC %1") : Ui::tr("Full GC %1")).arg(mark.number);
        tip.text += '\n' + total(mark.before) + " → " + total(mark.after);
        break;
    }
    case MarkKind::ClassLoad: tip.title = Ui::tr("%1 is loaded").arg(qt(mark.name)); break;
    case MarkKind::Exception: tip.title = Ui::tr("%1 is thrown").arg(qt(mark.name)); break;
    case MarkKind::ThreadSwitch: tip.title = Ui::tr("Thread %1 has its turn").arg(qt(mark.name)); break;
    }
    if (bin.count > 1)
        tip.text += '\n' + Ui::tr("%1 more like it are here.").arg(formatCount(bin.count - 1));
    return tip;
}

// Each kind has its own shape and its own height on the bar.
struct Lane {
    qreal y;
    QColor colour;
};

Lane laneOf(const Mark& mark, const QRectF& chart, const Theme& theme)
{
    switch (mark.kind) {
    case MarkKind::Collection:
        return {chart.bottom() - 4, theme[mark.collection == CollectionKind::Young ? Tone::Eden : Tone::Old].stroke};
    case MarkKind::ClassLoad: return {chart.bottom() + 11, theme[Tone::Class].stroke};
    case MarkKind::Exception: return {chart.top() + 1, theme[Tone::Danger].stroke};
    case MarkKind::ThreadSwitch: break;
    }
    return {chart.bottom() + 7, theme.muted};
}

// Returns the box that answers the mouse.
QRectF paintShape(Painter& painter, const Mark& mark, qreal x, const QRectF& chart)
{
    const Lane lane = laneOf(mark, chart, painter.theme);
    const QPointF at(x, lane.y);
    if (mark.kind == MarkKind::Collection) {
        const qreal height = chart.height() * (mark.collection == CollectionKind::Young ? 0.6 : 1);
        const QRectF bar(x - 2, chart.bottom() - height, 4, height);
        painter.fill(bar, lane.colour, 2);
        return inset(bar, -2, 0);
    }
    if (mark.kind == MarkKind::ClassLoad) {
        painter.dot(at, 3.5, lane.colour);
    } else if (mark.kind == MarkKind::ThreadSwitch) {
        painter.line(at + QPointF(-1.5, 3), at + QPointF(1.5, -3), lane.colour);
    } else {
        painter.raw.setPen(Qt::NoPen);
        painter.raw.setBrush(lane.colour);
        painter.raw.drawPolygon(QPolygonF{{-5.5, -4}, {5.5, -4}, {0, 5}}.translated(at));
    }
    return inset({at, at}, -5, -5);
}

// The band is darker where there are more.
QRectF paintBand(Painter& painter, const Bin& bin, u64 most, const QRectF& chart)
{
    Lane lane = laneOf(*bin.first, chart, painter.theme);
    lane.colour.setAlphaF(float(0.3 + 0.6 * std::log1p(bin.count) / std::log1p(most)));
    const QRectF cell(bin.x, lane.y - 2, std::min(binWidth - 1, chart.right() - bin.x), 4);
    painter.fill(cell, lane.colour, 1);
    return inset(cell, 0, -1);
}

} // namespace

u32 paintCurves(Painter& painter, const TimeAxis& axis, const Snapshot& snapshot)
{
    const Stretch view = axis.stretch();
    const std::vector<Sample>& survey = snapshot.survey;
    const Step slack = (view.to - view.from) / 50 + 1;
    const bool surveyed = snapshot.run.ownSteps.empty() && !survey.empty() &&
                          survey.front().step <= view.from + slack && survey.back().step + slack >= view.to;
    const std::vector<Column> columns = columnsOf(axis, surveyed ? survey : *snapshot.run.samples);
    if (columns.empty())
        return 0;
    const Theme& theme = painter.theme;
    const QRectF& box = axis.box;

    // A heap that stays nearly empty must not look full.
    const u64 heapTop = std::max(std::ranges::max(columns, {}, &Column::heapUsed).heapUsed, MiB);
    QPolygonF heap = staircase(columns, box, &Column::heapUsed, heapTop);
    heap << box.bottomRight() << QPointF(columns.front().x, box.bottom());
    painter.raw.setPen(Qt::NoPen);
    painter.raw.setBrush(mix(theme.panel, theme[Tone::Eden].stroke, 0.28));
    painter.raw.drawPolygon(heap);

    const u32 deepest = std::ranges::max(columns, {}, &Column::depth).depth;
    painter.raw.setPen(QPen(theme[Tone::Primary].stroke, Theme::stroke, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
    painter.raw.drawPolyline(staircase(columns, box, &Column::depth, std::max(deepest, 3U)));
    return deepest;
}

void paintMarks(Painter& painter, const TimeAxis& axis, Context& context)
{
    for (const MarkKind kind :
         {MarkKind::ThreadSwitch, MarkKind::ClassLoad, MarkKind::Collection, MarkKind::Exception}) {
        const std::vector<Bin> bins = binsOf(axis, context.snapshot().run.marks->of(kind));
        const bool isBand = qreal(bins.size()) * binWidth > axis.box.width() * crowded;
        const u64 most = isBand ? std::ranges::max(bins, {}, &Bin::count).count : 0;
        for (const Bin& bin : bins) {
            const QRectF box =
                isBand ? paintBand(painter, bin, most, axis.box) : paintShape(painter, *bin.first, bin.x, axis.box);
            painter.region(box, painter.hovers(box) || !isBand ? tipOf(bin) : Tip(),
                           [&context, step = bin.first->step] { context.seekAfter(step); });
        }
    }
}

} // namespace glass
