// What has happened to one object up to the present step. The timeline finds it out by replaying
// (timeline/Biographer.h).
#pragma once

#include "events/HeapEvents.h"

#include <optional>
#include <string>
#include <vector>

namespace glass {

struct LifeStory {
    struct Birth {
        Step step = 0;
        ObjectAllocated allocation;
        std::string type;  // the simple name of its class
        std::string place; // Demo.java:12, the innermost of the program's frames; empty if there was none
    };

    // What one collection did to it.
    struct Chapter {
        enum class Kind : u8 { Moved, Cleared, Finalizable, Freed };
        Kind kind = Kind::Moved;
        Step step = 0;
        CollectionKind collection = CollectionKind::Young;
        u32 number = 0; // the collection's
        u8 threshold = 0;
        ObjectMoved move{};
        u64 skipped = 0; // chapters left out before this one
    };

    ObjectId object = ObjectId::None;
    std::optional<Birth> birth; // none if it was made while the JDK started
    std::vector<Chapter> chapters;

    bool hasEnded() const { return !chapters.empty() && chapters.back().kind == Chapter::Kind::Freed; }
};

} // namespace glass
