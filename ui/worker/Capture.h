// Reads a snapshot out of a session, on the thread that runs it.
#pragma once

#include "ui/kit/Snapshot.h"

#include <map>

namespace glass {

class Session;

class Capture {
public:
    Capture(Session& session, QStringList flags) : session_(session), flags_(std::move(flags)) {}

    // While `running`, the machine is in the middle of a move, and there is no last step to describe.
    Snapshot take(const ViewQuery& query, bool running);
    // One at each of a short run's own instructions, and at its end.
    void setOwnSamples(std::vector<Sample> samples);

private:
    RunOutline outline();
    void readSource(Snapshot& snapshot);
    std::shared_ptr<const SourceListing> sourceFile(const std::string& file);

    Session& session_;
    QStringList flags_;
    std::map<std::string, std::shared_ptr<const SourceListing>> sources_;
    std::shared_ptr<const Marks> marks_; // copied only when they have changed
    std::shared_ptr<const std::vector<Sample>> samples_;
    u64 sampledAt_ = 0; // a revision of the profile
    std::vector<Sample> ownSamples_;
};

} // namespace glass
