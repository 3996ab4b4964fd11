// The Execution page in a real window, and its object picture on seeded random graphs.
#include "base/Random.h"
#include "ui/Desk.h"
#include "ui/execution/BytecodeCanvas.h"
#include "ui/execution/ExecutionPage.h"
#include "ui/execution/ObjectsCanvas.h"
#include "ui/execution/StackCanvas.h"

#include <QApplication>
#include <QInputDialog>
#include <QMenu>
#include <QTest>

using namespace glass;
using namespace glass::test;

namespace {

constexpr char boxes[] = R"(
public class Boxes {
    String label = "<i>tea</i>";
    Boxes inner;
    static int unpack(Boxes box, int level) {
        return level == 0 ? 0 : unpack(box, level - 1);
    }
    public static void main(String[] args) {
        Boxes outer = new Boxes();
        outer.inner = new Boxes();
        unpack(outer, 20);
    }
})";

constexpr char ledger[] = R"(
public class Ledger {
    int total;
    static int calls;
    void add(int amount) {
        total = amount;
        calls++;
    }
    static void fail() {
        try { throw new IllegalStateException(); } catch (ArithmeticException other) {}
    }
    static void forever() { forever(); }
    public static void main(String[] args) {
        Ledger book = new Ledger();
        for (int i = 1; i <= 3; i++)
            book.add(i * 7);
        try { calls++; } catch (Error earlier) {}
        try { fail(); } catch (RuntimeException expected) {}
        try { forever(); } catch (StackOverflowError expected) {}
    }
})";

// Picks the choice of the open menu whose text starts so.
void pick(Desk& desk, const QString& text)
{
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu);
    const QList<QAction*> actions = menu->actions();
    const auto action = std::ranges::find_if(actions, [&](QAction* each) { return each->text().startsWith(text); });
    QVERIFY2(action != actions.end(), qPrintable(text));
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*action).center());
    // With no window manager, nothing gives the keyboard back.
    desk.window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&desk.window));
    desk.settle();
}

void choose(Desk& desk, SceneCanvas& canvas, const Spot& spot, const QString& text)
{
    const QPoint position = (canvas.locate(spot).value().center() * desk.window.theme().zoom).toPoint() - canvas.pos();
    QContextMenuEvent event(QContextMenuEvent::Mouse, position, canvas.mapToGlobal(position));
    QApplication::sendEvent(&canvas, &event);
    pick(desk, text);
}

void pickAndAnswer(Desk& desk, const QString& text, const QString& answer)
{
    QTimer typist;
    QObject::connect(&typist, &QTimer::timeout, [&] {
        if (auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget())) {
            if (dialog->inputMode() == QInputDialog::IntInput)
                dialog->setIntValue(answer.toInt());
            else
                dialog->setTextValue(answer);
            dialog->accept();
        }
    });
    typist.start(10);
    pick(desk, text);
}

void runToLine(Desk& desk, u32 line, int times = 1)
{
    desk.window.perform({Move::Kind::Run, [=](Timeline& timeline, Findings&) {
                             for (int time = 0; time < times; ++time)
                                 timeline.runTo(AtLine{"Ledger.java", line}, Direction::Forward);
                         }});
    desk.settle();
}

QString localText(const Desk& desk, u16 slot)
{
    return qt(textOf(desk.snapshot().execution.frame()->locals.at(slot).value));
}

void stepUntilAfter(Desk& desk, Opcode opcode)
{
    do
        desk.press("F7");
    while (desk.snapshot().step.value().start.instruction.general != opcode);
}

void clickAt(Desk& desk, SceneCanvas& canvas, const Spot& place)
{
    const QPointF centre = canvas.locate(place).value().center() * desk.window.theme().zoom;
    QTest::mouseClick(desk.window.windowHandle(), Qt::LeftButton, {},
                      canvas.parentWidget()->mapTo(&desk.window, centre.toPoint()));
    desk.settle();
}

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

class PageTest : public QObject {
    Q_OBJECT

    const Theme theme_;
    const GraphOptions options_{{400, 400}};

private Q_SLOTS:
    void marksChangesAndAnswersClicks()
    {
        Desk desk;
        desk.open("Boxes.java", boxes);
        stepUntilAfter(desk, Opcode::astore);
        const ValueView outer = desk.snapshot().execution.frame()->locals[1].value;
        const Changes stored = changesIn(desk.snapshot());
        QVERIFY(stored.written == std::vector{Spot::local(0, 1)});
        QVERIFY(stored.moves.at(0).from == Spot::operand(0, 0));

        auto& stack = *desk.find<StackCanvas>();
        auto& objects = *desk.find<ObjectsCanvas>();
        QCOMPARE(stack.outlets().size(), 1U);
        QCOMPARE(stack.outlets()[0].object, outer.object.id);
        clickAt(desk, stack, Spot::local(0, 1));
        QVERIFY(desk.window.selection().is(outer.object.id));

        QVERIFY(desk.drawnText().contains("\"<i>tea</i>\"") && !desk.drawnText().contains("coder"));
        clickAt(desk, objects, Spot::of(outer.object.id, "label"));
        QVERIFY(desk.drawnText().contains("coder"));

        stepUntilAfter(desk, Opcode::putfield);
        stepUntilAfter(desk, Opcode::putfield);
        QVERIFY(changesIn(desk.snapshot()).written == std::vector{Spot::of(outer.object.id, "inner")});
    }

    void foldsRecursionAndOpensACaller()
    {
        Desk desk;
        desk.open("Boxes.java", boxes);
        for (int call = 0; call < 10; ++call)
            stepUntilAfter(desk, Opcode::invokestatic);
        QVERIFY(desk.drawnText().contains("5 more frames of Boxes.unpack"));
        clickAt(desk, *desk.find<StackCanvas>(), Spot::frame(9));
        QCOMPARE(textOf(desk.snapshot().execution.frame()->locals[1].value), "12");
        desk.press("F7");
        QCOMPARE(desk.snapshot().execution.frame()->depth, 10U);
    }

    void breakpointsStopBothWaysAndCountTheirHits()
    {
        Desk desk;
        desk.open("Ledger.java", ledger);
        desk.click("line 16 of Ledger.java");
        desk.click("Breakpoints: 1");
        desk.press("F9", 2);
        QCOMPARE(desk.position(), "Ledger.main:16");
        QCOMPARE(localText(desk, 2), "2");
        QVERIFY(desk.drawnText().contains("2 hits"));
        desk.press("Shift+F9");
        QCOMPARE(localText(desk, 2), "1");

        desk.click("Turn off");
        const ObjectId book = desk.snapshot().execution.frame()->locals[1].value.object.id;
        choose(desk, *desk.find<ObjectsCanvas>(), Spot::of(book, "total"), "Stop at a write to Ledger.total");
        desk.press("F9", 2);
        QCOMPARE(desk.position(), "Ledger.add:6");
        QCOMPARE(localText(desk, 1), "14");

        auto& code = *desk.find<BytecodeCanvas>();
        choose(desk, code, Spot::instruction(1, 0), "Run to here");
        QCOMPARE(localText(desk, 1), "21");
        choose(desk, code, Spot::instruction(1, 0), "Run back to here");
        QCOMPARE(localText(desk, 1), "14");
    }

    void addsABreakpointByNameAndChoosesItsHit()
    {
        Desk desk;
        desk.open("Ledger.java", ledger);
        desk.click("Breakpoints");
        desk.click("Add…");
        pickAndAnswer(desk, "Stop at a throw of", "Throwable");
        desk.click("a throw of Throwable");
        pickAndAnswer(desk, "Stop only at hit", "2");
        desk.press("F9");
        QCOMPARE(desk.snapshot().step.value().exception.value().object.type, "StackOverflowError");
        desk.click("Remove the breakpoint");
        QVERIFY(desk.window.query().breakpoints.empty());
    }

    void followsAValueToItsOriginAndAnObjectToItsBirth()
    {
        Desk desk;
        desk.open("Ledger.java", ledger);
        runToLine(desk, 17);
        const ObjectId book = desk.snapshot().execution.frame()->locals[1].value.object.id;
        choose(desk, *desk.find<ObjectsCanvas>(), Spot::of(book, "total"), "Go to the instruction that wrote this");
        QVERIFY(desk.window.sentence().text.startsWith("popped 21 into the field total"));
        desk.click("Earlier");
        QCOMPARE(desk.window.sentence().lead, "iload_1");
        desk.click("Origin");
        QCOMPARE(desk.window.sentence().text, "popped 3 and 7, and pushed 3 * 7 = 21.");
        QVERIFY(desk.drawnText().contains("computed it"));

        choose(desk, *desk.find<StackCanvas>(), Spot::local(0, 1), "Go to the birth of Ledger#");
        QCOMPARE(desk.window.sentence().lead, "new");
        QCOMPARE(desk.snapshot().step.value().results.at(0).object.id, book);
    }

    void marksAllThatASteppedOverCallChanged()
    {
        Desk desk;
        desk.open("Ledger.java", ledger);
        runToLine(desk, 16);
        stepUntilAfter(desk, Opcode::imul);
        desk.press("F8");
        const ExecutionView& view = desk.snapshot().execution;
        const std::vector expected = {Spot::of(view.graph.statics.at(0).type, "calls"),
                                      Spot::of(view.frame()->locals[1].value.object.id, "total")};
        QVERIFY(desk.find<ExecutionPage>()->changes().differences == expected);
        desk.press("F7");
        QVERIFY(desk.find<ExecutionPage>()->changes().differences.empty());
    }

    void stepsThroughAnUnwinding()
    {
        Desk desk;
        desk.open("Ledger.java", ledger);
        runToLine(desk, 10);
        stepUntilAfter(desk, Opcode::athrow);
        desk.press("Ctrl+1"); // any key ends the animation
        QStringList beats;
        for (int beat = 0; beat < 4; ++beat) {
            desk.click("Search back");
            beats.prepend(desk.window.sentence().text.section('#', 0, 0));
        }
        QCOMPARE(beats,
                 QStringList(
                     {"In Ledger.fail, this entry guards pc 7, but it catches only ArithmeticException.",
                      "No entry of Ledger.fail matches, so its frame is popped.",
                      "In Ledger.main, this entry guards pc 29 up to 37. The frame is at pc 41, so the search goes on.",
                      "In Ledger.main, this entry guards pc 41, and IllegalStateException"}));

        desk.window.perform({Move::Kind::Run, [](Timeline& timeline, Findings&) {
                                 timeline.runTo(Goal::Exception, Direction::Forward);
                             }});
        desk.settle();
        const StepView& overflow = desk.snapshot().step.value();
        const std::vector<UnwoundFrame>& path = overflow.exception.value().path;
        QCOMPARE(path.size(), 5U);
        QCOMPARE(path[2].count + 4, overflow.start.frame.depth + 1);
        QVERIFY(path[2].count > 1000 && path[4].catches);
        QVERIFY(desk.drawnText().contains("more frames of Ledger.forever"));
    }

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
                    const QRectF stretch =
                        QRectF(link.path[i - 1], link.path[i]).normalized().adjusted(-0.1, -0.1, 0.1, 0.1);
                    QVERIFY(stretch.width() < 1 || stretch.height() < 1);
                    for (const Card& card : layout.cards)
                        QVERIFY((i == 1 && &card == &layout.cards[link.from]) ||
                                !stretch.intersects(card.box.adjusted(1, 1, -1, -1)));
                }
            }
        }
    }

    void aListRunsDownAndATreeRunsRight()
    {
        const ObjectGraph list{
            .objects = {node(1, {{"next", referenceTo(0), true}}), node(2, {{"next", referenceTo(1), true}})}};
        const GraphLayout down = layOutGraph(list, options_, theme_);
        QCOMPARE(down.cards[0].box.left(), down.cards[1].box.left());
        QVERIFY(down.cards[0].box.top() > down.cards[1].box.bottom());

        const ObjectGraph tree{.objects = {node(1, {{"left", referenceTo(3), true}, {"right", referenceTo(2), true}}),
                                           node(2, {}), node(3, {})}};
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

QTEST_MAIN(PageTest)
#include "PageTest.moc"
