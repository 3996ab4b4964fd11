#include "ui/worker/Research.h"

namespace glass {
namespace {

constexpr size_t pageRows = 200;
constexpr size_t surveyedSamples = 400;

bool isCoarse(const Profile& profile, Stretch stretch)
{
    const auto place = [&](Step step) { return std::ranges::lower_bound(profile.samples(), step, {}, &Sample::step); };
    return size_t(place(stretch.to) - place(stretch.from)) < surveyedSamples / 4;
}

} // namespace

bool Research::review(const Timeline& timeline, const ViewQuery& query)
{
    const bool rewritten = timeline.furthest() < furthest_;
    if (rewritten || events_.request != query.events) {
        events_ = {query.events, nullptr};
    } else if (timeline.furthest() > furthest_ && events_.page && events_.request->direction == Direction::Forward) {
        events_.complete = events_.page->rows.size() >= pageRows; // else the run may have more by now
    }
    if (rewritten || stretch_ != query.survey) {
        stretch_ = query.survey;
        needsSurvey_ = stretch_ && isCoarse(timeline.profile(), *stretch_);
        if (rewritten || !needsSurvey_)
            survey_.clear();
    }
    furthest_ = timeline.furthest();
    return needsSurvey_ || needsEvents();
}

void Research::advance(Timeline& timeline)
{
    if (std::exchange(needsSurvey_, false))
        survey_ = timeline.survey(stretch_->from, stretch_->to, surveyedSamples);
    else if (needsEvents())
        findEvents(timeline);
}

void Research::findEvents(Timeline& timeline)
{
    const EventRequest& request = *events_.request;
    const EventPage known = events_.page ? *events_.page : EventPage{.next = request.from};
    EventPage page = timeline.events({request.filter, known.next, request.direction, pageRows - known.rows.size()});
    page.rows.insert(request.direction == Direction::Forward ? page.rows.begin() : page.rows.end(), known.rows.begin(),
                     known.rows.end());
    events_.complete = page.isLast || page.rows.size() >= pageRows;
    events_.page = std::make_shared<EventPage>(std::move(page));
}

void Research::addTo(Snapshot& snapshot) const
{
    snapshot.events = events_;
    snapshot.survey = survey_;
}

} // namespace glass
