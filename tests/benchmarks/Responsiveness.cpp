// How long a user waits: for a small program to run, and for each move in the window. Times are medians and worsts.
//
//     ninja -C build glassvm responsiveness && build/tests/responsiveness
#include "base/Random.h"
#include "session/Session.h"
#include "vm/Harness.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <sys/resource.h>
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

// Of this process and the children that it has waited for.
double processorMillis()
{
    double millis = 0;
    for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage usage{};
        getrusage(who, &usage);
        for (const timeval time : {usage.ru_utime, usage.ru_stime})
            millis += static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
    }
    return millis;
}

struct Millis {
    double real;
    double processor;
};

Millis millisOf(const std::function<void()>& work)
{
    const double used = processorMillis();
    const auto began = std::chrono::steady_clock::now();
    work();
    return {std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count(),
            processorMillis() - used};
}

void report(
    std::string_view what, int rounds, const std::function<void()>& work, const std::function<void()>& prepare = [] {})
{
    std::vector<double> real;
    std::vector<double> processor;
    for (int round = 0; round < rounds; ++round) {
        prepare();
        const Millis millis = millisOf(work);
        real.push_back(millis.real);
        processor.push_back(millis.processor);
    }
    std::ranges::sort(real);
    std::ranges::sort(processor);
    fmt::print("{:<52}{:8.2f} ms, worst {:7.2f}; of processor time {:7.2f}, worst {:.2f}\n", what,
               real[real.size() / 2], real.back(), processor[processor.size() / 2], processor.back());
    std::fflush(stdout);
}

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

    const QStringList trace{"trace", "-o", "trace", "--max-steps", "6000000", "Lesson.java"};
    folder.glassvm({"run", "--max-steps", "1", "Lesson.java"});
    const double millis = millisOf([&] { folder.glassvm(trace); }).processor;
    fmt::print("{:<52}{:8.1f} million events a processor second\n", "trace",
               static_cast<double>(folder.read("trace").count('\n')) / millis / 1000);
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

    constexpr Step far = 1'000'000'000;
    report("run a billion steps", 1, [&] { timeline.seek(far); });
    fmt::print("{:<52}{:8} in {} MB\n", "checkpoints", timeline.checkpointCount(), timeline.checkpointBytes() / MiB);
    report("step back from there", 200, stepBack);
    report("step", 200, step);
    Random random(1);
    report("seek anywhere", 30, shown([&] { timeline.seekVisible(random.below(far)); }));
    report("step back after that", 30, stepBack, shown([&] { timeline.seekVisible(random.below(far)); }));
    report("restart", 10, shown([&] { timeline.restart(); }), [&] { timeline.seek(far); });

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
