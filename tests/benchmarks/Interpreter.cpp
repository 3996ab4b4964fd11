// The interpreter beside OpenJDK's two, and beside HotSpot's C1 compiler, as whole processes taking turns.
//
//     ninja -C build interpreter && build/tests/interpreter
#include "Stopwatch.h"
#include "vm/Harness.h"

#include <QCoreApplication>

#include <cmath>

using namespace glass::test;

namespace {

constexpr int rounds = 3;

struct Contender {
    const char* name;
    QStringList command;
    std::vector<double> times;

    // Infinite for one that cannot run, as Zero cannot where it is not installed.
    double median()
    {
        std::ranges::sort(times);
        return times[times.size() / 2];
    }
};

// Prints a line, and returns how many times faster GlassVM is than the faster interpreter.
double race(const JavaProgram& program, const TestJdk& jdk, const QString& classes)
{
    const QString java = jdk.tool("java");
    std::vector<Contender> all{{"GlassVM", {glassvmPath(), "run", "--jdk", jdk.home}},
                               {"-Xint", {java, "-Xint"}},
                               {"Zero", {java, "-zero"}},
                               {"C1", {java, "-XX:TieredStopAtLevel=1"}}};
    const QStringList arguments{"-XX:+UseSerialGC",           "-Xms256m",       "-Xmx256m", "-cp",
                                classes + '/' + program.name, program.mainClass};
    for (int round = 0; round < rounds; ++round) {
        for (Contender& contender : all) {
            int status = 0;
            const double millis = millisOf([&] { status = run({contender.command + arguments}).status; }).real;
            contender.times.push_back(status == 0 ? millis : INFINITY);
        }
    }
    fmt::print("{:<12}", program.mainClass.toStdString());
    for (Contender& contender : all)
        fmt::print("{} {:5.0f} ms   ", contender.name, contender.median());
    const double ratio = std::min(all[1].median(), all[2].median()) / all[0].median();
    fmt::print("{:.2f}x\n", ratio);
    return ratio;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const TestJdk& jdk = supportedJdks().front();
    const std::vector<JavaProgram> programs = programsUnder("tests/benchmarks/programs");
    const Workspace classes;
    if (const Ran javac = compileEach(programs, jdk, classes.path()); javac.status != 0) {
        fmt::print(stderr, "{}", javac.err.toStdString());
        return 1;
    }
    double logarithms = 0;
    for (const JavaProgram& program : programs)
        logarithms += std::log(race(program, jdk, classes.path()));
    fmt::print("geometric mean: {:.2f}x the faster of OpenJDK's interpreters\n",
               std::exp(logarithms / static_cast<double>(programs.size())));
}
