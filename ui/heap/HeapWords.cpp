#include "ui/heap/HeapWords.h"

namespace glass {
QString nameOf(SpaceView::Role role)
{
    switch (role) {
    case SpaceView::Role::Eden: return Ui::tr("Eden");
    case SpaceView::Role::From: return Ui::tr("From");
    case SpaceView::Role::To: return Ui::tr("To");
    case SpaceView::Role::Old: return Ui::tr("Old");
    case SpaceView::Role::Runtime: return Ui::tr("Runtime");
    case SpaceView::Role::Heap: return Ui::tr("Heap");
    }
    return {};
}

Tone toneOf(SpaceView::Role role)
{
    constexpr Tone tones[] = {Tone::Eden, Tone::Survivor, Tone::Survivor, Tone::Old, Tone::Library, Tone::Old};
    return tones[raw(role)];
}

const char* termOf(SpaceView::Role role)
{
    constexpr const char* terms[] = {"eden", "survivor", "survivor", "old", "runtime-space", "heap"};
    return terms[raw(role)];
}

QString numberedName(const ObjectLabel& object)
{
    return qt(objectName(object.type, object.id));
}

QString fitted(const QString& name, const QFontMetricsF& metrics, qreal width)
{
    const qsizetype cut = std::max(name.lastIndexOf('#'), name.lastIndexOf(" × "));
    const QString ending = name.mid(cut);
    return metrics.elidedText(name.left(cut), Qt::ElideRight, width - metrics.horizontalAdvance(ending)) + ending;
}

QString nameOf(Reachable level)
{
    switch (level) {
    case Reachable::Not: return Ui::tr("garbage");
    case Reachable::Phantom: return Ui::tr("phantom");
    case Reachable::Finalizer: return Ui::tr("finalizable");
    case Reachable::Weakly: return Ui::tr("weak");
    case Reachable::Softly: return Ui::tr("soft");
    case Reachable::Strongly: break;
    }
    return {};
}

QString nameOf(CollectionPhase phase)
{
    switch (phase) {
    case CollectionPhase::Roots: return Ui::tr("Copy from roots");
    case CollectionPhase::Cards: return Ui::tr("Scan cards");
    case CollectionPhase::Copies: return Ui::tr("Scan copies");
    case CollectionPhase::References: return Ui::tr("References");
    case CollectionPhase::Swap: return Ui::tr("Free and swap");
    case CollectionPhase::Mark: return Ui::tr("Mark live objects");
    case CollectionPhase::ComputeAddresses: return Ui::tr("Compute addresses");
    case CollectionPhase::AdjustPointers: return Ui::tr("Adjust pointers");
    case CollectionPhase::Move: return Ui::tr("Move objects");
    case CollectionPhase::Sweep: return Ui::tr("Sweep");
    }
    return {};
}

QString nameOf(BirthStage stage)
{
    switch (stage) {
    case BirthStage::CheckClass: return Ui::tr("Check the class");
    case BirthStage::Allocate: return Ui::tr("Allocate");
    case BirthStage::Zero: return Ui::tr("Clear");
    case BirthStage::WriteHeader: return Ui::tr("Write the header");
    case BirthStage::Construct: return Ui::tr("Constructor");
    }
    return {};
}

QString titleOf(const CollectionBoundary& collection)
{
    return (collection.kind == CollectionKind::Young ? Ui::tr("Young GC %1") : Ui::tr("Full GC %1"))
        .arg(collection.number);
}

QString addressText(Ref address)
{
    return "0x" + QString::number(raw(address), 16).toUpper();
}

QString noteOn(const ObjectMoved& move)
{
    switch (move.reason) {
    case MoveReason::Survived: return Ui::tr("survived");
    case MoveReason::Age:
    case MoveReason::DynamicAge: return Ui::tr("promoted");
    case MoveReason::Overflow: return Ui::tr("overflowed");
    case MoveReason::Compacted: return Ui::tr("moved");
    }
    return {};
}

QString fateOf(const ObjectMoved& move)
{
    if (move.from == move.to && move.to != SpaceKind::Survivor)
        return move.reason == MoveReason::Survived ? Ui::tr("copied to the other half") : Ui::tr("slid down");
    const QString from = nameOf(HeapView().roleOf(move.from));
    const QString age = QString::number(move.age);
    switch (move.reason) {
    case MoveReason::Survived: return Ui::tr("%1 → To, now age %2").arg(from, age);
    case MoveReason::Age: return Ui::tr("%1 → Old, old enough at %2").arg(from, age);
    case MoveReason::DynamicAge: return Ui::tr("%1 → Old, early at age %2").arg(from, age);
    case MoveReason::Overflow: return Ui::tr("%1 → Old, no room in To").arg(from);
    case MoveReason::Compacted: break;
    }
    return Ui::tr("%1 → %2, compacted").arg(from, nameOf(HeapView().roleOf(move.to)));
}

qreal pillWidth(const Theme& theme, const QString& text)
{
    return theme.widthOf(text, Font::Caption) + 26;
}

void paintPill(Painter& painter, const QRectF& box, const QString& text, bool current, Tip tip,
               std::function<void()> click)
{
    const Theme& theme = painter.theme;
    const Swatch& primary = theme[Tone::Primary];
    const qreal radius = box.height() / 2;
    painter.fill(box, current ? primary.stroke : painter.hovers(box) ? primary.fill : theme.panel, radius);
    if (!current)
        painter.outline(box, theme.border, radius);
    painter.text(inset(box, 5, 0), text, text.size() == 1 ? Font::Title : Font::Caption,
                 current ? primary.onStroke : theme.text, Qt::AlignHCenter);
    painter.region(box, std::move(tip), std::move(click));
}

} // namespace glass
