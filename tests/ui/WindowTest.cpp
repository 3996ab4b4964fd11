// Drives the real window, over the real VM, with key and mouse events.
#include "inspect/ClassesView.h"
#include "ui/Desk.h"

#include "base/Random.h"
#include "ui/explorer/ExplorerPage.h"
#include "ui/shell/Appearance.h"
#include "ui/shell/TimelineBar.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QMimeData>

using namespace glass;
using test::Desk;
using Status = Snapshot::Status;

namespace {

const QByteArray calls = "public class Calls {\n"
                         "    static int twice(int n) {\n"
                         "        return n + n;\n"
                         "    }\n"
                         "    public static void main(String[] args) {\n"
                         "        int a = twice(21);\n"
                         "        System.out.println(a);\n"
                         "    }\n"
                         "}\n";

QByteArray program(const QByteArray& body, const QByteArray& others = {})
{
    return "public class Main { public static void main(String[] args) throws Exception {\n" + body + "\n} }\n" +
           others;
}

QString pathOf(const LoaderTree& tree)
{
    QStringList hops;
    for (const RequestView::Hop& hop : tree.request.hops)
        hops << qt(tree.find(hop.loader)->name) + "?-+"[raw(hop.result)];
    return hops.join(' ');
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stepsForwardsAndBack();
    void stepsOverAndOut();
    void stepsIntoTheJdkOnRequest();
    void buttonsAnswerTheMouse();
    void playsToTheEnd();
    void timelineSeeks();
    void endlessLoopStaysLiveAndPauses();
    void inputRewindsWithTheStep();
    void compileErrorLeavesTheProgramOpen();
    void openingCanBeCancelled();
    void opensWhatIsDropped();
    void aChangedCopyMeetsTheVerifier();
    void looksInsideWhatCannotRun();
    void opensAJarAndSavesItsFilesByDialog();
    void settingsRestartTheProgram();
    void guestTextStaysText();
    void classesPageFollowsDelegation();
    void switchesLanguageThemeAndZoom();
    void samplesShowWhatTheyPromise_data();
    void samplesShowWhatTheyPromise();
    void aStepLooksTheSameFromEitherSide();
};

void WindowTest::stepsForwardsAndBack()
{
    Desk desk;
    desk.open("Calls.java", calls);
    QCOMPARE(desk.position(), "Calls.main:6");
    const Step start = desk.snapshot().at;
    desk.press("F7", 2);
    QCOMPARE(desk.position(), "Calls.twice:3");
    desk.press("F7", 3);
    QCOMPARE(desk.window.sentence().lead, "iadd");
    QVERIFY(desk.window.sentence().text.contains("42"));
    desk.press("Shift+F7", 6);
    QCOMPARE(desk.snapshot().at, start);

    for (int count = 0; count < 5; ++count) // keys that come faster than snapshots are not lost
        desk.pressWithoutWaiting("F7");
    desk.settle();
    QCOMPARE(desk.snapshot().at, start + 5);
}

void WindowTest::stepsOverAndOut()
{
    Desk desk;
    desk.open("Calls.java", calls);
    desk.press("F8", 2);
    QCOMPARE(desk.position(), "Calls.main:6");
    const Step afterCall = desk.snapshot().at;
    desk.press("Shift+F7");
    QCOMPARE(desk.position(), "Calls.twice:3");
    desk.press("Ctrl+R");
    desk.press("F7", 2);
    desk.press("Shift+F8");
    QCOMPARE(desk.snapshot().at, afterCall);
}

void WindowTest::stepsIntoTheJdkOnRequest()
{
    Desk desk;
    desk.open("Main.java", program("Integer.signum(1);\nInteger.signum(2);"));
    desk.press("F7", 4);
    QCOMPARE(desk.position(), "Main.main:3");
    desk.press("J");
    desk.press("F7");
    QVERIFY2(desk.position().startsWith("Integer.signum:"), qPrintable(desk.position()));
}

void WindowTest::buttonsAnswerTheMouse()
{
    Desk desk;
    desk.open("Calls.java", calls);
    const Step start = desk.snapshot().at;
    desk.click("Step forwards");
    QCOMPARE(desk.snapshot().at, start + 1);
    desk.click("Run at full speed, or pause");
    QCOMPARE(desk.console(), "42\n");
    QCOMPARE(desk.window.sentence().lead, "Finished");
    desk.click("Restart");
    QCOMPARE(desk.snapshot().at, start);
    QCOMPARE(desk.console(), "");
    desk.click("Method area");
    QCOMPARE(desk.snapshot().query.page, PageId::Classes);
    desk.press("Ctrl+2");
    QVERIFY(desk.drawnText().contains("Eden", Qt::CaseInsensitive));
}

void WindowTest::playsToTheEnd()
{
    Desk desk;
    desk.open("Calls.java", calls);
    desk.press("]", 4);
    desk.press("Space");
    QVERIFY(desk.window.isPlaying());
    QTRY_COMPARE_WITH_TIMEOUT(desk.snapshot().status, Status::Ended, 60'000);
    QVERIFY(!desk.window.isPlaying());
}

void WindowTest::timelineSeeks()
{
    Desk desk;
    desk.open("Calls.java", calls);
    desk.press("F9");
    desk.press("Ctrl+R");
    const Step start = desk.snapshot().at;
    auto* bar = desk.find<TimelineBar>();
    QTest::mousePress(bar, Qt::LeftButton, {}, bar->positionOf(start));
    const QPointF end = bar->positionOf(desk.snapshot().run.furthest) + QPoint(5, 0);
    QMouseEvent drag(QEvent::MouseMove, end, end, Qt::NoButton, Qt::LeftButton, {});
    QApplication::sendEvent(bar, &drag);
    QTest::mouseRelease(bar, Qt::LeftButton, {}, end.toPoint());
    desk.settle();
    QCOMPARE(desk.snapshot().status, Status::Ended);
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->positionOf(start));
    desk.settle();
    QCOMPARE(desk.snapshot().at, start);
}

void WindowTest::endlessLoopStaysLiveAndPauses()
{
    Desk desk;
    desk.open("Main.java", program("for (long n = 0; ; n++) { }"));
    desk.pressWithoutWaiting("F9");
    QTRY_VERIFY(desk.window.isRunning());
    const Step seen = desk.snapshot().at;
    desk.pressWithoutWaiting("Ctrl+3");
    QTRY_VERIFY(desk.snapshot().at > seen && desk.snapshot().query.page == PageId::Classes);
    QVERIFY(desk.window.isRunning());
    desk.press("F9");
    QCOMPARE(desk.snapshot().status, Status::Paused);
    QCOMPARE(desk.position(), "Main.main:2");
    const Step paused = desk.snapshot().at;
    desk.press("Shift+F7");
    QCOMPARE(desk.snapshot().at, paused - 1);

    desk.pressWithoutWaiting("F9"); // and the window can close while it runs
    QTRY_VERIFY(desk.window.isRunning());
}

void WindowTest::inputRewindsWithTheStep()
{
    Desk desk;
    desk.open("Main.java", program("System.out.println(new java.util.Scanner(System.in).nextLine().length());"));
    const auto answer = [&](const QString& line) {
        desk.press("F9");
        QCOMPARE(desk.snapshot().status, Status::WaitingForInput);
        QVERIFY(qobject_cast<QLineEdit*>(QApplication::focusWidget()));
        for (const QChar letter : line)
            QTest::keyClick(desk.window.windowHandle(), letter.toLatin1());
        desk.press("Return");
    };
    answer("j e l"); // all of them keys of the window
    QCOMPARE(desk.console(), "j e l\n5\n");
    desk.window.seek(0);
    desk.settle();
    QCOMPARE(desk.console(), "");
    desk.press("F9");
    QCOMPARE(desk.console(), "j e l\n5\n");
    desk.press("Ctrl+R");
    answer("ab");
    QCOMPARE(desk.console(), "ab\n2\n");
}

void WindowTest::compileErrorLeavesTheProgramOpen()
{
    Desk desk;
    desk.open("Calls.java", calls);
    desk.open("Main.java", program("int x = \"<b>\";"));
    const QString text = desk.drawnText();
    QVERIFY2(text.contains("Main.java could not be opened") && text.contains("int x = \"<b>\";"), qPrintable(text));
    desk.press("Esc");
    QVERIFY(!desk.drawnText().contains("could not be opened"));
    desk.press("F7", 2);
    QCOMPARE(desk.position(), "Calls.twice:3");

    desk.files.write("Main.java", program("int x = 1;"));
    desk.press("F5");
    QCOMPARE(desk.position(), "Main.main:2");
}

void WindowTest::openingCanBeCancelled()
{
    Desk desk;
    desk.open("Calls.java", calls);
    desk.window.open(desk.files.write("Main.java", program("")));
    QCOMPARE(desk.window.sentence().lead, "Opening");
    desk.window.escape();
    desk.settle();
    QCOMPARE(desk.position(), "Calls.main:6");
}

void WindowTest::opensWhatIsDropped()
{
    Desk desk;
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(desk.files.write("Calls.java", calls))});
    QDragEnterEvent enter({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(desk.window.windowHandle(), &enter);
    QVERIFY(enter.isAccepted());
    QDropEvent drop({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(desk.window.windowHandle(), &drop);
    desk.settle();
    QCOMPARE(desk.position(), "Calls.main:6");
}

void WindowTest::opensAJarAndSavesItsFilesByDialog()
{
    Desk desk;
    desk.files.write("Main.java",
                     program("try (var out = new java.io.FileOutputStream(\"a.txt\")) { out.write(65); }"));
    desk.files.jdkTool("javac", {"Main.java"});
    desk.files.jdkTool("jar", {"cfe", "app.jar", "Main", "Main.class"});
    const auto choose = [&](const char* keys, const QString& path) {
        desk.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&desk.window));
        desk.press(keys);
        auto* dialog = desk.find<QDialog>();
        QVERIFY(dialog);
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
        desk.settle();
    };
    choose("Ctrl+O", desk.files.path("app.jar"));
    QCOMPARE(desk.position(), "Main.main:2");
    desk.click("Run at full speed, or pause");
    QVERIFY(!QFile::exists(desk.files.path("a.txt")));
    const test::Workspace saved;
    choose("Ctrl+S", saved.path());
    QCOMPARE(saved.read("a.txt"), "A");
    QVERIFY(desk.drawnText().split('\n').contains("Saved 1 file"));
}

void WindowTest::settingsRestartTheProgram()
{
    Desk desk;
    desk.open("Main.java", program("System.out.println(System.getProperty(\"k\").concat(args[1]));"));
    desk.press("Ctrl+,");
    auto* dialog = desk.find<QDialog>();
    QVERIFY(dialog);
    auto* flags = dialog->findChild<QLineEdit*>("flags");
    QTest::keyClicks(flags, "-XX:+Nonsense");
    QTest::keyClick(flags, Qt::Key_Return);
    QVERIFY(dialog->isVisible());
    flags->setText("-Dk=v");
    QTest::keyClicks(dialog->findChild<QLineEdit*>("arguments"), "one \"two words\"");
    QTest::keyClick(flags, Qt::Key_Return);
    desk.settle();
    desk.click("Run at full speed, or pause");
    QCOMPARE(desk.console(), "vtwo words\n");
}

void WindowTest::guestTextStaysText()
{
    Desk desk;
    desk.open("Main.java", program("String s = \"<b>%1&\";\nSystem.out.print(s);\nSystem.out.print('\\1');"));
    desk.press("F7");
    QVERIFY(desk.window.sentence().text.contains("<b>%1&"));
    desk.press("F9");
    QVERIFY(desk.drawnText().split('\n').contains("<b>%1&␁"));
}

void WindowTest::classesPageFollowsDelegation()
{
    Desk desk;
    desk.open("Main.java", program("int n = Late.value;", "class Late { static int value = 7; }"));
    desk.press("Ctrl+3");
    QVERIFY(!desk.drawnText().split('\n').contains("initializing"));
    desk.press("F7");
    QCOMPARE(desk.snapshot().classes->loaders.request.className, "Late");
    QCOMPARE(pathOf(desk.snapshot().classes->loaders), "app? platform? bootstrap? bootstrap- platform- app+");
    QCOMPARE(desk.snapshot().classes->subject->view.phase, ClassView::Phase::Initializing);
    desk.press("Shift+F8");
    QCOMPARE(desk.snapshot().classes->subject->view.name, "Late");
    QCOMPARE(desk.snapshot().classes->subject->view.phase, ClassView::Phase::Initialized);
    desk.click("Late");
    desk.click("Life cycle");
    QVERIFY(desk.drawnText().contains("getstatic at Main.java:"));
    for (const char* text :
         {"Late.class", "Symbolic reference", "Virtual method table", "no invokedynamic", "Extension up to Java 8"}) {
        desk.press("Ctrl+Tab");
        QVERIFY2(desk.drawnText().contains(text), text);
    }
    const Step asked = desk.snapshot().classes->loaders.request.hops.at(1).step;
    desk.click("step " + formatCount(asked));
    QCOMPARE(desk.snapshot().at, asked + 1);
    QCOMPARE(pathOf(desk.snapshot().classes->loaders), "app? platform?");
    desk.click("Main");
    QCOMPARE(desk.snapshot().classes->subject->view.name, "Main");

    const LoaderView folded = desk.snapshot().classes->loaders.loaders.front();
    QVERIFY(folded.classes.size() < 10 && folded.classCount > 100);
    desk.click("bootstrap");
    QCOMPARE(desk.snapshot().classes->loaders.loaders.front().classes.size(), folded.classCount);
}

void WindowTest::switchesLanguageThemeAndZoom()
{
    Desk desk;
    desk.open("Calls.java", calls);
    desk.press("Ctrl+L");
    QVERIFY(desk.drawnText().contains("局部变量"));
    desk.press("F7", 2); // the keys are still bound, once each
    QCOMPARE(desk.position(), "Calls.twice:3");
    desk.press("Ctrl+L");
    QVERIFY(!speaksChinese());

    const auto lightness = [&] { return desk.window.grab().toImage().pixelColor(128, 2).lightness(); };
    QVERIFY(lightness() > 200);
    desk.press("Ctrl+T");
    QVERIFY(lightness() < 60);
    desk.press("Ctrl+=");
    QCOMPARE(desk.window.theme().zoom, 1.1);
}

void WindowTest::samplesShowWhatTheyPromise_data()
{
    QTest::addColumn<QString>("output");
    QTest::addColumn<int>("collections");
    QTest::newRow("Alt+1") << "8\n8.333333333333334\n-2147483648\n" << 0;
    QTest::newRow("Alt+2") << "24\n" << 0;
    QTest::newRow("Alt+3") << "95\n" << 0;
    QTest::newRow("Alt+4") << "finally\n/ by zero\n" << 0;
    QTest::newRow("Alt+5") << "5\n" << 4;
    QTest::newRow("Alt+6") << "missing\n" << 0;
}

void WindowTest::samplesShowWhatTheyPromise()
{
    QFETCH(QString, output);
    QFETCH(int, collections);
    Desk desk;
    desk.press(QTest::currentDataTag());
    QCOMPARE(desk.snapshot().status, Status::Paused);
    QVERIFY(desk.snapshot().line > 0);
    desk.press("F9");
    QCOMPARE(desk.console(), output);
    const std::vector<Mark>& marks = desk.snapshot().run.marks->of(MarkKind::Collection);
    QCOMPARE(int(marks.size()), collections);
    QVERIFY(marks.empty() || (marks.front().after.old == 0 && marks.back().after.old > 0));
}

void WindowTest::aStepLooksTheSameFromEitherSide()
{
    Desk desk;
    desk.press("Alt+3");
    Random random(1);
    for (const char* page : {"Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+1"}) {
        desk.press(page);
        desk.press("F7", 3 + int(random.below(10)));
        desk.press("Z"); // ends the animation
        const QImage forwards = desk.window.grab().toImage();
        desk.press("F7", 2);
        desk.press("Shift+F7", 2);
        QVERIFY2(desk.window.grab().toImage() == forwards, page);
    }
}

void WindowTest::aChangedCopyMeetsTheVerifier()
{
    Desk desk;
    desk.open("Calls.java", calls);
    desk.press("Ctrl+6");
    desk.press("Ctrl+F");
    QTest::keyClicks(QApplication::focusWidget(), "iadd");
    desk.settle();
    QCOMPARE(desk.window.sentence().lead, "iadd");
    desk.click(QString::asprintf("0x%04X", desk.find<ExplorerPage>()->explorer().cursor()));
    desk.press("6, 2");
    QCOMPARE(desk.window.sentence().lead, "VerifyError");
    desk.click("Verifier");
    QVERIFY(desk.drawnText().contains("fadd"));
    desk.click("Run the copy");
    QVERIFY(desk.drawnText().contains("java.lang.VerifyError: Bad type on operand stack"));

    desk.press("Esc");
    desk.click("Structure");
    desk.press("F6, F6, 6, 8"); // imul
    desk.press("Ctrl+Return");
    desk.press("F9");
    QCOMPARE(desk.console(), "441\n");
}

void WindowTest::looksInsideWhatCannotRun()
{
    Desk desk;
    const QByteArray damaged = QByteArray::fromHex("cafebabe0000003d0003010001417f");
    desk.open("A.class", damaged);
    desk.click("Look inside it");
    QCOMPARE(desk.window.sentence().lead, "ClassFormatError");
    QVERIFY(desk.window.sentence().text.startsWith("At offset 14 (hex 000E): Unknown constant tag 127"));
    desk.click("0x0000");
    desk.press("0, 0");
    QVERIFY(desk.window.sentence().text.contains("Incompatible magic value"));
    QCOMPARE(desk.files.read("A.class"), damaged);
}

QTEST_MAIN(WindowTest)
#include "WindowTest.moc"
