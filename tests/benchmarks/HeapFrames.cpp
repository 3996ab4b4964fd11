// How long the Heap page takes over a frame of a collection, and over a step, when many objects are alive.
// usage: QT_QPA_PLATFORM=offscreen heap-frames
#include "Timing.h"

#include <QApplication>

#include <cstdio>

using namespace glass;

namespace {

void measure(int objects)
{
    test::Desk desk;
    desk.window.resize(1280, 720);
    desk.open("Many.java", QString(R"(// flags: -Xms256m -Xmx256m
public class Many {
    Many left, right;
    static Many tree(int n) { if (n == 0) return null; Many m = new Many(); m.left = tree(n / 2); m.right = tree((n - 1) / 2); return m; }
    public static void main(String[] args) {
        Many kept = tree(%1);
        System.gc();
        for (int i = 0; i < 100; i++) new Many();
    }
})")
                               .arg(objects)
                               .toUtf8());
    desk.press("Ctrl+2");
    desk.press("G");
    const double frame = medianMillis([&](int count) {
        desk.window.animate(0, qreal(count) / repeats, qreal(count) / repeats);
        desk.window.repaint();
    });
    const auto step = [&](int) { stepAndPaint(desk); };
    std::printf("%9d live objects: frame %5.1f ms, step %6.1f ms (medians)\n", objects, frame, medianMillis(step));
    for (const char* tab : {"Object", "Bytes", "Pointers", "Graph", "References", "Tables"}) {
        desk.click(tab);
        const double drawn = medianMillis([&](int) { desk.window.repaint(); });
        std::printf("%22s: frame %5.1f ms, step %6.1f ms\n", tab, drawn, medianMillis(step));
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    for (const int objects : {100'000, 2'000'000})
        measure(objects);
}
