#include "session/Session.h"

#include "engine/Machine.h"
#include "natives/Natives.h"
#include "session/Program.h"
#include "session/VerboseLog.h"

namespace glass {

namespace {

HostSettings hostSettings(const SessionOptions& options, const Program& program, Audience audience)
{
    using enum Audience;
    const bool isSinglePass = audience == Terminal || audience == Batch;
    return {.workingFolder = audience == Window ? program.folder : "",
            .classPath = program.classPath,
            .allowedPaths = options.allowedPaths,
            .writes = audience == Terminal ? Writes::Through : Writes::Overlay,
            .input = audience == Window ? ConsoleInput::Supplied : ConsoleInput::Process,
            .output = isSinglePass ? ConsoleOutput::Process : ConsoleOutput::Transcript,
            .history = !isSinglePass || options.stress == StressKind::Checkpoint,
            .startTime = options.startTime};
}

VmOptions vmOptions(VmOptions options, const Program& program)
{
    options.classPath = program.classPath;
    options.mainClass = program.mainClass;
    options.mainIsJar = program.isJar;
    return options;
}

} // namespace

struct Session::Parts {
    Parts(const SessionOptions& options, Audience audience)
        : audience(audience), jdk(Jdk::find(options.jdk)), program(resolveProgram(options, *jdk)),
          machine(vmOptions(options.vm, program),
                  std::make_shared<Outside>(jdk, hostSettings(options, program, audience)), jdkNatives())
    {
    }

    Audience audience;
    std::shared_ptr<const Jdk> jdk;
    Program program;
    Machine machine;
    std::shared_ptr<const Sources> sources; // made when first asked for
    std::optional<VerboseLog> verboseLog;
    std::optional<Timeline> timeline;
};

Session::Session(SessionOptions options, Audience audience)
    : options_(std::move(options)), parts_(std::make_unique<Parts>(options_, audience))
{
    machine().boot();
    if (audience != Audience::Silent && (options_.verboseClass || options_.gcLog.any()))
        parts_->verboseLog.emplace(machine().vm(), options_,
                                   audience == Audience::Window ? VerboseLog::Destination::Kept
                                                                : VerboseLog::Destination::StandardOutput);
}

Session::~Session() = default;

const std::string& Session::title() const
{
    return parts_->program.title;
}

const std::string& Session::jdkHome() const
{
    return parts_->jdk->home();
}

const std::string& Session::jdkVersion() const
{
    return parts_->jdk->version();
}

std::shared_ptr<const Sources> Session::sources() const
{
    if (!parts_->sources)
        parts_->sources = std::make_shared<Sources>(parts_->program, parts_->jdk, options_.encoding);
    return parts_->sources;
}

Machine& Session::machine()
{
    return parts_->machine;
}

VerboseLog* Session::verboseLog()
{
    return parts_->verboseLog ? &*parts_->verboseLog : nullptr;
}

Host& Session::host()
{
    return machine().host();
}

Timeline& Session::startTimeline(TimelineOptions options)
{
    check(!parts_->timeline && machine().step() == 0, "a timeline starts once, at step 0");
    options.maxSteps = options_.maxSteps;
    options.waitsInRealTime = parts_->audience == Audience::Window;
    if (VerboseLog* log = verboseLog()) {
        host().print(log->take());
        options.listener = log;
        options.onNewFuture = [log] { log->forgetFuture(); };
        options.takeLog = [log](bool hasEnded) {
            if (hasEnded)
                log->finish();
            return log->take();
        };
    }
    return parts_->timeline.emplace(machine(), std::move(options));
}

Timeline& Session::timeline()
{
    check(parts_->timeline.has_value(), "the timeline has been started");
    return *parts_->timeline;
}

void Session::requireLaunch()
{
    if (timeline().start() || timeline().standing().kind != Standing::Kind::Exited)
        return;
    std::string message;
    for (const ConsolePiece& piece : host().outside().terminal().transcript(0, host().consoleLength()))
        message += piece.text;
    while (message.ends_with('\n'))
        message.pop_back();
    if (timeline().standing().status != 0)
        throw InputError(message);
}

} // namespace glass
