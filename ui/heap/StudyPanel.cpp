#include "ui/heap/StudyPanel.h"

#include "ui/kit/Stops.h"

namespace glass {

const HeapStudy& StudyPanel::study() const
{
    static const HeapStudy none;
    return hasStudy() ? *snapshot().heapStudy : none;
}

const HeapSubject* StudyPanel::subject() const
{
    return snapshot().heap && snapshot().heap->subject ? &*snapshot().heap->subject : nullptr;
}

QString StudyPanel::subjectName() const
{
    return subject() ? numberedName(subject()->object.label) : QString();
}

QString StudyPanel::excuseForSubject() const
{
    if (subject())
        return {};
    return selection().as<ObjectId>() ? Ui::tr("The selected object is not in the heap at this step.")
                                      : Ui::tr("Step over a “new”, or click an object on any page.");
}

Canvas::Layout StudyPanel::layOut(QSizeF viewport)
{
    if (!hasStudy() || !excuse().isEmpty())
        return {};
    return {{viewport.width(), contentHeight(viewport)}};
}

void StudyPanel::paint(Painter& painter, QSizeF viewport)
{
    const QRectF area = inset({QPointF(0, 2), viewport - QSizeF(0, Theme::padding)}, Theme::padding, 0);
    const QString reason = hasStudy() ? excuse() : Ui::tr("Pause to see this.");
    if (reason.isEmpty())
        paintStudy(painter, area);
    else
        painter.paragraph(area, reason, Font::Body, theme().muted);
}

void StudyPanel::paintObject(Painter& painter, const QRectF& box, const ObjectLabel& object, CardStyle style,
                             const QString& note) const
{
    style.selected = selection().is(object.id);
    style.radius = 6;
    painter.card(box, style);
    const QString name = numberedName(object);
    QRectF lines = inset(box, 8, 3);
    if (!note.isEmpty())
        painter.text(cutBottom(lines, lines.height() * 0.46, 0), note, Font::Small, theme().muted);
    const Font font = theme().widthOf(name, Font::Strong) <= lines.width() ? Font::Strong : Font::Caption;
    painter.text(lines, fitted(name, theme().metrics(font), lines.width()), font);
    painter.region(box, {name}, [this, id = object.id] { context().select(id); });
    painter.menu(box, [this, object] { return objectChoices(context(), object.id, object.type); });
}

void StudyPanel::paintObjects(Painter& painter, QRectF row, const Listing<ObjectLabel>& objects, CardStyle style) const
{
    u64 left = objects.count;
    if (left == 0)
        painter.text(row, Ui::tr("empty"), Font::Body, theme().muted);
    for (const ObjectLabel& object : objects.items) {
        const qreal room = row.width() - (left > 1 ? 100 : 0);
        const qreal width = theme().widthOf(numberedName(object), Font::Strong) + 18;
        if (width > room && left < objects.count)
            break;
        paintObject(painter, cutLeft(row, std::min(width, room)), object, style);
        --left;
    }
    paintMore(painter, row, left);
}

void StudyPanel::paintMore(Painter& painter, const QRectF& box, u64 count) const
{
    if (count != 0)
        painter.text(box, Ui::tr("and %1 more").arg(formatCount(count)), Font::Small, theme().muted);
}

void PanelRow::arrange(QRectF area)
{
    auto shown = panels_;
    std::erase_if(shown, [](const auto& each) {
        const auto* panel = dynamic_cast<const StudyPanel*>(each.first);
        return panel && panel->isIdle();
    });
    if (shown.empty())
        shown = panels_;
    qreal shares = 0;
    for (const auto& each : shown)
        shares += each.second;
    const qreal width = (area.width() - Theme::gap * qreal(shown.size() - 1)) / shares;
    for (const auto& each : panels_) {
        const auto& [panel, share] = each;
        if (std::ranges::count(shown, each) == 0)
            place(panel, {});
        else
            place(panel, each == shown.back() ? area : cutLeft(area, std::round(width * share)));
    }
}

// The survivor spaces swap their names at each collection, so neither is used.
QString nameOfSpace(const HeapView& heap, SpaceKind space)
{
    return space == SpaceKind::Survivor ? Ui::tr("Survivor") : nameOf(heap.roleOf(space));
}

Tone toneOfSpace(SpaceKind space)
{
    return toneOf(HeapView().roleOf(space));
}

QString levelText(Reachable level)
{
    switch (level) {
    case Reachable::Not: return Ui::tr("garbage");
    case Reachable::Phantom: return Ui::tr("phantom reachable");
    case Reachable::Finalizer: return Ui::tr("finalizer-reachable");
    case Reachable::Weakly: return Ui::tr("weakly reachable");
    case Reachable::Softly: return Ui::tr("softly reachable");
    case Reachable::Strongly: break;
    }
    return Ui::tr("strongly reachable");
}

} // namespace glass
