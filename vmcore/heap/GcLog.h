// Writes collections as HotSpot's unified logging does, so that learners meet the lines that they will see at work,
// and tools such as GCViewer read them.
#pragma once

#include "events/Observer.h"

#include <functional>
#include <string>

namespace glass {

struct HeapState;
enum class Collector : u8;

struct GcLogOptions {
    bool summary = false;   // gc
    bool heap = false;      // gc+heap
    bool age = false;       // gc+age=debug
    bool ageTable = false;  // gc+age=trace
    bool promotion = false; // gc+promotion
    bool start = false;     // gc+start
    bool exit = false;      // gc+heap+exit

    // Takes one argument: -verbose:gc, -Xlog:gc..., -XX:+PrintGCDetails or -XX:+PrintTenuringDistribution. Returns
    // false if it is none of these, and throws InputError for a tag or an output that we lack.
    bool parse(std::string_view argument);
    bool any() const { return *this != GcLogOptions(); }

    bool operator==(const GcLogOptions&) const = default;
};

// Attach it for GcLog::types, or pass those events on to it.
class GcLog final : public Observer {
public:
    static constexpr EventTypes types = EventTypes::of<CollectionBoundary>();

    // `write` gets whole lines, with their ends, starting at once with the collector's name. `uptime` is in seconds.
    GcLog(GcLogOptions options, std::function<void(std::string_view)> write, std::function<double()> uptime,
          Collector collector = {});

    void observe(const Event& event) override;
    // The table of spaces that textbooks quote. Call it when the program has ended.
    void writeExitSummary(const HeapState& heap);

private:
    void line(std::string_view level, std::string_view tags, std::string_view text);
    void writeAges(const CollectionBoundary& end);
    void writeGenerations(const CollectionBoundary& end);

    GcLogOptions options_;
    std::function<void(std::string_view)> write_;
    std::function<double()> uptime_;
    CollectionBoundary pauseBegin_{};
    bool pauseGoesOn_ = false;
    u64 usedBefore_ = 0;
    double beginTime_ = 0;
    size_t levelWidth_ = 0;
    size_t tagsWidth_ = 0;
};

} // namespace glass
