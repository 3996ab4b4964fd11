// The selected object: its sizes and fields, why it is alive, and its life story.
#include "ui/heap/StudyPanel.h"
#include "ui/heap/SubjectView.h"

namespace glass {
namespace {

class FieldsPanel : public StudyPanel {
public:
    using StudyPanel::StudyPanel;

protected:
    Header header() const override { return {Ui::tr("Object"), {}, term("object")}; }
    QString excuse() const override { return excuseForSubject(); }

    qreal contentHeight(QSizeF) override
    {
        const ObjectView& object = *study().object;
        return titleHeight + 2 * sizeHeight + 3 * Theme::gap +
               Theme::rowHeight * qreal(object.members.size() + (object.members.size() < object.memberCount));
    }

    void paintStudy(Painter& painter, QRectF area) override
    {
        const ObjectView& object = *study().object;
        const bool garbage = subject()->reachable == Reachable::Not;
        QRectF title = cutTop(area, titleHeight, 6);
        painter.card(title, {.tone = garbage ? Tone::Library : Tone::Primary, .dashed = garbage});
        painter.region(title, {qt(object.className), qt(object.label.literal)});
        title = inset(title, 10, 0);
        title.setRight(
            painter
                .badge(
                    {title.right(), title.center().y()},
                    Ui::tr("%1, age %2").arg(nameOfSpace(*snapshot().heap, object.space), QString::number(object.age)),
                    toneOfSpace(object.space), Qt::AlignRight)
                .left() -
            6);
        painter.text(title, fitted(subjectName(), theme().metrics(Font::Title), title.width()), Font::Title);

        const Tally retained = study().retained;
        paintSize(painter, cutTop(area, sizeHeight, 0), Ui::tr("Shallow size"), formatBytes(object.size),
                  qreal(object.size) / qreal(retained.bytes), "shallow-size");
        paintSize(painter, cutTop(area, sizeHeight, 4), Ui::tr("Retained size"),
                  formatBytes(retained.bytes) + " · " + Ui::tr("%n object(s)", nullptr, int(retained.count)), 1,
                  "retained-size");
        for (const MemberView& member : object.members)
            paintMember(painter, cutTop(area, Theme::rowHeight, 0), member);
        paintMore(painter, cutTop(area, Theme::rowHeight, 0), object.memberCount - object.members.size());
    }

private:
    static constexpr qreal titleHeight = 38;
    static constexpr qreal sizeHeight = 36;

    void paintSize(Painter& painter, QRectF box, const QString& name, const QString& size, qreal share,
                   const char* key) const
    {
        painter.region(box, term(key));
        QRectF line = cutTop(box, 22, 0);
        cutRight(line, painter.text(line, size, Font::Strong, {}, Qt::AlignRight));
        painter.text(line, name, Font::Body, theme().muted);
        painter.meter(cutTop(box, 8), std::max(share, 0.01), Tone::Primary);
    }

    void paintMember(Painter& painter, QRectF row, const MemberView& member) const
    {
        if (!painter.shows(row))
            return;
        const ObjectId target = member.value.object.id;
        if (target != ObjectId::None) {
            if (painter.hovers(row))
                painter.fill(inset(row, -4, 0), theme().sunken, 4);
            painter.region(row, {}, [this, target] { context().select(target); });
        }
        cutLeft(row, painter.text({row.topLeft(), QSizeF(row.width() / 2, row.height())}, qt(member.name)));
        painter.text(row, (target != ObjectId::None ? "→ " : "") + qt(textOf(member.value)), Font::Code,
                     target != ObjectId::None ? theme()[Tone::Primary].ink : theme().text, Qt::AlignRight);
    }
};

// One stop on the line of a life.
struct Episode {
    QString what;
    QString why;
    Tone tone;
    std::optional<Step> step;
};

QString reasonFor(AllocationPath path)
{
    switch (path) {
    case AllocationPath::Tlab: return Ui::tr("in its thread's TLAB");
    case AllocationPath::NewTlab: return Ui::tr("in a new TLAB");
    case AllocationPath::Shared: return Ui::tr("outside any TLAB");
    case AllocationPath::Pretenured: return Ui::tr("over the pretenuring threshold");
    case AllocationPath::TooLarge: return Ui::tr("Eden had no room for it");
    case AllocationPath::FreeList: return Ui::tr("in a hole of the free list");
    }
    return {};
}

Episode episodeOf(const HeapView& heap, const std::optional<LifeStory::Birth>& birth)
{
    if (!birth)
        return {Ui::tr("Born before the program"), Ui::tr("The JDK made it as it started."), Tone::Library};
    const ObjectAllocated& made = birth->allocation;
    QStringList facts{formatBytes(made.size),
                      made.space == SpaceKind::Runtime ? Ui::tr("made by the VM") : reasonFor(made.path)};
    if (!birth->place.empty())
        facts.prepend(qt(birth->place));
    return {Ui::tr("Born in %1").arg(nameOfSpace(heap, made.space)), facts.join(" · "), toneOfSpace(made.space),
            birth->step};
}

std::pair<QString, QString> wordsFor(const HeapView& heap, const ObjectMoved& move, u8 threshold)
{
    const QString age = QString::number(move.age);
    const QString promoted = Ui::tr("promoted to Old");
    switch (move.reason) {
    case MoveReason::Survived:
        if (move.to != SpaceKind::Survivor)
            return {Ui::tr("copied"), Ui::tr("It was reachable, and went to the other half.")};
        return {Ui::tr("survived, age %1").arg(age),
                Ui::tr("It was reachable, and below the threshold of %1.").arg(threshold)};
    case MoveReason::Age: return {promoted, Ui::tr("Its age of %1 had reached the threshold.").arg(age)};
    case MoveReason::DynamicAge:
        return {promoted, Ui::tr("Crowded survivors had lowered the threshold to %1.").arg(threshold)};
    case MoveReason::Overflow: return {promoted, Ui::tr("The survivor space had no room for it.")};
    case MoveReason::Compacted: break;
    }
    return {Ui::tr("moved"), Ui::tr("The live objects were packed together in %1.").arg(nameOfSpace(heap, move.to))};
}

Episode episodeOf(const HeapView& heap, const LifeStory::Chapter& chapter)
{
    const auto episode = [&](const QString& what, const QString& why, Tone tone) {
        return Episode{Ui::tr("%1: %2").arg(titleOf({.kind = chapter.collection, .number = chapter.number}), what), why,
                       tone, chapter.step};
    };
    switch (chapter.kind) {
    case LifeStory::Chapter::Kind::Cleared:
        return episode(Ui::tr("a reference to it is cleared"), Ui::tr("No stronger path led to it."), Tone::Class);
    case LifeStory::Chapter::Kind::Finalizable:
        return episode(Ui::tr("queued for finalize()"), Ui::tr("It was unreachable, and is kept for its finalizer."),
                       Tone::Class);
    case LifeStory::Chapter::Kind::Freed:
        return episode(Ui::tr("freed"), Ui::tr("No path led to it from any root."), Tone::Danger);
    case LifeStory::Chapter::Kind::Moved: break;
    }
    const auto [what, why] = wordsFor(heap, chapter.move, chapter.threshold);
    return episode(what, why, toneOfSpace(chapter.move.to));
}

class StoryPanel : public StudyPanel {
public:
    using StudyPanel::StudyPanel;

protected:
    Header header() const override
    {
        const std::optional<LifeStory>& story = study().story;
        return {Ui::tr("Life story"),
                story && story->birth ? qt(glass::objectName(story->birth->type, story->object)) : subjectName()};
    }

    QString excuse() const override
    {
        if (study().story)
            return {};
        return subject() ? Ui::tr("Its story is told once the machine stands at an instruction.") : excuseForSubject();
    }

    Layout layOut(QSizeF viewport) override
    {
        episodes_.clear();
        if (!study().story)
            return {};
        episodes_.push_back(episodeOf(*snapshot().heap, study().story->birth));
        for (const LifeStory::Chapter& chapter : study().story->chapters) {
            if (chapter.skipped != 0)
                episodes_.push_back({Ui::tr("and %1 more").arg(formatCount(chapter.skipped)), {}, Tone::Library});
            episodes_.push_back(episodeOf(*snapshot().heap, chapter));
        }
        if (subject())
            episodes_.push_back({Ui::tr("Now: %1").arg(levelText(subject()->reachable)),
                                 Ui::tr("%1, age %2")
                                     .arg(nameOfSpace(*snapshot().heap, subject()->object.space),
                                          QString::number(subject()->object.age)),
                                 Tone::Changed});
        const qreal height = pitch * qreal(episodes_.size()) + Theme::gap;
        return {{viewport.width(), height}, {0, height - pitch, 1, pitch}};
    }

    void paintStudy(Painter& painter, QRectF area) override
    {
        const QPointF first(area.left() + 10, area.top() + 14);
        painter.line(first, first + QPointF(0, pitch * qreal(episodes_.size() - 1)), theme().border);
        for (const Episode& episode : episodes_) {
            QRectF row = cutTop(area, pitch, 0);
            if (!painter.shows(row))
                continue;
            painter.dot({first.x(), row.top() + 14}, 8, theme()[episode.tone].stroke);
            cutLeft(row, 22);
            if (episode.step && painter.hovers(row))
                painter.fill(inset(row, -5, 0), theme().sunken, 6);
            QRectF line = row.adjusted(0, 3, 0, 25 - pitch);
            if (const std::optional<Step> step = episode.step) {
                const QString link = Ui::tr("step %1").arg(formatCount(*step));
                painter.region(row, {episode.what, Ui::tr("Go to this step.")},
                               [this, step] { context().seekAfter(*step); });
                cutRight(line,
                         painter.text(line, link + " ›", Font::Caption, theme()[Tone::Primary].ink, Qt::AlignRight));
            }
            painter.text(line, episode.what, Font::Strong);
            painter.text(row.adjusted(0, 24, 0, -3), episode.why, Font::Small, theme().muted);
        }
    }

private:
    static constexpr qreal pitch = 46;
    std::vector<Episode> episodes_;
};

} // namespace

Page* makeObjectTab(Context& context, const Storyboard& storyboard, QWidget* parent)
{
    auto* tab = new PanelRow(context, parent);
    tab->add(new FieldsPanel(context, tab), 0.31);
    tab->add(new SubjectView(context, storyboard, tab, false), 0.27);
    tab->add(new StoryPanel(context, tab), 0.42);
    return tab;
}

} // namespace glass
