#include "ui/classes/PoolPicture.h"

namespace glass {
namespace {

constexpr qreal pitch = 36;
constexpr qreal captions = 22;
constexpr qreal indexWidth = 44;
constexpr qreal arrowRoom = 34;

QRectF rowAt(size_t position, qreal width)
{
    return {Theme::padding, captions + pitch * qreal(position), width - 2 * Theme::padding, pitch - 5};
}

QRectF cutSymbol(QRectF& row)
{
    return cutLeft(row, std::round(row.width() * 0.49), arrowRoom);
}

QString targetOf(const PoolEntry& entry)
{
    const QString name = qt(entry.name);
    switch (entry.target) {
    case PoolEntry::Target::Class: return Ui::tr("%1, of %2").arg(name, qt(entry.loader));
    case PoolEntry::Target::InstanceField: return Ui::tr("offset %1 in a %2").arg(entry.offset).arg(name);
    case PoolEntry::Target::StaticField: return Ui::tr("offset %1 in %2.class").arg(entry.offset).arg(name);
    default: return name;
    }
}

// The entry that the step's instruction names, if it is of the pool that is shown.
const PoolEntry* steppedEntry(const Snapshot& snapshot)
{
    const ClassesView& view = classesOf(snapshot);
    if (!view.pool || !view.subject || !snapshot.step ||
        snapshot.step->start.frame.method.owner != view.subject->view.id)
        return nullptr;
    const auto found =
        std::ranges::find(view.pool->entries, snapshot.step->start.instruction.constant, &PoolEntry::index);
    return found == view.pool->entries.end() ? nullptr : &*found;
}

// The error, if the step's instruction could not resolve the entry.
QString failureOf(const Snapshot& snapshot, const PoolEntry& entry)
{
    if (entry.state == LinkState::Failed)
        return qt(entry.name);
    const bool threw =
        entry.state == LinkState::Symbolic && &entry == steppedEntry(snapshot) && snapshot.step->exception;
    return threw ? qt(snapshot.step->exception->object.type) : QString();
}

} // namespace

Canvas::Header PoolPicture::header() const
{
    return headerOf(Ui::tr("Run-time constant pool"), "constant-pool");
}

void PoolPicture::paintHeader(Painter& painter, const QRectF& box)
{
    const std::optional<RuntimePoolView>& pool = classes().pool;
    if (!pool)
        return;
    QRectF rest = box;
    painter.meter(inset(cutRight(rest, 90), 0, box.height() / 2 - 4), qreal(pool->direct) / std::max(1U, pool->count),
                  Tone::Class);
    painter.text(rest, Ui::tr("%1 of %2 resolved").arg(pool->direct).arg(pool->count), Font::Small, theme().muted,
                 Qt::AlignRight);
}

Canvas::Layout PoolPicture::layOut(QSizeF viewport)
{
    const std::optional<RuntimePoolView>& pool = classes().pool;
    if (!pool)
        return {};
    const PoolEntry* stepped = steppedEntry(snapshot());
    const size_t rows = pool->entries.size() + (pool->count > pool->entries.size() ? 1 : 0);
    return {{viewport.width(), rowAt(rows, 0).top() + 4},
            stepped ? rowAt(size_t(stepped - pool->entries.data()), viewport.width()) : QRectF()};
}

void PoolPicture::paint(Painter& painter, QSizeF viewport)
{
    const std::optional<RuntimePoolView>& pool = classes().pool;
    if (!pool)
        return paintAbsence(painter, viewport);
    QRectF titles(Theme::padding + indexWidth, 0, viewport.width() - 2 * Theme::padding - indexWidth, captions - 2);
    painter.region(titles, term("resolution"));
    painter.text(cutSymbol(titles), Ui::tr("Symbolic reference"), Font::Caption, theme().muted);
    painter.text(titles, Ui::tr("Direct reference"), Font::Caption, theme().muted);
    for (size_t position = 0; position < pool->entries.size(); ++position) {
        if (const QRectF row = rowAt(position, viewport.width()); painter.shows(row))
            paintEntry(painter, row, pool->entries[position]);
    }
    if (const int more = int(pool->count - pool->entries.size()); more > 0)
        painter.text(rowAt(pool->entries.size(), viewport.width()), Ui::tr("%n more", nullptr, more), Font::Body,
                     theme().muted);
}

void PoolPicture::paintEntry(Painter& painter, QRectF row, const PoolEntry& entry) const
{
    const QString failure = failureOf(snapshot(), entry);
    const bool isOpen = entry.state == LinkState::Symbolic && failure.isEmpty();
    const bool isNew = entry.state != LinkState::Symbolic && entry.step != 0 && classes().isNew(entry.step);
    const Tone tone = !failure.isEmpty() ? Tone::Danger : isNew ? Tone::Changed : Tone::Class;
    painter.text(cutLeft(row, indexWidth, 0), '#' + QString::number(entry.index), Font::CodeSmall, theme().muted);

    const QRectF symbol = cutSymbol(row);
    painter.card(
        symbol,
        {.tone = &entry == steppedEntry(snapshot()) ? Tone::Changed : Tone::Plain, .dashed = isOpen, .radius = 6});
    painter.region(symbol, {qt(entry.kind), qt(entry.symbol), "resolution"});
    QRectF text = inset(symbol, 8, 0);
    cutLeft(text, painter.text(text, qt(entry.text), Font::Code, isOpen ? theme().muted : theme().text));
    if (theme().widthOf(qt(entry.kind), Font::Small) <= text.width())
        painter.text(text, qt(entry.kind), Font::Small, theme().muted, Qt::AlignRight);
    if (isOpen) {
        painter.text(inset(row, 8, 0), Ui::tr("not resolved yet"), Font::Small, theme().muted);
        return;
    }

    painter.raw.setOpacity(isNew ? eased(progress()) : 1);
    painter.arrow(QPointF(symbol.right() + 2, row.center().y()), QPointF(row.left() - 2, row.center().y()),
                  theme()[tone].stroke);
    painter.card(row, {.tone = tone, .radius = 6});
    const QString target = failure.isEmpty() ? targetOf(entry) : "✗ " + failure;
    painter.region(row, {target, {}, "resolution"});
    if (entry.type != ClassId::None)
        painter.region(row, {}, [this, id = entry.type] { context().select(id); });
    text = inset(row, 6, 0);
    if (entry.step != 0)
        paintStepLink(painter, text, entry.step);
    painter.text(text.adjusted(2, 0, 0, 0), target, Font::Strong);
    painter.raw.setOpacity(1);
}

std::optional<Sentence> describeResolution(const Snapshot& snapshot)
{
    const PoolEntry* entry = steppedEntry(snapshot);
    if (!entry)
        return std::nullopt;
    const QString lead = '#' + QString::number(entry->index);
    if (const QString failure = failureOf(snapshot, *entry); !failure.isEmpty())
        return Sentence{
            lead, Ui::tr("%1 was looked up only now, and could not be resolved: %2.").arg(qt(entry->text), failure),
            term("resolution"), Tone::Danger};
    if (entry->state != LinkState::Direct || !classesOf(snapshot).isNew(entry->step))
        return std::nullopt;
    return Sentence{
        lead, Ui::tr("%1 was used for the first time, and resolved to %2.").arg(qt(entry->text), targetOf(*entry)),
        term("resolution")};
}

} // namespace glass
