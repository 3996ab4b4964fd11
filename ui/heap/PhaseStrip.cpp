#include "ui/heap/PhaseStrip.h"

#include "ui/heap/HeapWords.h"

#include <QShortcut>

namespace glass {
namespace {

using Detail = Storyboard::Detail;

constexpr qreal pillGap = 6;
constexpr qreal justAfter = 1e-6; // a beat's beginning belongs to the one before

} // namespace

PhaseStrip::PhaseStrip(Context& context, Storyboard& storyboard, QWidget* parent)
    : Canvas(context, parent, Look::Bare), storyboard_(storyboard)
{
    new QShortcut(Qt::Key_Comma, this, [this] { stepBy(-1); });
    new QShortcut(Qt::Key_Period, this, [this] { stepBy(1); });
}

void PhaseStrip::paint(Painter& painter, QSizeF viewport)
{
    QRectF row(QPointF(), viewport);
    const std::vector<Part> shown = parts();
    if (!storyboard_.collection() && !storyboard_.script().birth)
        return paintTotals(painter, row);

    const Beat& now = storyboard_.beat();
    const Detail detail = storyboard_.collection() ? Detail::Phases : Detail::Birth;
    paintSubjects(painter, row);
    const QString result = Ui::tr("Result");
    paintPill(painter, cutRight(row, pillWidth(theme(), result), pillGap), result, now.kind == Beat::Kind::Closing,
              {result}, [this] {
                  storyboard_.setDetail(Detail::Phases);
                  context().animate(0, 1, 1);
                  context().refresh();
              });
    paintPill(painter, cutRight(row, 38, pillGap), "›", false, {Ui::tr("Next object"), Ui::tr("Key: full stop")},
              [this] { stepBy(1); });
    paintPill(painter, cutRight(row, 38, pillGap), "‹", false, {Ui::tr("Previous object"), Ui::tr("Key: comma")},
              [this] { stepBy(-1); });

    // Each pill is as wide as its name needs, and they share what is left.
    qreal slack = row.width() + pillGap;
    for (const Part& part : shown)
        slack -= pillWidth(theme(), "0  " + part.name) + pillGap;
    for (size_t index = 0; index < shown.size(); ++index) {
        const Part& part = shown[index];
        const qreal width = pillWidth(theme(), "0  " + part.name) + slack / qreal(shown.size());
        paintPill(painter, cutLeft(row, width, pillGap), QString::number(index + 1) + "  " + part.name,
                  part.includes(now), {part.name, {}, part.term},
                  [this, detail, includes = part.includes] { play(detail, includes); });
    }
}

void PhaseStrip::paintTotals(Painter& painter, QRectF row) const
{
    const HeapView& heap = storyboard_.heap();
    if (!heap.history.empty()) {
        const CollectionRecord& last = heap.history.back();
        const QString text = Ui::tr("Back to %1").arg(titleOf(last.end));
        paintPill(painter, cutRight(row, pillWidth(theme(), text)), text, false, {text},
                  [this, step = last.step] { context().seekAfter(step); });
    }

    u64 objects = 0;
    u64 garbage = 0;
    for (const SpaceView& space : heap.spaces) {
        objects += space.program.count;
        garbage += space.garbage.count;
    }
    cutLeft(row, Theme::padding, 0);
    const auto figure = [&](const QString& name, const QString& value, const char* key) {
        const qreal left = row.left();
        cutLeft(row, painter.text(row, name, Font::Body, theme().muted));
        cutLeft(row, painter.text(row, value, Font::Strong), 28);
        painter.region({left, row.top(), row.left() - left, row.height()}, term(key));
    };
    figure(Ui::tr("Heap"), Ui::tr("%1 of %2").arg(formatBytes(heap.used.total()), formatBytes(heap.capacity.total())),
           "heap");
    figure(Ui::tr("The program's objects"), formatCount(objects), "object");
    if (heap.traced)
        figure(Ui::tr("Garbage"), formatCount(garbage), "garbage");
    if (heap.collector == Collector::Serial)
        figure(Ui::tr("Young GCs"), formatCount(heap.youngCollections), "young-gc");
    figure(Ui::tr("Full GCs"), formatCount(heap.fullCollections), "full-gc");
}

// What can be played. Collections go by their numbers in the script, which a new snapshot of the step may replace.
void PhaseStrip::paintSubjects(Painter& painter, QRectF& row)
{
    const HeapScript& script = storyboard_.script();
    const Beat& now = storyboard_.beat();
    for (const CollectionScript& collection : script.collections) {
        const QString text = "▶ " + titleOf(collection.begin);
        const Filter includes = [number = collection.begin.number](const Beat& beat) {
            return beat.collection && beat.collection->begin.number == number;
        };
        paintPill(painter, cutLeft(row, pillWidth(theme(), text), pillGap), text,
                  includes(now) && now.kind == Beat::Kind::Opening,
                  {titleOf(collection.begin), Ui::tr("Play this collection again")},
                  [this, includes] { play(Detail::Phases, includes); });
    }
    if (script.birth) {
        const QString text = "▶ new";
        paintPill(painter, cutLeft(row, pillWidth(theme(), text), pillGap), text, false,
                  {"new", Ui::tr("Play the steps that made %1").arg(numberedName(script.birth->label))},
                  [this] { play(Detail::Birth, [](const Beat& beat) { return beat.kind == Beat::Kind::Birth; }); });
    }
}

std::vector<PhaseStrip::Part> PhaseStrip::parts() const
{
    std::vector<Part> parts;
    if (const CollectionScript* collection = storyboard_.collection()) {
        for (const CollectionPhase phase : phasesOf(*collection)) {
            const Filter includes = [phase, number = collection->begin.number](const Beat& beat) {
                return beat.kind == Beat::Kind::Phase && beat.collection->begin.number == number && beat.phase == phase;
            };
            parts.push_back({nameOf(phase), includes, phase == CollectionPhase::Cards ? "card-table" : ""});
        }
    } else if (storyboard_.script().birth) {
        for (const BirthStage stage : stagesOf(*storyboard_.script().birth))
            parts.push_back({nameOf(stage), [stage](const Beat& beat) {
                                 return beat.kind == Beat::Kind::Birth && beat.stage == stage;
                             }});
    }
    return parts;
}

void PhaseStrip::play(Detail detail, const Filter& includes)
{
    storyboard_.setDetail(detail);
    qreal from = 1;
    qreal to = 1;
    for (const Beat& beat : storyboard_.beats()) {
        if (includes(beat)) {
            from = std::min(from, beat.begin + justAfter);
            to = beat.end;
        }
    }
    context().animate(storyboard_.millis(), from, to);
    context().refresh();
}

// Forwards from the result, it starts over.
void PhaseStrip::stepBy(int beats)
{
    if (!storyboard_.collection() && !storyboard_.script().birth)
        return;
    const size_t now = storyboard_.setDetail(storyboard_.collection() ? Detail::Objects : Detail::Birth);
    const std::vector<Beat>& all = storyboard_.beats();
    const Beat& next = all[beats > 0 ? (now + 1) % all.size() : now - (now > 0)];
    const bool moves = beats > 0 && next.kind == Beat::Kind::Phase;
    context().animate(storyboard_.millis(), moves ? next.begin + justAfter : next.end, next.end);
    context().refresh();
}

} // namespace glass
