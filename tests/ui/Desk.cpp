#include "ui/Desk.h"

#include "ui/shell/Export.h"

#include <QApplication>
#include <QXmlStreamReader>

namespace glass::test {
namespace {

constexpr int patienceMillis = 120'000;

} // namespace

QString textOfSvg(const QByteArray& svg)
{
    QStringList lines;
    QXmlStreamReader reader(svg);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
            lines << reader.readElementText();
    }
    QTest::qVerify(!reader.hasError(), "the SVG is well formed", qPrintable(reader.errorString()), __FILE__, __LINE__);
    return lines.join('\n');
}

Desk::Desk()
{
    useTestCache();
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

void Desk::settle()
{
    QVERIFY(QTest::qWaitFor([this] { return !window.runner().isBusy(); }, patienceMillis));
    window.repaint();
}

void Desk::open(const QString& name, const QByteArray& source)
{
    window.open(files.write(name, source));
    settle();
}

void Desk::pressWithoutWaiting(const char* keys)
{
    QTest::keySequence(window.windowHandle(), QKeySequence(keys));
}

void Desk::press(const char* keys, int times)
{
    for (int count = 0; count < times; ++count) {
        pressWithoutWaiting(keys);
        settle();
    }
}

void Desk::click(const QString& title)
{
    for (QWidget* child : window.findChildren<QWidget*>()) {
        const auto* canvas = dynamic_cast<Canvas*>(child);
        for (const HitRegion& region : canvas && canvas->isVisible() ? canvas->regions() : std::vector<HitRegion>()) {
            if (region.click && region.tip.title == title) {
                QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {},
                                  child->mapTo(&window, region.area.center().toPoint()));
                return settle();
            }
        }
    }
    QFAIL(qPrintable("nothing to click is called " + title));
}

QString Desk::position() const
{
    const FrameView* frame = snapshot().execution.frame();
    return frame ? QString("%1:%2").arg(qt(nameOf(frame->method))).arg(snapshot().line) : QString();
}

QString Desk::console() const
{
    QString text;
    for (const ConsoleSpan& span : snapshot().console)
        text += span.text;
    return text;
}

QString Desk::drawnText()
{
    exportPicture(window, window.theme(), files.path("drawn.svg"));
    return textOfSvg(files.read("drawn.svg"));
}

} // namespace glass::test
