// The object picture, on seeded random graphs and on the shapes that lessons draw.
#include "ui/execution/GraphLayout.h"

#include "base/Random.h"

#include <QTest>

using namespace glass;

namespace {

ValueView referenceTo(u32 serial)
{
    return ValueView::reference({.id = ObjectId(serial), .type = "Node"});
}

ObjectView node(u32 serial, std::vector<MemberView> members)
{
    const auto count = static_cast<u32>(members.size());
    return {.label = referenceTo(serial).object, .members = std::move(members), .memberCount = count};
}

ObjectGraph randomGraph(Random& random)
{
    const char* names[] = {"next", "left", "right", "parent", "aFieldWithAVeryLongNameIndeed"};
    const auto count = static_cast<u32>(1 + random.below(30));
    const auto members = [&] {
        std::vector<MemberView> result;
        for (const char* name : names)
            if (random.below(3) == 0)
                result.push_back({name, referenceTo(static_cast<u32>(random.below(count + 1))), random.below(2) == 0});
        return result;
    };
    ObjectGraph graph{.statics = {{ClassId(1), "Main", members()}}};
    for (u32 serial = 1; serial <= count; ++serial)
        graph.objects.push_back(node(serial, members()));
    return graph;
}

} // namespace

class GraphLayoutTest : public QObject {
    Q_OBJECT

    const Theme theme_;
    const GraphOptions options_{{400, 400}};

private Q_SLOTS:
    void cardsStayApartAndArrowsGoRoundThem()
    {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const ObjectGraph graph = randomGraph(random);
            const GraphLayout layout = layOutGraph(graph, options_, theme_);
            QCOMPARE(layout.cards.size(), graph.objects.size() + 1);
            size_t references = 0;
            for (const Card& card : layout.cards) {
                QVERIFY(QRectF({}, layout.size).contains(card.box));
                for (const Card& other : layout.cards)
                    QVERIFY(&card == &other || !card.box.intersects(other.box));
                references += std::ranges::count_if(*card.members, [](auto& member) { return !member.value.isNull(); });
            }
            QCOMPARE(layout.links.size(), references);
            for (const GraphLayout::Link& link : layout.links) {
                const QRectF& target = layout.cards[link.to].box;
                QVERIFY(target.adjusted(-0.1, -0.1, 0.1, 0.1).contains(link.path.last()));
                for (qsizetype i = 1; i < link.path.size(); ++i) {
                    const QRectF stretch = QRectF(link.path[i - 1], link.path[i]).normalized().adjusted(-0.1, -0.1, 0.1, 0.1);
                    QVERIFY(stretch.width() < 1 || stretch.height() < 1);
                    for (const Card& card : layout.cards)
                        QVERIFY((i == 1 && &card == &layout.cards[link.from]) || !stretch.intersects(card.box.adjusted(1, 1, -1, -1)));
                }
            }
        }
    }

    void aListRunsDownAndATreeRunsRight()
    {
        const ObjectGraph list{.objects = {node(1, {{"next", referenceTo(0), true}}), node(2, {{"next", referenceTo(1), true}})}};
        const GraphLayout down = layOutGraph(list, options_, theme_);
        QCOMPARE(down.cards[0].box.left(), down.cards[1].box.left());
        QVERIFY(down.cards[0].box.top() > down.cards[1].box.bottom());

        const ObjectGraph tree{.objects = {node(1, {{"left", referenceTo(3), true}, {"right", referenceTo(2), true}}), node(2, {}), node(3, {})}};
        const GraphLayout right = layOutGraph(tree, options_, theme_);
        QVERIFY(right.cards[2].box.left() > right.cards[0].box.right());
        QVERIFY(right.cards[2].box.bottom() < right.cards[1].box.top());
    }

    void assigningAStaticFieldMovesNoCard()
    {
        Random random(2);
        for (int round = 0; round < 100; ++round) {
            ObjectGraph graph = randomGraph(random);
            const GraphLayout before = layOutGraph(graph, options_, theme_);
            for (MemberView& member : graph.statics[0].members)
                member.value = referenceTo(static_cast<u32>(1 + random.below(graph.objects.size())));
            const GraphLayout after = layOutGraph(graph, options_, theme_);
            for (size_t index = 0; index < before.cards.size(); ++index) {
                QCOMPARE(after.cards[index].column, before.cards[index].column);
                QCOMPARE(after.cards[index].box.top(), before.cards[index].box.top());
            }
        }
    }
};

QTEST_MAIN(GraphLayoutTest)
#include "GraphLayoutTest.moc"
