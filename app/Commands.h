// The commands of docs/command-line.md. Each returns the process's exit status, or throws.
#pragma once

#include "session/Session.h"

namespace glass {

int runCommand(Session& session);
int traceCommand(Session& session, const CommandLine& line);
int stateCommand(Session& session, const CommandLine& line);
int inspectCommand(const CommandLine& line);
// Replaces this process with the window's, which also renders.
[[noreturn]] void openWindow(char** arguments);

// One pass from step 0 to the end of the run, with no way back. `pause` is called now and then, with the nanoseconds
// for which every thread has just slept, if they have.
int runToEnd(Session& session, const std::function<void(i64 sleptNanos)>& pause);

// Tells the user of an end that is not the program's own exit, and returns the status.
int conclude(const Standing& standing, Step step);
void printError(std::string_view message);

} // namespace glass
