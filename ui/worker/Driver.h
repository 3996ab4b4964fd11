// One program under the window's controls: it makes moves and takes snapshots, on whichever one thread owns it.
#pragma once

#include "session/Session.h"
#include "ui/kit/Move.h"
#include "ui/worker/Capture.h"
#include "ui/worker/Launch.h"
#include "ui/worker/Research.h"

namespace glass {

class Driver {
public:
    // The two functions are the timeline's options of those names. Throws InputError.
    Driver(const Launch& launch, bool interactive, std::function<void()> onProgress = {},
           std::function<void(const Progress&)> onSearch = {});

    Research& research() { return research_; }
    Timeline& timeline() { return session_.timeline(); }
    // Goes to the program's first instruction. Throws InputError if it has none.
    void launch();
    // Gives the timeline the query's scope and breakpoints.
    void follow(const ViewQuery& query);
    void perform(const Move& move);
    // Runs a little ahead of the first instruction, so that the timeline bar knows what is coming. The way back is left
    // to the caller, since the timeline may have been cancelled.
    void scout();
    Snapshot capture(const ViewQuery& query, bool running);
    // Returns the paths written. Throws InputError.
    QStringList saveFiles(const QString& folder);

    // Safe from any thread. No line is the end of input.
    void type(const std::optional<std::string>& line);

private:
    void listOwnSteps();

    bool interactive_;
    Session session_;
    Capture capture_;
    Findings findings_;
    Research research_;
};

} // namespace glass
