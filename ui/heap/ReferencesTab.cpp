// Soft, weak and phantom references on their way to their queues, and objects on their way through finalization.
#include "ui/execution/Scene.h"
#include "ui/heap/StudyPanel.h"
#include "ui/heap/SubjectView.h"

namespace glass {
namespace {

constexpr qreal chipHeight = 28;

class ReferencePanel : public StudyPanel {
public:
    using StudyPanel::StudyPanel;

    bool isIdle() const override { return view().references.count == 0; }

protected:
    Header header() const override
    {
        return {Ui::tr("Soft, weak and phantom references"), {}, term("reference-strength")};
    }

    QString excuse() const override
    {
        return view().references.count != 0
                   ? QString()
                   : Ui::tr("The program has none at this step. The sample “Four kinds of reference” has one of each.");
    }

    qreal contentHeight(QSizeF) override
    {
        const std::vector<ReferenceView>& all = view().references.items;
        return pitch * qreal(all.size() + std::ranges::count_if(all, holdsMore) + view().queues.size()) +
               Theme::rowHeight;
    }

    void paintStudy(Painter& painter, QRectF area) override
    {
        for (const ReferenceView& reference : view().references.items) {
            if (const QRectF row = cutTop(area, pitch - 10, 10); painter.shows(row))
                paintReference(painter, row, reference);
            if (holdsMore(reference))
                paintHeld(painter, cutTop(area, pitch - 10, 10), reference.held);
        }
        if (const u64 more = view().references.count - view().references.items.size(); more != 0)
            paintMore(painter, cutTop(area, Theme::rowHeight, 0), more);
        for (const QueueView& queue : view().queues)
            paintQueue(painter, cutTop(area, pitch - 10, 10), queue);
    }

private:
    static constexpr qreal pitch = 58;

    const ReferencesView& view() const { return study().references; }

    void paintReference(Painter& painter, QRectF row, const ReferenceView& reference) const
    {
        const qreal width = row.width();
        const QString note = reference.queue.id != ObjectId::None ? numberedName(reference.queue) : Ui::tr("no queue");
        paintObject(painter, cutLeft(row, width * 0.26, 0), reference.label, {Tone::Class}, note);

        const QRectF gap = cutLeft(row, width * 0.115, 0);
        const bool cleared = reference.referent.id == ObjectId::None;
        const qreal y = gap.center().y() + 8;
        painter.arrow({gap.left(), y}, {gap.right(), y}, cleared ? theme().muted : theme()[Tone::Class].stroke, true);
        painter.text(gap.adjusted(0, 0, 0, -gap.height() / 2 + 2), strengthText(reference.strength), Font::Strong,
                     theme()[Tone::Class].ink, Qt::AlignHCenter);

        const QRectF target = cutLeft(row, width * 0.205, 14);
        if (cleared) {
            painter.card(target, {.tone = Tone::Library, .dashed = true, .hollow = true, .radius = 6});
            painter.text(target, "null", Font::Code, theme().muted, Qt::AlignHCenter);
        } else {
            const bool safe = reference.referentLevel == Reachable::Strongly;
            paintObject(painter, target, reference.referent, {safe ? Tone::Primary : Tone::Library},
                        levelText(reference.referentLevel));
        }
        paintStates(painter, inset(row, 0, 10), reference.state);
    }

    static bool holdsMore(const ReferenceView& reference) { return reference.held.id != ObjectId::None; }

    // Under the reference, which holds it in a field of its own.
    void paintHeld(Painter& painter, QRectF row, const ObjectLabel& held) const
    {
        const qreal width = row.width();
        const QRectF way = cutLeft(row, width * 0.375, 0);
        const qreal y = way.center().y() + 8;
        const qreal x = way.left() + width * 0.2;
        painter.arrow(roundedPath(QList<QPointF>{{x, way.top() - 10}, {x, y}, {way.right(), y}}), theme().text);
        painter.text(way.adjusted(width * 0.26, 0, 0, 2 - way.height() / 2), strengthText(Reachable::Strongly),
                     Font::Strong, {}, Qt::AlignHCenter);
        paintObject(painter, cutLeft(row, width * 0.205, 14), held, {Tone::Primary});
        painter.text(row, Ui::tr("Clearing does not let go of it."), Font::Body, theme().muted);
    }

    void paintStates(Painter& painter, QRectF row, ReferenceView::State state) const
    {
        const Tip states[] = {
            {Ui::tr("active"), Ui::tr("It still has its referent.")},
            {Ui::tr("pending"), Ui::tr("A collection has cleared it. It waits for the Reference Handler thread.")},
            {Ui::tr("queued"), Ui::tr("It is in its queue, until the program takes it out.")},
            {Ui::tr("inactive"), Ui::tr("It is cleared, and in no queue.")}};
        painter.fill(row, theme().sunken, row.height() / 2);
        const qreal width = row.width() / std::size(states);
        for (const Tip& each : states) {
            const QRectF box = cutLeft(row, width, 0);
            const bool current = &each == &states[raw(state)];
            if (current)
                painter.fill(box, theme()[Tone::Primary].stroke, box.height() / 2);
            painter.text(box, each.title, Font::Caption, current ? theme()[Tone::Primary].onStroke : theme().muted,
                         Qt::AlignHCenter);
            painter.region(box, each);
        }
    }

    void paintQueue(Painter& painter, QRectF row, const QueueView& queue) const
    {
        const QString length = Ui::tr("%n reference(s)", nullptr, int(queue.references.count));
        paintObject(painter, cutLeft(row, row.width() * 0.26), queue.label, {Tone::Eden}, length);
        painter.card(row, {.tone = Tone::Eden, .dashed = true, .hollow = true});
        paintObjects(painter, inset(row, 8, (row.height() - chipHeight) / 2), queue.references, {Tone::Class});
    }
};

class FinalizationPanel : public StudyPanel {
public:
    using StudyPanel::StudyPanel;

    bool isIdle() const override
    {
        return std::ranges::all_of(study().references.finalization, [](const auto& stage) { return stage.count == 0; });
    }

protected:
    Header header() const override { return {Ui::tr("Finalization"), {}, term("finalization")}; }

    void paintStudy(Painter& painter, QRectF area) override
    {
        const std::pair<QString, Tone> stages[] = {{Ui::tr("Registered: finalize() has not run"), Tone::Primary},
                                                   {Ui::tr("In the finalizer queue, or running"), Tone::Class},
                                                   {Ui::tr("Finalized: the next GC can free it"), Tone::Library},
                                                   {Ui::tr("Resurrected: never finalized again"), Tone::Good}};
        constexpr qreal gap = 14;
        area = inset(area, std::max(0.0, (area.width() - 560) / 2), 0);
        const qreal height = (area.height() - 3 * gap) / std::size(stages);
        for (size_t stage = 0; stage < std::size(stages); ++stage) {
            const QRectF box = cutTop(area, height, gap);
            const Listing<ObjectLabel>& objects = study().references.finalization[stage];
            const auto& [title, tone] = stages[stage];
            painter.card(box, {.tone = objects.count == 0 ? Tone::Plain : tone, .hollow = true});
            if (stage + 1 < std::size(stages))
                painter.arrow({box.center().x(), box.bottom()}, {box.center().x(), box.bottom() + gap}, theme().muted);
            QRectF row = inset(box, 10, std::max(2.0, (height - 24 - chipHeight) / 2 - 1));
            painter.text(cutTop(row, 22, 1), title, box.width() > 400 ? Font::Strong : Font::Caption,
                         objects.count == 0 ? theme().muted : theme()[tone].ink);
            row.setHeight(std::min(row.height(), chipHeight));
            paintObjects(painter, row, objects, {.tone = tone, .dashed = stage == ReferencesView::Finalized});
        }
    }
};

} // namespace

Page* makeReferencesTab(Context& context, QWidget* parent)
{
    auto* tab = new PanelRow(context, parent);
    tab->add(new ReferencePanel(context, tab), 0.74);
    tab->add(new FinalizationPanel(context, tab), 0.26);
    return tab;
}

} // namespace glass
