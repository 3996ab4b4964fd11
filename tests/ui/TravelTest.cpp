// Going anywhere in a run, from the real window: the timeline bar, reverse moves, bookmarks, the console, the events.
#include "ui/Desk.h"

#include "base/Random.h"
#include "ui/shell/TimelineBar.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>

using namespace glass;
using test::Desk;

namespace {

const QByteArray counting = "public class Main {\n"
                            "    static Object make(int n) {\n"
                            "        return new int[n];\n"
                            "    }\n"
                            "    public static void main(String[] args) {\n"
                            "        make(1);\n"
                            "        System.out.println(\"first\");\n"
                            "        for (int i = 0; i < 300; i++)\n"
                            "            make(i);\n"
                            "        System.out.println(\"second\");\n"
                            "    }\n"
                            "}\n";

// Types into the dialog that has just opened, and accepts it.
void answer(Desk& desk, const QString& text)
{
    auto* dialog = desk.find<QDialog>();
    QVERIFY(dialog);
    if (auto* field = dialog->findChild<QLineEdit*>())
        field->setText(text);
    QTest::keyClick(dialog, Qt::Key_Return);
    desk.window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&desk.window));
    desk.settle();
}

const std::vector<EventRow>& rowsOf(const Desk& desk)
{
    return desk.snapshot().events.page->rows;
}

} // namespace

class TravelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stepsByLineInBothDirections();
    void runsToEventsAndBreakpointsInBothDirections();
    void bookmarksKeepTheirNotes();
    void timelineZoomsAndFollows();
    void consoleLeadsToTheStepThatPrinted();
    void consoleFoldsAStackOverflow();
    void otherInputStartsANewFuture();
    void eventsAreFilteredSearchedAndPaged();
    void anyOrderOfSeeksGivesTheSamePictures();
};

void TravelTest::stepsByLineInBothDirections()
{
    Desk desk;
    desk.open("Main.java", counting);
    const Step start = desk.snapshot().at;
    desk.press("Alt+L");
    desk.press("F7");
    QCOMPARE(desk.position(), "Main.make:3");
    desk.press("Shift+Up");
    QCOMPARE(desk.position(), "Main.main:6");
    QCOMPARE(desk.snapshot().at, start + 1);
    desk.press("F8", 2);
    QCOMPARE(desk.position(), "Main.main:8");
    desk.press("Shift+Down", 2);
    QCOMPARE(desk.snapshot().at, start);
}

void TravelTest::runsToEventsAndBreakpointsInBothDirections()
{
    Desk desk;
    desk.open("Main.java", counting);
    desk.press("A");
    QCOMPARE(desk.window.sentence().lead, "newarray");
    const Step first = desk.snapshot().at;
    ViewQuery query = desk.window.query();
    query.breakpoints = {{AtLine{"Main.java", 8}, true, Breakpoint::Count::Exactly, 1}, {AtLine{"Main.java", 10}}};
    desk.window.ask(query);
    desk.press("F9", 2);
    QCOMPARE(desk.position(), "Main.main:10");
    desk.press("Shift+F9");
    QCOMPARE(desk.position(), "Main.main:8");
    desk.press("Shift+P");
    QCOMPARE(desk.position(), "Main.main:8");
    QVERIFY(desk.drawnText().contains("None found"));
    desk.window.seek(first + 2);
    desk.settle();
    desk.press("Shift+A");
    QCOMPARE(desk.snapshot().at, first);

    desk.press("F5"); // breakpoints outlive it
    desk.press("F9");
    QCOMPARE(desk.position(), "Main.main:8");
}

void TravelTest::bookmarksKeepTheirNotes()
{
    Desk desk;
    desk.open("Main.java", counting);
    desk.press("F7", 3);
    const Step marked = desk.snapshot().at;
    desk.press("B");
    answer(desk, "<b>look");
    desk.press("F9");
    QVERIFY(!desk.drawnText().contains("<b>look"));
    desk.press("Shift+N");
    QCOMPARE(desk.snapshot().at, marked);
    QVERIFY(desk.drawnText().contains("<b>look"));
    desk.press("Shift+B");
    QVERIFY(desk.window.bookmarks().empty());
    desk.press("Ctrl+G");
    answer(desk, formatCount(marked - 1));
    QCOMPARE(desk.snapshot().at, marked - 1);
}

void TravelTest::timelineZoomsAndFollows()
{
    Desk desk;
    desk.open("Main.java",
              "class Main { public static void main(String[] a) { for (int i = 0; i < 20000000; i++) { } } }");
    desk.press("F9");
    desk.press("Home");
    const RunOutline run = desk.snapshot().run;
    QVERIFY(run.samples->size() > 100);
    desk.press("=", 6);
    const Stretch view = *desk.window.query().survey;
    QCOMPARE(view.from, run.start);
    QVERIFY(view.to - view.from < (run.furthest - run.start) / 700);
    QVERIFY(desk.snapshot().survey.size() > 100);

    TimelineBar& bar = desk.window.timelineBar();
    const Step middle = (view.from + view.to) / 2;
    QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.positionOf(middle));
    desk.settle();
    QVERIFY(std::abs(i64(desk.snapshot().at - middle)) < i64(view.to - view.from) / 200);
    desk.press("End");
    QTRY_COMPARE(desk.window.query().survey->to, run.furthest);
    desk.press("0");
    QVERIFY(!desk.window.query().survey);
}

void TravelTest::consoleLeadsToTheStepThatPrinted()
{
    Desk desk;
    desk.open("Main.java", counting);
    desk.press("F9");
    desk.click("Go to the step that printed this");
    QCOMPARE(desk.console(), "first\n");
    QCOMPARE(desk.snapshot().step->start.frame.source.line, 7U);
}

void TravelTest::consoleFoldsAStackOverflow()
{
    Desk desk;
    desk.open("Main.java", "class Main { public static void main(String[] a) { main(a); } }");
    desk.press("F9");
    QCOMPARE(desk.snapshot().console.size(), size_t(3));
    const QString text = desk.drawnText();
    QVERIFY2(text.contains("StackOverflowError") && text.contains("1,023 more times"), qPrintable(text));
}

void TravelTest::otherInputStartsANewFuture()
{
    Desk desk;
    desk.open("Main.java", "class Main { public static void main(String[] a) throws Exception {\n"
                           "System.out.println(System.in.read()); } }");
    desk.press("F9");
    desk.window.type("a");
    desk.settle();
    QCOMPARE(desk.console(), "a\n97\n");
    desk.press("Shift+F9");
    const auto type = [&] {
        QLineEdit* input = desk.find<QLineEdit>();
        QVERIFY(input && !input->hasFocus());
        QTest::keyClicks(input, "b");
        QTest::keyClick(input, Qt::Key_Return);
    };
    type();
    desk.find<QDialog>()->reject();
    desk.settle();
    QVERIFY(desk.snapshot().run.complete);
    type();
    answer(desk, {});
    QVERIFY(!desk.snapshot().run.complete);
    desk.press("F9");
    QCOMPARE(desk.console(), "b\n98\n");
}

void TravelTest::eventsAreFilteredSearchedAndPaged()
{
    Desk desk;
    desk.open("Main.java", counting);
    desk.press("V");
    desk.click("Calls");
    desk.press("Ctrl+F");
    QTest::keyClicks(QApplication::focusWidget(), "MAIN.MAKE");
    desk.press("Return");
    size_t rows = rowsOf(desk).size();
    QCOMPARE(rows, size_t(200));
    while (!desk.snapshot().events.page->isLast && rows < 1000) {
        desk.click("Later");
        rows += rowsOf(desk).size();
    }
    QCOMPARE(rows, size_t(2 * 301));

    desk.click("First");
    desk.click("call Main.make");
    QCOMPARE(desk.position(), "Main.make:3");
    desk.press("Esc");
    QVERIFY(!desk.window.query().events);
}

void TravelTest::anyOrderOfSeeksGivesTheSamePictures()
{
    Desk desk;
    desk.open("Main.java", "// flags: -Xmx20m -Xmn5m\n"
                           "import java.io.*; import java.lang.ref.*;\n"
                           "class Main { public static void main(String[] a) throws Exception {\n"
                           "  var weak = new WeakReference<>(new int[4]);\n"
                           "  var thread = new Thread() { public void run() { for (int i = 0; i < 4; i++) { byte[] b = "
                           "new byte[2000000]; } } };\n"
                           "  thread.start();\n"
                           "  try (var out = new FileOutputStream(\"f\", true)) { out.write(System.in.read()); }\n"
                           "  thread.join();\n"
                           "  System.out.println(new File(\"f\").length());\n"
                           "  System.out.println(weak.get() == null); } }");
    desk.press("F9");
    desk.window.type("x");
    desk.settle();
    QCOMPARE(desk.console(), "x\n1\ntrue\n");
    desk.press("Shift+F9");

    const char* const pages[] = {"Ctrl+1", "Ctrl+2", "Ctrl+3"};
    const auto picture = [&](size_t index) {
        desk.press(pages[index % 3]);
        desk.press("Z"); // ends the animation
        // The bar is left out: its curves get finer as more of the run is visited.
        return desk.window.grab({0, 0, desk.window.width(), desk.window.timelineBar().y()}).toImage();
    };
    std::vector<std::pair<Step, QImage>> straight;
    for (; desk.snapshot().status == Snapshot::Status::Paused; desk.press("F7", 5))
        straight.emplace_back(desk.snapshot().at, picture(straight.size()));
    QVERIFY(straight.size() > 10);
    Random random(6);
    for (int round = 0; round < 30; ++round) {
        const size_t index = random.below(straight.size());
        desk.window.seek(straight[index].first);
        desk.settle();
        QVERIFY2(picture(index) == straight[index].second, qPrintable(QString::number(straight[index].first)));
    }
}

QTEST_MAIN(TravelTest)
#include "TravelTest.moc"
