// How long a user waits: for a small program to run, and for each move in the window. Times are medians and worsts.
//
//     ninja -C build glassvm responsiveness && build/tests/responsiveness
#include "Stopwatch.h"
#include "session/Session.h"
#include "vm/Harness.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <fmt/core.h>

#include <chrono>
#include <thread>

using namespace glass;
using namespace glass::test;

namespace {

constexpr const char* hello = R"(public class Hello {
    public static void main(String[] args) { System.out.println("Hello, world"); }
})";

// The first concatenation hides most of a million steps of the JDK's.
constexpr const char* lesson = R"(public class Lesson {
    static Object[] recent = new Object[1000];
    public static void main(String[] args) {
        System.out.println("arguments: " + args.length);
        for (int i = 0; ; i++)
            recent[i % recent.length] = new int[i % 16];
    }
})";

void measureCommands(const Workspace& folder)
{
    folder.jdkTool("javac", {"Hello.java"});
    const QStringList java{supportedJdks().front().tool("java"), "-cp", folder.path(), "Hello"};
    report("hello world: java", 15, [&] { run({java}); });
    report("hello world: glassvm run", 15, [&] { folder.glassvm({"run", "Hello"}); });
    folder.glassvm({"run", "Hello.java"});
    report("hello world: glassvm run, from cached source", 15, [&] { folder.glassvm({"run", "Hello.java"}); });
    if (QFileInfo::exists("/usr/bin/time")) {
        const Ran ran = run({{"/usr/bin/time", "-f", "%M", glassvmPath(), "run", "-cp", folder.path(), "Hello"}});
        fmt::print("{:<52}{:8} MB\n", "hello world: resident", ran.err.trimmed().toInt() / 1024);
    }
}

void measureMoves(const Workspace& folder)
{
    Session session(
        {.program = folder.path("Lesson.java").toStdString(), .jdk = supportedJdks().front().home.toStdString()},
        Audience::Window);
    Timeline& timeline = session.startTimeline();
    // The window asks what just happened after every move.
    const auto shown = [&](std::function<void()> move) {
        return [&timeline, move = std::move(move)] {
            move();
            timeline.lastStep();
        };
    };
    const auto step = shown([&] { timeline.step(); });
    const auto stepBack = shown([&] { timeline.stepBack(); });

    report("from the boot to the first instruction", 1, shown([&] { timeline.restart(); }));
    report("step, the first time, with a call site to link", 40, step);
    report("step back over the same", 40, stepBack);
    report("step again", 40, step);

    std::jthread runner;
    report(
        "pause", 10,
        [&] {
            timeline.cancel();
            runner.join();
            timeline.lastStep();
            timeline.resume();
        },
        [&] {
            runner = std::jthread([&] { timeline.run(); });
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        });
}

} // namespace

int main(int count, char** arguments)
{
    const QCoreApplication application(count, arguments);
    useTestCache();
    const Workspace folder;
    folder.write("Hello.java", hello);
    folder.write("Lesson.java", lesson);
    measureCommands(folder);
    measureMoves(folder);
}
