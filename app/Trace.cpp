#include "session/Trace.h"

#include "Commands.h"
#include "engine/Machine.h"
#include "session/VerboseLog.h"

namespace glass {

namespace {

class TraceAndLog final : public Observer {
public:
    TraceAndLog(Trace& trace, VerboseLog& log) : trace_(trace), log_(log) {}

    void observe(const Event& event) override
    {
        trace_.observe(event);
        log_.observe(event);
    }

private:
    Trace& trace_;
    VerboseLog& log_;
};

} // namespace

int traceCommand(Session& session, const CommandLine& line)
{
    Machine& machine = session.machine();
    Trace trace(machine.vm(), line.output, line.events);
    std::optional<TraceAndLog> both;
    if (VerboseLog* log = session.verboseLog())
        machine.events().attach(both.emplace(trace, *log), trace.types() | log->types(), line.scope);
    else
        machine.events().attach(trace, trace.types(), line.scope);

    try {
        return runToEnd(session, [&](i64) { trace.flush(); });
    } catch (const CheckFailure&) {
        trace.flush(); // its last lines are the best clue
        throw;
    }
}

} // namespace glass
