#include "ui/execution/GraphLayout.h"

#include "ui/execution/CardShape.h"

#include <deque>

namespace glass {
namespace {

constexpr qreal leftMargin = 32; // for the arrows that come from the stack
constexpr qreal topMargin = 16;
constexpr qreal rowGap = 22;
constexpr qreal firstLane = 10;
constexpr qreal lanePitch = 6;
constexpr qreal headRoom = 20;
constexpr size_t mostListColumns = 3;
constexpr size_t none = ~size_t{0};

class GraphArranger {
public:
    GraphArranger(const ObjectGraph& graph, const GraphOptions& options, const Theme& theme) : options_(options), theme_(theme)
    {
        for (const StaticsView& statics : graph.statics)
            cards_.push_back(cardOf(statics));
        for (const ObjectView& object : graph.objects)
            cards_.push_back(cardOf(object, options.details));
        nodes_.resize(cards_.size());
    }

    GraphLayout arrange()
    {
        findLinks();
        for (const size_t root : growForest())
            place(root, 0, topMargin);
        route();
        return std::move(layout_);
    }

private:
    struct Node {
        std::vector<size_t> held; // what it may adopt
        std::vector<bool> isArrow;
        size_t next = none; // its successor in a list
        bool followsAnother = false;
        bool adopted = false;
        std::vector<size_t> children;
        size_t below = none;
    };

    bool isLiteral(size_t card) const { return cards_[card].object && cards_[card].object->shape == ObjectView::Shape::Literal; }

    // The field that chains objects into a list: the only one of its class's own type, or the one called next.
    static const MemberView* listField(const std::vector<MemberView>& members)
    {
        const auto named = std::ranges::find(members, "next", &MemberView::name);
        if (named != members.end())
            return &*named;
        const bool single = std::ranges::count_if(members, &MemberView::recursive) == 1;
        return single ? &*std::ranges::find_if(members, &MemberView::recursive) : nullptr;
    }

    void findLinks()
    {
        for (size_t from = 0; from < cards_.size(); ++from) {
            const std::vector<MemberView>& members = *cards_[from].members;
            const MemberView* list = cards_[from].object ? listField(members) : nullptr;
            Node& node = nodes_[from];
            node.isArrow.resize(members.size());
            for (size_t index = 0; index < members.size(); ++index) {
                const MemberView& member = members[index];
                const Card* target = layout_.find(member.value.object.id);
                const size_t to = target ? target - cards_.data() : none;
                if (!target || (isLiteral(to) && !member.value.object.literal.empty()))
                    continue;
                node.isArrow[index] = true;
                layout_.links.push_back({from, index, to});
                const bool pointsBack = member.recursive && (list || member.name == "parent");
                if (&member == list)
                    node.next = to;
                else if (cards_[from].object && !pointsBack && to != from)
                    node.held.push_back(to);
            }
        }
        for (size_t card = 0; card < nodes_.size(); ++card)
            if (nodes_[card].next != none && !isOnRing(card))
                nodes_[nodes_[card].next].followsAnother = true;
    }

    bool isOnRing(size_t card) const
    {
        size_t at = nodes_[card].next;
        for (size_t steps = 0; at != none && at != card && steps < nodes_.size(); ++steps)
            at = nodes_[at].next;
        return at == card;
    }

    // Adopts all that `root` leads to, breadth first. Returns the first card of the tree in the order of allocation.
    size_t grow(size_t root)
    {
        size_t oldest = root;
        nodes_[root].adopted = true;
        for (std::deque<size_t> pending{root}; !pending.empty(); pending.pop_front()) {
            Node& node = nodes_[pending.front()];
            oldest = std::min(oldest, pending.front());
            const auto adopt = [&](size_t card) {
                if (std::exchange(nodes_[card].adopted, true))
                    return false;
                pending.push_back(card);
                return true;
            };
            if (node.next != none && adopt(node.next))
                node.below = node.next;
            for (const size_t card : node.held)
                if (!nodes_[card].followsAnother && adopt(card))
                    node.children.push_back(card);
        }
        return oldest;
    }

    // Trees start at what no other object holds; a cycle starts at its oldest member.
    std::vector<size_t> growForest()
    {
        std::vector<bool> isHeld(nodes_.size());
        for (const Node& node : nodes_) {
            for (const size_t card : node.held)
                isHeld[card] = true;
            if (node.next != none)
                isHeld[node.next] = true;
        }
        std::vector<std::tuple<bool, size_t, size_t>> trees;
        for (const bool cycles : {false, true})
            for (size_t card = 0; card < nodes_.size(); ++card)
                if (!nodes_[card].adopted && (cycles || !isHeld[card]))
                    trees.emplace_back(isLiteral(card), grow(card), card);
        std::ranges::sort(trees);
        std::vector<size_t> roots;
        for (const auto& tree : trees)
            roots.push_back(std::get<2>(tree));
        return roots;
    }

    qreal freeFrom(size_t column) const
    {
        const bool used = column < layout_.spans.size() && !layout_.spans[column].empty();
        return used ? layout_.spans[column].back().bottom + rowGap : topMargin;
    }

    // Places a card with what it holds and the list that it heads. A list of plain nodes goes on in the next column when
    // it reaches the bottom.
    void place(size_t first, size_t column, qreal top)
    {
        std::vector<size_t> list;
        for (size_t card = first; card != none; card = nodes_[card].below)
            list.push_back(card);
        const bool wraps = std::ranges::all_of(list, [&](size_t card) { return nodes_[card].children.empty(); });
        const size_t fewest = std::max<size_t>(3, (list.size() + mostListColumns - 1) / mostListColumns);
        size_t inColumn = 0;
        for (const size_t index : list) {
            Card& card = cards_[index];
            const Node& node = nodes_[index];
            const qreal widest = options_.room.width() - leftMargin - Theme::padding - (column > 0 ? 130 : 0);
            measure(card, node.isArrow, std::clamp(widest, 180.0, 440.0), theme_);
            if (wraps && inColumn >= fewest && freeFrom(column) + card.box.height() > options_.room.height()) {
                ++column;
                inColumn = 0;
            }
            ++inColumn;
            card.column = static_cast<int>(column);
            card.box.moveTop(std::max({top, freeFrom(column), node.children.empty() ? 0 : freeFrom(column + 1)}));
            layout_.spans.resize(std::max(layout_.spans.size(), column + 1));
            layout_.spans[column].push_back({card.box.top(), card.box.bottom()});
            for (const size_t child : node.children)
                place(child, column + 1, card.box.top());
        }
    }

    // An arrow from a card's last row to the card just under it goes straight down.
    bool dropsStraight(const GraphLayout::Link& link) const
    {
        const Card& from = cards_[link.from];
        const Card& to = cards_[link.to];
        return from.column == to.column && link.member + 1 == from.members->size() && from.note.isEmpty() &&
               to.box.top() > from.box.bottom() && to.box.top() <= freeBelow(from) && to.box.width() >= from.box.width() - 4;
    }

    qreal freeBelow(const Card& card) const
    {
        const auto& spans = layout_.spans[card.column];
        const auto next = std::ranges::upper_bound(spans, card.box.top(), {}, &ArrowRouter::Span::top);
        return next == spans.end() ? card.box.bottom() : next->top;
    }

    // Cards that stand in one column are equally wide, unless one is much wider, so that their arrows line up.
    std::vector<qreal> evenWidths()
    {
        std::vector<qreal> widths(layout_.spans.size());
        for (size_t index = 0; index < cards_.size(); ++index)
            if (!cards_[index].cells && !isLiteral(index))
                widths[cards_[index].column] = std::max(widths[cards_[index].column], cards_[index].box.width());
        for (Card& card : cards_) {
            const qreal extra = std::max(0.0, widths[card.column] - card.box.width());
            card.box.setWidth(card.box.width() + extra);
            for (QRectF& row : card.memberBoxes)
                row.setWidth(row.width() + (card.cells ? 0 : extra));
        }
        for (const Card& card : cards_)
            widths[card.column] = std::max(widths[card.column], card.box.width());
        return widths;
    }

    void route()
    {
        const std::vector<qreal> widths = evenWidths();
        std::vector<ArrowRouter::Arrow> arrows;
        for (const GraphLayout::Link& link : layout_.links)
            if (!dropsStraight(link))
                arrows.push_back({cards_[link.from].column, cards_[link.from].port(link.member).y(),
                                  cards_[link.to].column, cards_[link.to].inletY()});
        const ArrowRouter router(layout_.spans, arrows);

        qreal left = leftMargin;
        qreal right = left;
        for (size_t column = 0; column < widths.size(); ++column) {
            layout_.columns.push_back({left, left + widths[column]});
            const int lanes = router.lanesIn(static_cast<int>(column) + 1);
            right = left + widths[column] + (lanes == 0 ? 0 : laneOffset(lanes - 1));
            left += widths[column] + laneOffset(std::max(lanes - 1, 0)) + headRoom;
        }
        for (size_t index = 0; index < cards_.size(); ++index) {
            Card& card = cards_[index];
            card.box.moveLeft(layout_.columns[card.column].left);
            layout_.size = layout_.size.expandedTo({right + Theme::gap, card.box.bottom() + Theme::padding});
            if (!isLiteral(index))
                layout_.essentialSize = layout_.essentialSize.expandedTo({layout_.size.width(), card.box.bottom() + 4});
        }
        size_t routed = 0;
        for (GraphLayout::Link& link : layout_.links)
            link.path = pathOf(link, dropsStraight(link) ? nullptr : &router.legsOf(routed++));
    }

    // The first lane leaves room for the head of an arrow that turns back.
    static qreal laneOffset(int lane) { return firstLane + 6 + lane * lanePitch; }

    QPolygonF pathOf(const GraphLayout::Link& link, const std::vector<ArrowRouter::Leg>* legs) const
    {
        const Card& from = cards_[link.from];
        const Card& to = cards_[link.to];
        QPolygonF path{from.port(link.member)};
        if (!legs)
            return path << QPointF(path.first().x(), to.box.top());
        for (const ArrowRouter::Leg& leg : *legs) {
            const qreal x = layout_.columns[leg.gutter - 1].right + laneOffset(leg.lane);
            path << QPointF(x, leg.fromY) << QPointF(x, leg.toY);
        }
        return path << QPointF(to.column > from.column ? to.box.left() : to.box.right(), to.inletY());
    }

    const GraphOptions& options_;
    const Theme& theme_;
    GraphLayout layout_;
    std::vector<Card>& cards_ = layout_.cards;
    std::vector<Node> nodes_;
};

} // namespace

const Card* GraphLayout::find(CardKey key) const
{
    const auto found = std::ranges::find(cards, key, &Card::key);
    return found == cards.end() ? nullptr : &*found;
}

GraphLayout layOutGraph(const ObjectGraph& graph, const GraphOptions& options, const Theme& theme)
{
    return GraphArranger(graph, options, theme).arrange();
}

} // namespace glass
