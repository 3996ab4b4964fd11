// The object graph from the roots beside the garbage, with the reference counts that a counting collector would have.
#include "ui/execution/GraphLayout.h"
#include "ui/execution/Scene.h"
#include "ui/heap/StudyPanel.h"
#include "ui/kit/Stops.h"

namespace glass {
namespace {

constexpr qreal scales[] = {1.45, 1.3, 1.15, 1, 0.87, 0.75};
constexpr QPointF unusedMargin(26, 2); // the Execution page's, for arrows from the stack

// A card for statics is as wide as its class's simple name, which ends at a dot.
std::string titleOf(const RootGraph::Root& root)
{
    return qt(root.name).remove('.').toStdString();
}

class GraphPanel : public StudyPanel {
public:
    GraphPanel(Context& context, QWidget* parent, bool& showsCounts, bool ofGarbage)
        : StudyPanel(context, parent), showsCounts_(showsCounts), ofGarbage_(ofGarbage)
    {
    }

    bool isIdle() const override { return ofGarbage_ && graph().garbage.count == 0; }

protected:
    Header header() const override
    {
        if (!ofGarbage_)
            return {Ui::tr("From the roots"),
                    graph().live.complete ? QString() : Ui::tr("the nearest %1").arg(graph().live.objects.size()),
                    term("gc-root")};
        const Tally garbage = graph().garbage;
        return {Ui::tr("Unreachable"),
                Ui::tr("%n object(s)", nullptr, int(garbage.count)) + " · " + formatBytes(garbage.bytes),
                term("garbage")};
    }

    void paintHeader(Painter& painter, const QRectF& box) override
    {
        if (ofGarbage_)
            return;
        const QString label = Ui::tr("Reference counts");
        const QRectF pill = painter.badge({box.right(), box.center().y()}, (showsCounts_ ? "✓ " : "") + label,
                                          Tone::Primary, Qt::AlignRight, showsCounts_);
        painter.region(pill, {label, {}, "reference-counting"}, [this] {
            showsCounts_ = !showsCounts_;
            context().refresh();
        });
    }

    QString excuse() const override
    {
        return !ofGarbage_ && graph().roots.empty()
                   ? Ui::tr("Objects appear here while a frame or a static field refers to them.")
                   : QString();
    }

    Layout layOut(QSizeF viewport) override
    {
        if (!hasStudy() || !excuse().isEmpty())
            return {};
        shown_ = ofGarbage_ ? graph().dead : graph().live;
        for (size_t index = 0; !ofGarbage_ && index < graph().roots.size(); ++index)
            shown_.statics.push_back({ClassId(index + 1), titleOf(graph().roots[index]), graph().roots[index].members});

        const QSizeF spent(0, verdictHeight());
        QSizeF size;
        for (const qreal scale : scales) {
            const QSizeF margin(unusedMargin.x(), unusedMargin.y());
            scale_ = scale;
            layout_ = layOutGraph(
                shown_, {.room = (viewport - spent) / scale + margin, .details = false, .staticsHold = true}, theme());
            size = (layout_.size - margin) * scale + spent;
            if (size.width() <= viewport.width() && size.height() <= viewport.height())
                break;
        }
        indent_ = std::max(0.0, (viewport.width() - size.width()) / 2);
        return {size};
    }

    void paintStudy(Painter& painter, QRectF area) override
    {
        if (verdictHeight() > 0)
            paintVerdict(painter, cutTop(area, verdictHeight() - 2));
        painter.raw.save();
        painter.raw.translate(indent_, verdictHeight());
        painter.raw.scale(scale_, scale_);
        painter.raw.translate(-unusedMargin);
        for (const Card& card : layout_.cards)
            if (painter.shows(inset(card.box, -14, -14)))
                paintCard(painter, card);
        for (const GraphLayout::Link& link : layout_.links) {
            const Card& from = layout_.cards[link.from];
            const QColor colour = isLeaked(from) ? theme()[Tone::Danger].stroke : mix(theme().text, theme().muted, 0.5);
            painter.dot(link.path.first(), 4, colour);
            painter.arrow(roundedPath(link.path), colour,
                          link.member + 1 == from.members->size() && standingOf(from).hasReferent);
        }
        painter.raw.restore();
    }

private:
    const RootGraph& graph() const { return study().graph; }
    qreal verdictHeight() const { return ofGarbage_ && showsCounts_ ? 44 : 0; }
    RootGraph::Standing standingOf(const Card& card) const
    {
        return card.object ? graph().standings.at(card.object->label.id) : RootGraph::Standing();
    }
    bool isLeaked(const Card& card) const { return showsCounts_ && ofGarbage_ && standingOf(card).count != 0; }

    void paintVerdict(Painter& painter, const QRectF& box) const
    {
        const Tally kept = graph().keptByCounting;
        if (kept.count == 0)
            painter.paragraph(box, Ui::tr("Every count is 0, so counting would have freed these too."), Font::Body,
                              theme().muted);
        else
            painter.paragraph(box,
                              Ui::tr("A dead cycle: counting would keep %n object(s) for ever. Tracing frees them.",
                                     nullptr, int(kept.count)),
                              Font::Strong, theme()[Tone::Danger].ink);
    }

    void paintRoot(Painter& painter, const Card& card, const QRectF& title) const
    {
        const RootGraph::Root& root = graph().roots[raw(std::get<ClassId>(card.key)) - 1];
        painter.card(card.box, {.tone = root.isFrame ? Tone::Plain : Tone::Class});
        painter.region(card.box, term("gc-root"));
        painter.text(title, root.isFrame ? qt(root.name) + "()" : Ui::tr("%1 statics").arg(qt(root.name)),
                     Font::Strong);
        painter.badge(card.box.topRight() - QPointF(6, 3), Ui::tr("root"), Tone::Class, Qt::AlignRight);
    }

    void paintObjectCard(Painter& painter, const Card& card, QRectF title) const
    {
        const ObjectId id = card.object->label.id;
        const RootGraph::Standing standing = standingOf(card);
        const Tone tone = isLeaked(card)                              ? Tone::Danger
                          : standing.reachable == Reachable::Strongly ? Tone::Primary
                                                                      : Tone::Library;
        painter.card(card.box, {.tone = tone, .dashed = ofGarbage_, .selected = selection().is(id)});
        painter.region(card.box, {card.title, formatBytes(card.object->size) + " · " + levelText(standing.reachable)},
                       [this, id] { context().select(id); });
        painter.menu(card.box,
                     [this, id, type = card.object->className] { return objectChoices(context(), id, type); });
        cutLeft(title, painter.text(title, card.title, Font::Strong));
        painter.text(title, card.text, Font::Code, theme().syntax.literal, Qt::AlignRight);
        if (showsCounts_)
            painter.region(
                painter.badge(card.box.topLeft() + QPointF(3, -4), formatCount(standing.count), tone, Qt::AlignHCenter),
                {Ui::tr("%n strong reference(s)", nullptr, int(standing.count)), {}, "reference-counting"});
    }

    void paintCard(Painter& painter, const Card& card) const
    {
        const QRectF title(card.box.left() + Card::padding, card.box.top() + 2,
                           card.box.width() - 2 * Card::padding + 1, Card::titleHeight - 2);
        card.object ? paintObjectCard(painter, card, title) : paintRoot(painter, card, title);
        for (size_t index = 0; index < card.members->size(); ++index) {
            const MemberView& member = (*card.members)[index];
            QRectF row = inset(card.memberBox(index), Card::padding - 3, 0);
            if (!painter.shows(row))
                continue;
            const auto leavesHere = [&](const GraphLayout::Link& link) {
                return &layout_.cards[link.from] == &card && link.member == index;
            };
            cutLeft(row, painter.text(row, member.name.empty() && !card.object ? Ui::tr("operand") : qt(member.name)),
                    6);
            if (std::ranges::none_of(layout_.links, leavesHere))
                painter.text(row, slotText(member.value), Font::Code, theme().muted, Qt::AlignRight);
        }
        painter.text({title.left(), card.box.bottom() - Card::rowHeight - 4, title.width(), Card::rowHeight}, card.note,
                     Font::Small, theme().muted);
    }

    bool& showsCounts_;
    bool ofGarbage_;
    ObjectGraph shown_; // each root passes for a class's statics
    GraphLayout layout_;
    qreal scale_ = 1;
    qreal indent_ = 0;
};

class GraphTab : public PanelRow {
public:
    GraphTab(Context& context, QWidget* parent) : PanelRow(context, parent)
    {
        add(new GraphPanel(context, this, showsCounts_, false), 0.62);
        add(new GraphPanel(context, this, showsCounts_, true), 0.38);
    }

private:
    bool showsCounts_ = true;
};

} // namespace

Page* makeGraphTab(Context& context, QWidget* parent)
{
    return new GraphTab(context, parent);
}

} // namespace glass
