#include "ui/worker/Driver.h"

#include "host/Host.h"
#include "ui/worker/Witness.h"

namespace glass {
namespace {

// A run with no more of its own instructions than this gets a bar on which each of them has the same width.
constexpr size_t shortRun = 1000;
// About a tenth of a second of interpreting.
constexpr Step scoutedSteps = 20'000'000;

} // namespace

Driver::Driver(const Launch& launch, bool interactive, std::function<void()> onProgress,
               std::function<void(const Progress&)> onSearch)
    : interactive_(interactive), session_(launch.options(), interactive ? Audience::Window : Audience::Silent),
      capture_(session_, launch.flags)
{
    session_.startTimeline({.witnessed = Witness::eventTypes,
                            .makeWitness = [](const Vm&) { return std::make_unique<Witness>(); },
                            .onProgress = std::move(onProgress),
                            .onSearch = std::move(onSearch)});
}

void Driver::launch()
{
    timeline().restart();
    session_.requireLaunch();
}

void Driver::follow(const ViewQuery& query)
{
    timeline().setScope(query.execution.scope);
    if (timeline().breakpoints() != query.breakpoints) {
        timeline().setBreakpoints(query.breakpoints);
        findings_.breakpoint.reset();
    }
}

void Driver::perform(const Move& move)
{
    findings_ = {};
    if (move.replacesFuture)
        capture_.setOwnSamples({});
    move.go(timeline(), findings_);
}

Snapshot Driver::capture(const ViewQuery& query, bool running)
{
    Snapshot snapshot = capture_.take(query, running);
    snapshot.findings = findings_;
    research_.review(timeline(), query);
    research_.addTo(snapshot);
    return snapshot;
}

void Driver::scout()
{
    timeline().setWaitsInRealTime(false);
    timeline().seek(timeline().now() + scoutedSteps);
    if (timeline().standing().hasEnded())
        listOwnSteps();
    timeline().setWaitsInRealTime(interactive_);
}

void Driver::listOwnSteps()
{
    Timeline& run = timeline();
    const Step end = run.now();
    const Scope scope = run.scope();
    run.setScope(Scope::Own);
    run.restart();
    std::vector<Sample> samples;
    for (; samples.size() <= shortRun && (samples.empty() || run.now() > samples.back().step); run.step())
        samples.push_back(sampleOf(run.vm()));
    run.setScope(scope);
    if (samples.size() > 1 && samples.front().step == run.start() && samples.back().step == end)
        capture_.setOwnSamples(std::move(samples));
}

QStringList Driver::saveFiles(const QString& folder)
{
    QStringList paths;
    for (const std::string& path : session_.host().saveOverlay(folder.toStdString()))
        paths << QString::fromStdString(path);
    return paths;
}

void Driver::type(const std::optional<std::string>& line)
{
    Terminal& terminal = session_.host().outside().terminal();
    if (line)
        terminal.supplyInput(*line + '\n');
    else
        terminal.endInput();
}

} // namespace glass
