#include "ui/execution/GraphLayout.h"

#include "ui/execution/CardShape.h"

#include <deque>

namespace glass {
namespace {

constexpr qreal leftMargin = 44; // for the arrows that come from the stack
constexpr qreal topMargin = 20;
constexpr qreal rowGap = 22;
constexpr qreal looseGap = 12;
constexpr qreal widestEven = 210;
constexpr qreal firstLane = 10;
constexpr qreal lanePitch = 6;
constexpr qreal headRoom = 20;

constexpr size_t none = ~size_t{0};

class GraphArranger {
public:
    GraphArranger(const ObjectGraph& graph, const GraphOptions& options, const Theme& theme)
        : options_(options), theme_(theme)
    {
        for (const StaticsView& statics : graph.statics)
            cards_.push_back(cardOf(statics));
        for (const ObjectView& object : graph.objects)
            cards_.push_back(cardOf(object, options.details));
        nodes_.resize(cards_.size());
        layout_.spans.resize(1);
    }

    GraphLayout arrange()
    {
        findLinks();
        for (size_t index = 0; index < cards_.size(); ++index) {
            measure(cards_[index], nodes_[index].isArrow, widestIn(0), theme_);
            cards_[index].loose = isLoose(index);
        }
        for (const size_t root : growForest()) {
            if (cards_[root].loose)
                placeAcross(root);
            else
                place(root, 0, top_, true);
        }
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

    bool isLiteral(size_t card) const
    {
        return cards_[card].object && cards_[card].object->shape == ObjectView::Shape::Literal;
    }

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
                else if ((cards_[from].object || options_.staticsHold) && !pointsBack && to != from)
                    node.held.push_back(to);
            }
        }
        for (size_t card = 0; card < nodes_.size(); ++card)
            if (nodes_[card].next != none && !isOnRing(card))
                nodes_[nodes_[card].next].followsAnother = true;
    }

    // Statics that hold only numbers can never have a link, so they stay above everything else.
    bool isLoose(size_t index) const
    {
        const Card& card = cards_[index];
        const auto touches = [&](const GraphLayout::Link& link) { return link.from == index || link.to == index; };
        const auto isReference = [](const MemberView& member) { return member.value.type == BasicType::Reference; };
        if (!card.object)
            return std::ranges::none_of(*card.members, isReference);
        return (card.cells || isLiteral(index) || card.box.width() > widestEven) &&
               std::ranges::none_of(layout_.links, touches);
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

    // Loose cards lie above or below all the others, where no arrow between cards passes.
    enum class Band : u8 { Above, Linked, Below, Passing };

    Band bandOf(size_t card) const
    {
        if (!cards_[card].loose)
            return Band::Linked;
        const auto isLinkedObject = [](const Card& other) { return other.object && !other.loose; };
        return isLiteral(card) && !cards_[card].object->label.literal.empty()       ? Band::Passing
               : std::ranges::any_of(std::span(cards_).first(card), isLinkedObject) ? Band::Below
                                                                                    : Band::Above;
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
        std::vector<std::tuple<Band, size_t, size_t>> trees;
        for (const bool cycles : {false, true})
            for (size_t card = 0; card < nodes_.size(); ++card)
                if (!nodes_[card].adopted && (cycles || !isHeld[card]))
                    trees.emplace_back(bandOf(card), grow(card), card);
        std::ranges::sort(trees);
        std::vector<size_t> roots;
        for (const auto& tree : trees)
            roots.push_back(std::get<2>(tree));
        return roots;
    }

    qreal freeFrom(size_t column) const
    {
        const bool used = column < layout_.spans.size() && !layout_.spans[column].empty();
        return used ? std::max(top_, layout_.spans[column].back().bottom + rowGap) : top_;
    }

    qreal widestIn(size_t column) const
    {
        return std::clamp(options_.room.width() - leftMargin - Theme::padding - (column > 0 ? 130 : 0), 180.0, 440.0);
    }

    void placeAcross(size_t index)
    {
        Card& card = cards_[index];
        for (size_t column = 0; column < layout_.spans.size(); ++column)
            top_ = freeFrom(column);
        card.box.moveTop(top_ - (rowGap - looseGap));
        top_ = card.box.bottom() + rowGap;
    }

    // The first column from `column` on that has room for `size` above the bottom of the panel. If none has, the
    // picture grows downwards.
    size_t columnWithRoom(QSizeF size, size_t column) const
    {
        qreal left = leftMargin;
        for (size_t other = 0; other < column || left + size.width() + Theme::gap <= options_.room.width(); ++other) {
            if (other >= column && freeFrom(other) + size.height() <= options_.room.height())
                return other;
            left += std::max(other < widths_.size() ? widths_[other] : 0, other < column ? 0 : size.width()) +
                    laneOffset(0) + headRoom;
        }
        return column;
    }

    // Places a card with what it holds and the list that it heads. A root or a list node that holds nothing goes on in
    // the next column when it reaches the bottom.
    void place(size_t first, size_t column, qreal top, bool isRoot)
    {
        // A list stays in one piece if any column can take it.
        QSizeF whole(0, -rowGap);
        for (size_t index = first; index != none; index = nodes_[index].below)
            whole = {std::max(whole.width(), cards_[index].box.width()),
                     whole.height() + cards_[index].box.height() + rowGap};
        if (isRoot && nodes_[first].children.empty())
            column = columnWithRoom(whole, column);
        for (size_t index = first; index != none; index = nodes_[index].below) {
            Card& card = cards_[index];
            const Node& node = nodes_[index];
            if (card.cells && column > 0)
                measure(card, node.isArrow, widestIn(column), theme_);
            if (index != first && node.children.empty())
                column = columnWithRoom(card.box.size(), column);
            widths_.resize(std::max(widths_.size(), column + 1));
            widths_[column] = std::max(widths_[column], card.box.width());
            card.column = static_cast<int>(column);
            card.box.moveTop(std::max({top, freeFrom(column), node.children.empty() ? 0 : freeFrom(column + 1)}));
            layout_.spans.resize(std::max(layout_.spans.size(), column + 1));
            layout_.spans[column].push_back({card.box.top(), card.box.bottom()});
            for (const size_t child : node.children)
                place(child, column + 1, card.box.top(), false);
        }
    }

    // An arrow from a card's last row to the card just under it goes straight down.
    bool dropsStraight(const GraphLayout::Link& link) const
    {
        const Card& from = cards_[link.from];
        const Card& to = cards_[link.to];
        return from.column == to.column && link.member + 1 == from.members->size() && from.note.isEmpty() &&
               to.box.top() > from.box.bottom() && to.box.top() <= freeBelow(from) &&
               to.box.width() >= from.box.width() - 4;
    }

    qreal freeBelow(const Card& card) const
    {
        const auto& spans = layout_.spans[card.column];
        const auto next = std::ranges::upper_bound(spans, card.box.top(), {}, &ArrowRouter::Span::top);
        return next == spans.end() ? card.box.bottom() : next->top;
    }

    // Cards that stand in one column are equally wide, unless one is much wider, so that their arrows line up.
    void evenWidths()
    {
        std::vector<qreal> widths(layout_.spans.size());
        for (const Card& card : cards_)
            if (!card.cells && !card.loose && card.box.width() <= widestEven)
                widths[card.column] = std::max(widths[card.column], card.box.width());
        for (Card& card : cards_) {
            const qreal extra = card.loose ? 0 : std::max(0.0, widths[card.column] - card.box.width());
            card.box.setWidth(card.box.width() + extra);
            for (QRectF& row : card.memberBoxes)
                row.setWidth(row.width() + (card.cells ? 0 : extra));
        }
    }

    void route()
    {
        evenWidths();
        std::vector<ArrowRouter::Arrow> arrows;
        for (const GraphLayout::Link& link : layout_.links)
            if (!dropsStraight(link))
                arrows.push_back({cards_[link.from].column, cards_[link.from].port(link.member).y(),
                                  cards_[link.to].column, cards_[link.to].inletY()});
        const ArrowRouter router(layout_.spans, arrows);

        // Spare width goes to the gutters, where arrows from the stack have to pass as well.
        const auto gutterAfter = [&](size_t column) {
            return laneOffset(std::max(router.lanesIn(static_cast<int>(column) + 1) - 1, 0)) + headRoom;
        };
        qreal spare = options_.room.width() - leftMargin - Theme::gap + headRoom;
        for (size_t column = 0; column < widths_.size(); ++column)
            spare -= widths_[column] + gutterAfter(column);
        const qreal widening = std::clamp(std::floor(spare / static_cast<qreal>(widths_.size())), 0.0, 18.0);

        qreal left = leftMargin;
        qreal right = left;
        for (size_t column = 0; column < widths_.size(); ++column) {
            layout_.columns.push_back({left, left + widths_[column]});
            const int lanes = router.lanesIn(static_cast<int>(column) + 1);
            right = left + widths_[column] + (lanes == 0 ? 0 : laneOffset(lanes - 1));
            left += widths_[column] + gutterAfter(column) + widening;
        }
        for (size_t index = 0; index < cards_.size(); ++index) {
            Card& card = cards_[index];
            card.box.moveLeft(layout_.columns[card.column].left);
            const QSizeF extent(std::max(right, card.box.right()) + Theme::gap, card.box.bottom() + Theme::gap);
            layout_.size = layout_.size.expandedTo(extent);
            if (bandOf(index) != Band::Passing)
                layout_.essentialSize = layout_.essentialSize.expandedTo(extent);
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
    qreal top_ = topMargin;           // under the last loose card
    std::vector<qreal> widths_ = {0}; // of each column, so far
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
