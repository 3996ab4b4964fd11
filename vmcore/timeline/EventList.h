// The events of a run, a page at a time. None is stored: a page is made by replaying, so a list of any length costs
// the memory of the rows that are shown.
#pragma once

#include "events/Observer.h"
#include "timeline/Motion.h"

#include <string>
#include <vector>

namespace glass {

enum class EventKind : u8 {
    Call,       // subject: Counter.add
    Return,     // the same; detail: "abrupt" if by an exception
    Allocation, // subject: Student#12; number: its bytes
    Collection, // subject: "young" or "full"; detail: its cause; number: the bytes that are left in use
    Move,       // subject: Student#12 without its class, as #12; number: its age
    Promotion,  // the same, into the old generation
    Death,      // subject: #12
    Class,      // subject: its name; detail: "load", "verify", "prepare", "initialize" or "unload"
    Throw,      // subject: IllegalStateException#7
    Catch,      // the same
    Thread,     // subject: its name; detail: "started", "scheduled" or "ended"
};
inline constexpr u32 eventKindCount = raw(EventKind::Thread) + 1;

struct EventFilter {
    u32 kinds = ~0U;  // a bit for each EventKind
    std::string text; // to be found in a row's subject, detail, thread or method, whatever the case of ASCII letters
    Scope scope = Scope::Own;

    bool has(EventKind kind) const { return (kinds >> raw(kind) & 1) != 0; }
    bool operator==(const EventFilter&) const = default;
};

// A row's place in the list of one filter. {step, 0} comes before all of that step's rows.
struct EventCursor {
    Step step = 0;   // of the instruction during which it happened; Timeline::seekAfter shows its result
    u64 ordinal = 0; // among that step's rows, from 1
    auto operator<=>(const EventCursor&) const = default;
};

struct EventRow {
    EventCursor at;
    EventKind kind = EventKind::Call;
    std::string subject;
    std::string detail;
    u64 number = 0;
    ObjectId object = ObjectId::None;
    std::string thread; // its name
    std::string method; // the innermost in scope, as Counter.add; empty if there is none
    u32 line = 0;
    bool operator==(const EventRow&) const = default;
};

struct EventQuery {
    EventFilter filter;
    EventCursor from; // the rows after it, or those before it
    Direction direction = Direction::Forward;
    size_t limit = 200;
};

struct EventPage {
    std::vector<EventRow> rows; // ascending, in either direction
    bool isLast = false;        // there are no more that way, up to the furthest step or back to the first
    EventCursor next;           // where to go on from, also after a search that was cancelled
};

} // namespace glass
