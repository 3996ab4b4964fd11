// How long the window takes from a key to the finished picture, on each page.
// usage: QT_QPA_PLATFORM=offscreen frames PROGRAM
#include "ui/Desk.h"

#include <QApplication>
#include <QElapsedTimer>

#include <cstdio>
#include <thread>

using namespace glass;

namespace {

constexpr int presses = 40;

void measure(test::Desk& desk, const char* key)
{
    std::vector<double> millis;
    for (int count = 0; count < presses; ++count) {
        QElapsedTimer clock;
        clock.start();
        desk.pressWithoutWaiting(key);
        while (desk.window.runner().isBusy()) {
            std::this_thread::yield();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
        }
        desk.window.repaint();
        millis.push_back(double(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(millis);
    std::printf("  %-9s median %5.1f ms, slowest %5.1f ms\n", key, millis[presses / 2], millis.back());
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (argc != 2)
        return 2;
    test::Desk desk;
    desk.window.open(QString::fromLocal8Bit(argv[1]));
    desk.settle();
    if (!desk.window.runner().hasProgram())
        return 1;
    for (const QSize size : {QSize(1280, 720), QSize(1920, 1080)}) {
        desk.window.resize(size);
        for (const char* page : {"Ctrl+1", "Ctrl+2", "Ctrl+3"}) {
            desk.press(page);
            std::printf("%dx%d, %s\n", size.width(), size.height(), page);
            measure(desk, "F7");
            measure(desk, "Shift+F7");
        }
    }
}
