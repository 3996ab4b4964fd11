// What going anywhere costs, on a run of a billion steps with threads, collections and a live heap that keeps changing.
//
//     ninja -C build history && build/tests/history [LIVE_MEGABYTES]
#include "Stopwatch.h"
#include "base/Random.h"
#include "engine/Machine.h"
#include "session/Session.h"
#include "vm/Harness.h"

#include <QCoreApplication>
#include <QFile>

using namespace glass;
using namespace glass::test;

namespace {

constexpr Step billion = 1'000'000'000;

// An account takes 256 bytes. Three threads pay into random ones, and replace one in every sixty-four.
constexpr const char* bank = R"(public class Bank extends Thread {
    static class Account { long balance; long[] history = new long[27]; }
    record Payment(int account, int amount) { }
    static Account[] accounts;
    static long total;
    int seed;
    Bank(int seed) { this.seed = seed; }
    int random() { return (seed = seed * 1103515245 + 12345) >>> 8; }
    static int fee(int amount, int rounds) { return rounds == 0 ? amount & 7 : fee(amount * 31 + rounds, rounds - 1); }
    static synchronized void book(int amount) { total += amount; }
    public void run() {
        for (int count = 0; ; count++) {
            Payment payment = new Payment(random() % accounts.length, random() & 1023);
            Account account = accounts[payment.account()];
            account.balance += payment.amount() - fee(payment.amount(), 6);
            account.history[count % 27] = account.balance;
            if (count % 64 == 0) accounts[payment.account()] = new Account();
            if (count % 1024 == 0) book(payment.amount());
        }
    }
    public static void main(String[] args) {
        accounts = new Account[Integer.parseInt(args[0]) * 4096];
        for (int i = 0; i < accounts.length; i++) accounts[i] = new Account();
        for (int i = 1; i <= 3; i++) new Bank(i).start();
    }
})";

void print(std::string_view what, const std::string& figure)
{
    fmt::print("{:<52}{}\n", what, figure);
    std::fflush(stdout);
}

std::string rate(double count, Millis millis, std::string_view unit)
{
    return fmt::format("{:8.1f} million {} a second; {:.1f} by processor time", count / millis.real / 1000, unit,
                       count / millis.processor / 1000);
}

void runTo(Machine& machine, Step step)
{
    while (machine.step() < step)
        check(machine.run(step).kind != Outcome::Kind::Exited, "the program never ends");
}

void measureObserver(const SessionOptions& options)
{
    struct Counter final : Observer {
        void observe(const Event&) override { ++steps; }
        u64 steps = 0;
    } counter;
    Session session(options, Audience::Batch);
    runTo(session.machine(), 10'000'000);
    session.machine().events().attach(counter, EventTypes::of<InstructionBegun>(), Scope::All);
    const Millis millis = millisOf([&] { runTo(session.machine(), 110'000'000); });
    print("an observer of every instruction", rate(static_cast<double>(counter.steps), millis, "steps"));
}

void measureTrace(const Workspace& folder, const QString& megabytes)
{
    const Millis millis =
        millisOf([&] { folder.glassvm({"trace", "-o", "trace", "--max-steps", "10000000", "Bank.java", megabytes}); });
    QFile trace(folder.path("trace"));
    check(trace.open(QFile::ReadOnly), "the trace has been written");
    double steps = 0;
    while (!trace.atEnd())
        steps += trace.readLine().contains(R"("op":)") ? 1 : 0;
    print("glassvm trace to a file, from start to exit", rate(steps, millis, "steps"));
}

// A second machine, with no history. It keeps pace with the first, so that whatever else the computer does slows both.
class Pacer {
public:
    explicit Pacer(const SessionOptions& options) : session_(options, Audience::Batch) {}

    void catchUp(Step step, Step slack)
    {
        if (step < session_.machine().step() + slack)
            return;
        const Millis part = millisOf([&] { runTo(session_.machine(), step); });
        spent = {spent.real + part.real, spent.processor + part.processor};
    }
    u64 digest() { return session_.machine().digest(); }

    Millis spent{};

private:
    Session session_;
};

void measureRunning(Pacer& bare, Timeline& timeline)
{
    const Millis both = millisOf([&] {
        timeline.seek(billion);
        bare.catchUp(billion, 0);
    });
    const Millis without = bare.spent;
    const Millis with{both.real - without.real, both.processor - without.processor};
    check(timeline.digest() == bare.digest(), "history changes nothing");
    print("running without history", rate(billion, without, "steps"));
    print("running with history", rate(billion, with, "steps"));
    print("speed that history costs",
          fmt::format("{:8.1f} %; {:.1f} % by processor time", 100 - 100 * without.real / with.real,
                      100 - 100 * without.processor / with.processor));
    const HeapState& heap = timeline.vm().heap.state();
    print("collections", fmt::format("{:8} young, {} full; {} MB in old", heap.youngCollections, heap.fullCollections,
                                     timeline.vm().heap.used().old / MiB));
}

void measureMoves(Timeline& timeline)
{
    u64 most = timeline.checkpointBytes();
    // The window asks what just happened after every move.
    const auto shown = [&](std::function<void()> move) {
        return [&, move = std::move(move)] {
            move();
            timeline.lastStep();
            most = std::max(most, timeline.checkpointBytes());
        };
    };
    Random random(1);
    const auto jump = shown([&] { timeline.seekVisible(random.below(billion)); });
    const auto stepBack = shown([&] { timeline.stepBack(); });
    report("jump to any step", 40, jump);
    report("step back after a jump", 30, stepBack, jump);
    report("step back again", 200, stepBack);
    report("step back by a line after a jump", 10, shown([&] { timeline.step({Direction::Backward, Grain::Line}); }),
           jump);
    report("previous collection", 5, shown([&] { timeline.runTo(Goal::Collection, Direction::Backward); }), jump);
    report("a page of the event list", 5, [&] { timeline.events({.from = {timeline.now()}}); }, jump);
    print("checkpoints", fmt::format("{:8} in {} MB; at most {} MB of the cap's {}", timeline.checkpointCount(),
                                     timeline.checkpointBytes() / MiB, most / MiB, TimelineOptions().memoryCap / MiB));

    timeline.setBreakpoints({{AtLine{"Bank.java", 22}}});
    constexpr Step stretch = 50'000'000;
    timeline.seek(stretch);
    const Millis millis = millisOf([&] { timeline.runToBreakpoint(Direction::Backward); });
    print("reverse-continue to a distant line", rate(stretch, millis, "steps"));
}

} // namespace

int main(int count, char** arguments)
{
    const QCoreApplication application(count, arguments);
    useTestCache();
    const std::string megabytes = count > 1 ? arguments[1] : "32";
    const Workspace folder;
    const std::vector<std::string> words{"--jdk",      supportedJdks().front().home.toStdString(),    "--start-time",
                                         "2025-01-01", folder.write("Bank.java", bank).toStdString(), megabytes};
    const SessionOptions options = parseCommandLine(words).session;
    {
        Session session(options, Audience::Silent);
        Pacer bare(options);
        const auto keepPace = [&] { bare.catchUp(session.timeline().now(), billion / 10); };
        Timeline& timeline = session.startTimeline({.onProgress = keepPace});
        timeline.restart();
        measureRunning(bare, timeline);
        measureMoves(timeline);
    }
    measureObserver(options);
    measureTrace(folder, QString::fromStdString(megabytes));
}
