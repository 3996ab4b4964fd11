// The Heap page in the real window: collections and `new` stepped through, and the map of addresses.
#include "ui/Desk.h"

#include "inspect/HeapView.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>

using namespace glass;
using test::Desk;

namespace {

const QByteArray shop = R"(public class Shop {
    static class Item { Item next; int price; }
    static Item first;
    public static void main(String[] args) {
        new Item();
        first = new Item();
        first.next = new Item();
        var weak = new java.lang.ref.WeakReference<>(new Item());
        byte[] large = new byte[1800 << 10];
        large = null;
        large = new byte[1800 << 10];
        System.gc();
    }
}
)";

void openShop(Desk& desk, Collector collector = Collector::Serial)
{
    Launch launch = Launch().withProgram(desk.files.write("Shop.java", shop));
    launch.flags = QStringList{"-Xms8m", "-Xmx8m"};
    launch.base.vm.heap.collector = collector;
    desk.window.open(launch);
    desk.settle();
    desk.press("Ctrl+2");
}

// Z does nothing but end the animation.
QString sentenceAfter(Desk& desk, const char* key)
{
    desk.press(key);
    desk.press("Z");
    return desk.window.sentence().text;
}

// From the result, round to the result again.
QStringList sentencesOfEachBeat(Desk& desk)
{
    QStringList sentences;
    do
        sentences << sentenceAfter(desk, ".");
    while (desk.window.progress() < 1 && sentences.size() < 200);
    return sentences;
}

} // namespace

class HeapPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stepsThroughACollection_data()
    {
        QTest::addColumn<int>("collector");
        QTest::addColumn<QStringList>("inOrder");
        QTest::newRow("serial") << int(Collector::Serial)
                                << QStringList{"does not fit",
                                               "A root in a frame points at WeakReference",
                                               "A static field of Shop points at Item",
                                               "now age 1",
                                               "is cleared, because",
                                               "swap names",
                                               "freed 3, copied 3"};
        QTest::newRow("copying") << int(Collector::Copying)
                                 << QStringList{"copied to To", "A static field of Shop", "is cleared, because",
                                                "halves swap", "freed 3 and moved 4"};
        QTest::newRow("mark-compact") << int(Collector::MarkCompact)
                                      << QStringList{"System.gc()",        "marked as alive", "is cleared, because",
                                                     "will follow",        "is rewritten to", "is moved to",
                                                     "freed 3 and moved 4"};
        QTest::newRow("mark-sweep") << int(Collector::MarkSweep)
                                    << QStringList{"marked as alive", "is free again", "becomes a hole",
                                                   "freed 3 and moved 0"};
    }
    void stepsThroughACollection()
    {
        QFETCH(int, collector);
        QFETCH(QStringList, inOrder);
        Desk desk;
        openShop(desk, Collector(collector));
        sentenceAfter(desk, "G");
        const QStringList sentences = sentencesOfEachBeat(desk);
        auto next = sentences.begin();
        for (const QString& phrase : inOrder) {
            next =
                std::find_if(next, sentences.end(), [&](const QString& sentence) { return sentence.contains(phrase); });
            QVERIFY2(next != sentences.end(), qPrintable(phrase + " in\n" + sentences.join('\n')));
        }
        for (qsizetype index = sentences.size() - 2; index >= 0; --index)
            QCOMPARE(sentenceAfter(desk, ","), sentences[index]);
        QVERIFY(desk.drawnText().contains("Stopped: main"));

        desk.click("Result");
        QCOMPARE(sentenceAfter(desk, "Z"), sentences.back());
        desk.press("F7");
        desk.click("Back to " + QString(collector == 0 ? "Young GC 0" : "Full GC 0"));
        QCOMPARE(sentenceAfter(desk, "Z"), sentences.back());
    }

    void opensNewIntoItsSteps()
    {
        Desk desk;
        openShop(desk);
        desk.press("F7");
        const QStringList sentences = sentencesOfEachBeat(desk);
        QCOMPARE(sentences.size(), 6);
        QVERIFY2(sentences[0].contains("first use of Item"), qPrintable(sentences[0]));
        QVERIFY(sentences[1].startsWith("needs 24 B, and the thread's TLAB in Eden"));

        desk.click("Clear");
        sentenceAfter(desk, "Z");
        QVERIFY2(desk.drawnText().contains("mark word\n?\n8\nclass\n?\n12\nprice\n0\n16\nnext\nnull"),
                 qPrintable(desk.drawnText()));
    }

    void zoomsFromTheHeapToOneObject()
    {
        Desk desk;
        openShop(desk);
        sentenceAfter(desk, "G");
        desk.click("Addresses");
        QVERIFY(desk.drawnText().contains("Eden\n2.1 MB"));
        QVERIFY(!desk.snapshot().heap->spaces[HeapView::Runtime].dirtyCards.empty()); // Shop.first points into From

        const ObjectId item = desk.snapshot().heap->spaces[HeapView::Survivor1].objects.back().label.id;
        desk.window.select(item);
        desk.settle();
        desk.click(QString("Go to Item#%1").arg(serialOf(item)));
        QVERIFY2(desk.drawnText().contains(QString("class\nfields\nItem#%1").arg(serialOf(item))),
                 qPrintable(desk.drawnText()));
        desk.press("-");
        QCOMPARE(desk.snapshot().heap->window->end - desk.snapshot().heap->window->begin, 1024U);
        desk.press("-", 5);
        QVERIFY(!desk.snapshot().heap->window);
    }

    void collectsOnRequestAndTellsTheStory()
    {
        Desk desk;
        openShop(desk);
        desk.press("F8", 9);
        desk.click("Object");
        const Step asked = desk.snapshot().at;
        desk.click("Young GC now");
        desk.press("Shift+Y");
        QCOMPARE(desk.snapshot().at, asked + 2);
        QVERIFY2(desk.drawnText().contains("Full GC 1: moved"), qPrintable(desk.drawnText()));
        desk.click("Young GC 0: survived, age 1");
        QCOMPARE(desk.snapshot().at, asked + 1);
        QVERIFY(!desk.drawnText().contains("Full GC 1: moved"));

        desk.press("G", 2);
        for (const auto& [tab, text] : {std::pair{"Bytes", "int price"},
                                        {"Pointers", "Handle pool"},
                                        {"Graph", "Shop statics"},
                                        {"References", "WeakReference#"},
                                        {"Tables", "byte[]"}}) {
            desk.click(tab);
            if (desk.snapshot().query.heapTab == HeapTab::Bytes) {
                desk.window.select(desk.snapshot().execution.graph.statics.at(0).members.at(0).value.object.id);
                desk.settle();
            }
            QVERIFY2(desk.drawnText().contains(text), qPrintable(desk.drawnText()));
        }
    }

    void restartsWithAPresetAndRefusesABadSize()
    {
        Desk desk;
        openShop(desk);
        desk.click("Heap settings");
        auto* dialog = desk.window.findChild<QDialog*>();
        dialog->findChild<QLineEdit*>("-Xmx")->setText("plenty");
        dialog->accept();
        QVERIFY(dialog->isVisible());
        QTest::keyClick(dialog->findChild<QComboBox*>("preset"), Qt::Key_End);
        dialog->accept();
        desk.settle();
        QCOMPARE(desk.snapshot().heap->collector, Collector::Copying);
        QCOMPARE(desk.snapshot().run.flags.join(' '), "-Xms8m -Xmx8m --collector=copying");
    }
};

QTEST_MAIN(HeapPageTest)
#include "HeapPageTest.moc"
