// Makes pages of the event list, by replaying.
#pragma once

#include "timeline/Searcher.h"

namespace glass {

// None for an event that is not listed.
std::optional<EventKind> eventKindOf(const Event& event);
EventTypes eventTypesOf(const EventFilter& filter);

// It leaves the machine anywhere. If it is cancelled, `page` holds what has been found so far.
void readEvents(Searcher& searcher, const EventQuery& query, EventPage& page);

} // namespace glass
