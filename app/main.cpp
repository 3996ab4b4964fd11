#include "Commands.h"
#include "Interruption.h"
#include "engine/Machine.h"
#include "host/Disk.h"
#include "session/Javac.h"

#include <fmt/core.h>

namespace glass {

namespace {

// The session is left standing: the system frees it faster than its destructors would.
[[noreturn]] void leave(int status)
{
    std::fflush(stdout);
    std::_Exit(status);
}

[[noreturn]] void perform(const CommandLine& line, char** arguments)
{
    switch (line.command) {
    case Command::Help: fmt::print("{}", usageText()); leave(0);
    case Command::Version: fmt::print("GlassVM {}\n", GLASSVM_VERSION); leave(0);
    case Command::Window:
    case Command::Render: openWindow(arguments);
    case Command::Inspect: leave(inspectCommand(line));
    case Command::Run: {
        Session session(line.session, Audience::Terminal);
        RealFiles& files = session.host().outside().realFiles();
        const InterruptionGuard guard(files);
        const int status = runCommand(session);
        files.removeTemporaryFolder();
        leave(status);
    }
    case Command::Trace: {
        Session session(line.session, Audience::Batch);
        leave(traceCommand(session, line));
    }
    case Command::State: {
        Session session(line.session, Audience::Silent);
        leave(stateCommand(session, line));
    }
    }
    failCheck("every command is performed");
}

} // namespace

void printError(std::string_view message)
{
    std::fflush(stdout);
    std::fputs(fmt::format("glassvm: {}\n", message).c_str(), stderr);
}

} // namespace glass

int main(int count, char** arguments)
{
    using namespace glass;
    try {
        perform(parseCommandLine(std::vector<std::string>(arguments + 1, arguments + count)), arguments);
    } catch (const UsageError& error) {
        printError(fmt::format("{}\nTry 'glassvm --help'.", error.what()));
        return raw(ExitStatus::Usage);
    } catch (const CompileError& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return raw(ExitStatus::CannotLoad);
    } catch (const InputError& error) {
        printError(error.what());
        return raw(ExitStatus::CannotLoad);
    } catch (const std::exception& error) {
        printError(fmt::format("internal error: {}", error.what()));
        return raw(ExitStatus::InternalError);
    }
}
