#include "Commands.h"
#include "engine/Machine.h"
#include "session/VerboseLog.h"

#include <csignal>
#include <thread>

namespace glass {

int runCommand(Session& session)
{
    // As with java, a program goes on when the reader of its output has gone: it may still have files to write.
    std::signal(SIGPIPE, SIG_IGN);
    if (VerboseLog* log = session.verboseLog())
        session.machine().events().attach(*log, log->types(), Scope::All);
    return runToEnd(session, [](i64 nanos) { std::this_thread::sleep_for(std::chrono::nanoseconds(nanos)); });
}

} // namespace glass
