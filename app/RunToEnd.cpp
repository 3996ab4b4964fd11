#include "Commands.h"
#include "engine/Machine.h"
#include "session/VerboseLog.h"
#include "timeline/Deadlock.h"

#include <fmt/core.h>

namespace glass {

namespace {

constexpr Step stepsBetweenPauses = 16'000'000;

Standing runOn(Session& session, std::optional<Stress>& stress, const std::function<void(i64)>& pause)
{
    Machine& machine = session.machine();
    const Step limit = session.options().maxSteps.value_or(endStep);
    while (true) {
        const Step until = std::min(limit, machine.step() + stepsBetweenPauses);
        const Outcome outcome = stress ? stress->run(until) : machine.run(until);
        pause(outcome.kind == Outcome::Kind::Slept ? outcome.nanos : 0);
        if (outcome.kind == Outcome::Kind::Exited)
            return {Standing::Kind::Exited, outcome.status};
        if (outcome.kind == Outcome::Kind::Deadlock)
            return {.kind = Standing::Kind::Deadlock, .message = describeDeadlock(machine.vm())};
        if (outcome.kind == Outcome::Kind::Reached && until == limit)
            return {Standing::Kind::StepLimit};
        check(outcome.kind != Outcome::Kind::WaitingForInput, "the host itself waits for the process's input");
    }
}

} // namespace

int runToEnd(Session& session, const std::function<void(i64)>& pause)
{
    const SessionOptions& options = session.options();
    std::optional<Stress> stress;
    if (options.stress)
        stress.emplace(session.machine(), *options.stress, options.vm.seed);

    const Standing standing = runOn(session, stress, pause);
    if (VerboseLog* log = session.verboseLog())
        log->finish();
    if (stress)
        printError(fmt::format("stressed at {} points", stress->points()));
    return conclude(standing, session.machine().step());
}

int conclude(const Standing& standing, Step step)
{
    switch (standing.kind) {
    case Standing::Kind::Deadlock: printError(standing.message); return raw(ExitStatus::Deadlock);
    case Standing::Kind::Failed: printError(standing.message); return raw(ExitStatus::InternalError);
    case Standing::Kind::StepLimit:
        printError(fmt::format("stopped after {} steps, the limit set by --max-steps", step));
        return raw(ExitStatus::StepLimit);
    default: return standing.status;
    }
}

} // namespace glass
