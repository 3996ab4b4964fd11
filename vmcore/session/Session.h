// One run of one program: from its options to a booted machine, and a timeline over it.
#pragma once

#include "session/CommandLine.h"
#include "session/Sources.h"
#include "timeline/Timeline.h"

namespace glass {

class Host;
class Machine;
class VerboseLog;

// Who is at the other end of the program's console and files.
enum class Audience : u8 {
    Terminal, // run: the process's own streams, and writes go through to the disk
    Batch,    // trace: the process's own streams, and writes stay in the overlay
    Silent,   // state, render: the process's standard input; output is kept, not printed
    Window,   // output is kept, input is supplied by hand, and the working folder is the program's own
};

class Session {
public:
    // Finds the JDK, compiles the program if it is source, and boots to step 0. Throws InputError, whose message is
    // for the user and may have several lines (javac's).
    Session(SessionOptions options, Audience audience);
    ~Session();

    const SessionOptions& options() const { return options_; }
    // Demo.java, app.jar or com.example.Main.
    const std::string& title() const;
    const std::string& jdkHome() const;
    const std::string& jdkVersion() const;
    // May outlive the session.
    std::shared_ptr<const Sources> sources() const;

    // For a single pass forward. Once there is a timeline, only that may move it.
    Machine& machine();
    // Prints what -verbose and -Xlog ask for. Null if they ask for nothing.
    VerboseLog* verboseLog();
    // The console is read, and input supplied, here.
    Host& host();

    // Call it once, at step 0. `maxSteps`, `waitsInRealTime` and what serves the log are filled in.
    Timeline& startTimeline(TimelineOptions options = {});
    Timeline& timeline();
    // After a restart: throws an InputError with the launcher's message if the program ended before it began.
    void requireLaunch();

private:
    struct Parts;
    SessionOptions options_;
    std::unique_ptr<Parts> parts_;
};

} // namespace glass
