#include "Commands.h"
#include "engine/Machine.h"
#include "session/VerboseLog.h"

#include <thread>

namespace glass {

int runCommand(Session& session)
{
    if (VerboseLog* log = session.verboseLog())
        session.machine().events().attach(*log, log->types(), Scope::All);
    return runToEnd(session, [](i64 nanos) { std::this_thread::sleep_for(std::chrono::nanoseconds(nanos)); });
}

} // namespace glass
