// What takes replaying to find out, and can wait: a page of the event list, and finer curves for the timeline bar. It
// is done while the window has nothing else to ask, a little at a time, and gives way to any move.
#pragma once

#include "ui/kit/Snapshot.h"

namespace glass {

class Research {
public:
    // Forgets what no longer answers the query or holds for the run. Returns whether there is work to do.
    bool review(const Timeline& timeline, const ViewQuery& query);
    // Does some of that work. If the timeline is cancelled, it keeps what it has found.
    void advance(Timeline& timeline);
    // A survey cannot be taken up where it stopped, so one that was cancelled is begun again.
    bool needsSurvey() const { return needsSurvey_; }
    void redoSurvey() { needsSurvey_ = true; }
    void addTo(Snapshot& snapshot) const;

private:
    bool needsEvents() const { return events_.request && !events_.complete; }
    void findEvents(Timeline& timeline);

    Step furthest_ = 0;
    EventListing events_;
    std::optional<Stretch> stretch_;
    bool needsSurvey_ = false;
    std::vector<Sample> survey_;
};

} // namespace glass
