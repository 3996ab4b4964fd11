// How long each tab of the Classes page takes over a frame and over a step, when 5,000 classes have been loaded.
// usage: QT_QPA_PLATFORM=offscreen class-frames
#include "Timing.h"
#include "inspect/ClassesView.h"

#include <QApplication>

#include <cstdio>

using namespace glass;

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    test::Desk desk;
    desk.window.resize(1280, 720);
    desk.open("Many.java", R"(// flags: -Xms512m -Xmx512m
public class Many extends ClassLoader {
    static class C0000 { static int n; }
    public static void main(String[] a) throws Exception {
        String t = new String(Many.class.getResourceAsStream("Many$C0000.class").readAllBytes(), "ISO-8859-1");
        Many m = new Many();
        for (int i = 1; i <= 5000; i++) {
            byte[] b = t.replace("C0000", "C".concat(Integer.toString(10000 + i).substring(1))).getBytes("ISO-8859-1");
            m.defineClass(null, b, 0, b.length);
        }
        System.gc();
        for (int i = 0; i < 1000; i++) m.hashCode();
    }
})");
    desk.press("Ctrl+3");
    desk.press("G");
    const auto report = [&](const char* name) {
        const double frame = medianMillis([&](int) { desk.window.repaint(); });
        const double step = medianMillis([&](int) { stepAndPaint(desk); });
        std::printf("%14s: frame %5.1f ms, step %5.1f ms (medians)\n", name, frame, step);
    };
    std::printf("%u classes\n", desk.snapshot().areas.classes);
    for (const char* tab : {"Life cycle", "Method area", "Constant pool", "Method tables", "Call sites", "Loaders"}) {
        desk.click(tab);
        report(tab);
    }
    ViewQuery query = desk.window.query();
    for (const LoaderView& loader : desk.snapshot().classes->loaders.loaders)
        query.unfoldedLoaders.push_back(loader.id);
    desk.window.ask(query);
    desk.settle();
    report("all unfolded");
}
