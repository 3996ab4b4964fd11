// Steps that the viewer has marked, each with a note. They last as long as the run that they are steps of.
#pragma once

#include "timeline/Motion.h"

#include <QString>

#include <map>
#include <optional>

namespace glass {

using Bookmarks = std::map<Step, QString>;

inline std::optional<Step> nearestBookmark(const Bookmarks& bookmarks, Step now, Direction direction)
{
    if (direction == Direction::Forward) {
        const auto next = bookmarks.upper_bound(now);
        return next == bookmarks.end() ? std::nullopt : std::optional(next->first);
    }
    const auto next = bookmarks.lower_bound(now);
    return next == bookmarks.begin() ? std::nullopt : std::optional(std::prev(next)->first);
}

} // namespace glass
