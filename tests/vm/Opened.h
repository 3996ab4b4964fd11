// A program as the window opens it, at its first instruction.
#pragma once

#include "Harness.h"
#include "runtime/Vm.h"
#include "session/Session.h"

namespace glass::test {

class Opened {
public:
    explicit Opened(const QByteArray& source, std::vector<std::string> flags = {}, TimelineOptions timelineOptions = {})
        : session(optionsFor(workspace_.write("Program.java", source), std::move(flags)), Audience::Window),
          timeline(session.startTimeline(std::move(timelineOptions)))
    {
        timeline.restart();
    }

    const Frame& frame() const { return timeline.vm().thread().stack.top(); }
    u32 depth() const { return timeline.vm().thread().stack.depth(); }
    Terminal& terminal() { return session.host().outside().terminal(); }

    std::string console()
    {
        std::string text;
        for (const ConsolePiece& piece : terminal().transcript(0, session.host().consoleLength()))
            text += piece.text;
        return text;
    }

private:
    static SessionOptions optionsFor(const QString& path, std::vector<std::string> flags)
    {
        flags.insert(flags.end(), {"--jdk", supportedJdks().front().home.toStdString(), "--start-time", "2025-01-01",
                                   path.toStdString()});
        return parseCommandLine(flags).session;
    }

    // One folder for all, as a guest can see its name.
    static inline const Workspace workspace_;

public:
    Session session;
    Timeline& timeline;
};

} // namespace glass::test
