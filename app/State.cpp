#include "Commands.h"
#include "inspect/HeapView.h"
#include "inspect/LoaderView.h"
#include "inspect/ThreadView.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <chrono>

namespace glass {

namespace {

const char* wordFor(Standing::Kind kind)
{
    switch (kind) {
    case Standing::Kind::Exited: return "exit";
    case Standing::Kind::Deadlock: return "deadlock";
    case Standing::Kind::StepLimit: return "step-limit";
    case Standing::Kind::Failed: return "failure";
    default: return "running";
    }
}

void printState(const Timeline& timeline, double seekMillis)
{
    const Vm& vm = timeline.vm();
    const Standing& standing = timeline.standing();
    const auto text = [](const nlohmann::json& value) {
        return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    };
    fmt::print(R"({{"step":{},"digest":"{:016x}","seekMillis":{:.3f},"outcome":"{}","status":{},)"
               R"("threads":{},"heap":{},"loaders":{}}})"
               "\n",
               timeline.now(), timeline.digest(), seekMillis, wordFor(standing.kind),
               standing.kind == Standing::Kind::Exited ? std::to_string(standing.status) : "null",
               text(toJson(inspectThreads(vm))), text(toJson(viewHeap(vm, {.explains = false}))),
               text(toJson(inspectLoaders(vm, {.everything = true}))));
    std::fflush(stdout);
}

} // namespace

int stateCommand(Session& session, const CommandLine& line)
{
    Timeline& timeline = session.startTimeline();
    timeline.restart();
    session.requireLaunch();

    Standing ending;
    for (const Step step : line.at) {
        const auto began = std::chrono::steady_clock::now();
        timeline.seek(step);
        printState(timeline,
                   std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count());
        if (timeline.standing().kind > Standing::Kind::Exited)
            ending = timeline.standing();
    }
    return conclude(ending, timeline.furthest());
}

} // namespace glass
