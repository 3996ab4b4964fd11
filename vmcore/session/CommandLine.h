// The command line of every command (docs/command-line.md). Options come before the program, and what follows the
// program is its own, as with java. An option that we do not know is refused by name, never ignored.
#pragma once

#include "base/Check.h"
#include "heap/GcLog.h"
#include "runtime/VmOptions.h"
#include "timeline/Stress.h"

#include <span>

namespace glass {

// GlassVM's own exit statuses.
enum class ExitStatus : int { CannotLoad = 1, Usage = 2, Deadlock = 3, StepLimit = 4, InternalError = 70 };

struct UsageError : InputError {
    using InputError::InputError;
};

// What to run, and how.
struct SessionOptions {
    std::string program;   // File.java, File.class, app.jar, or a main class's name; empty if none was given
    std::string classPath; // -cp
    bool isJar = false;    // -jar
    VmOptions vm;          // but for its class path and main class, which come from the above

    std::string jdk; // empty: JAVA_HOME, then the javac on PATH
    std::string encoding = "UTF-8";
    std::optional<i64> startTime; // nanoseconds since 1970
    std::optional<Step> maxSteps;
    std::vector<std::string> allowedPaths;

    bool verboseClass = false;
    GcLogOptions gcLog;
    std::optional<StressKind> stress;
};

enum class Command : u8 { Window, Run, Trace, State, Render, Inspect, Help, Version };

inline constexpr Step endStep = ~Step{0}; // `end`

struct CommandLine {
    Command command = Command::Window;
    SessionOptions session;

    std::string output;              // trace, render
    std::vector<std::string> events; // trace; empty for all
    Scope scope = Scope::Own;        // trace, render, the window
    std::vector<Step> at;            // state; render has one
    bool json = false;               // inspect

    std::string page; // render, the window: execution, heap, classes or classfile
    u32 width = 1280;
    u32 height = 720;
    std::string language; // en, zh, or empty
    std::string theme;    // light, dark, or empty
};

// The arguments after the program's own name. Throws UsageError.
CommandLine parseCommandLine(std::span<const std::string> arguments);
// Options alone, such as "-Xmx20m", "-ea", added to those that are there. Throws UsageError.
void parseOptions(std::span<const std::string> arguments, SessionOptions& options);

std::string_view usageText();

} // namespace glass
