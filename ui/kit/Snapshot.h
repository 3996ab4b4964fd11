// All that the window knows of the machine at one step. The worker thread reads it out (ui/worker/Capture.cpp) and
// hands it over, and nobody changes it afterwards. It holds plain values only, and its size is bounded whatever the
// program.
#pragma once

#include "inspect/DataAreas.h"
#include "inspect/ExecutionView.h"
#include "inspect/HeapZoom.h"
#include "inspect/LoaderView.h"
#include "timeline/Timeline.h"

#include <QStringList>

#include <memory>

namespace glass {

struct ClassesView;
struct ClassInRun;
class HeapScript;
struct HeapStudy;
struct HeapView;

enum class PageId : u8 { Execution, Heap, Classes, ClassFile };

// The Class file page's views.
enum class FileTab : u8 { Structure, Verifier, Classes };

// The Heap page's main pictures (ui/heap/HeapTabs.cpp).
enum class HeapTab : u8 { Spaces, Addresses, Object, Bytes, Pointers, Graph, References, Tables };

// The one thing that is highlighted on every page.
struct Selection {
    struct Frame {
        ThreadId thread;
        u32 depth;
        bool operator==(const Frame&) const = default;
    };

    std::variant<std::monostate, ObjectId, ClassId, LoaderId, ThreadId, Frame> subject;

    template <typename Subject>
    const Subject* as() const
    {
        return std::get_if<Subject>(&subject);
    }
    template <typename Subject>
    bool is(const Subject& candidate) const
    {
        return as<Subject>() && *as<Subject>() == candidate;
    }
    bool operator==(const Selection&) const = default;
};

struct Stretch {
    Step from = 0;
    Step to = 0;
    bool operator==(const Stretch&) const = default;
};

// A page of the event list.
struct EventRequest {
    EventFilter filter;
    EventCursor from;
    Direction direction = Direction::Forward;
    bool operator==(const EventRequest&) const = default;
};

// As much of that page as has been found.
struct EventListing {
    std::optional<EventRequest> request;
    std::shared_ptr<const EventPage> page;
    bool complete = false;
};

// What the viewer has chosen to look at. Changing it brings a new snapshot of the same step.
struct ViewQuery {
    PageId page = PageId::Execution; // what only a hidden page needs is not read
    FileTab fileTab = FileTab::Structure;
    Selection selection;
    ExecutionQuery execution;
    HeapTab heapTab = HeapTab::Spaces;
    HeapZoom heapZoom;
    ClassesTab classesTab = ClassesTab::Loaders;
    std::vector<LoaderId> unfoldedLoaders;
    std::vector<Breakpoint> breakpoints; // the timeline has them before every move and every snapshot
    std::optional<EventRequest> events;  // while the event list is open
    std::optional<Stretch> survey;       // while the timeline bar is zoomed in

    bool listsBreakpoints = false; // and so wants their hit counts

    bool operator==(const ViewQuery&) const = default;
};

struct SourceListing {
    QString name;      // Demo.java
    QStringList lines; // empty if the source was not found
    std::string path;  // as in SourcePosition
};

struct ConsoleSpan {
    enum class Stream : u8 { Out, Error, Input, Repeat }; // Repeat stands for lines that are the same as the last
    Stream stream;
    QString text;   // no more than one line
    u64 offset = 0; // of its first byte in the transcript
    u32 repeatedLines = 0;
    u32 repeats = 0;
};

// The whole run, as far as it is known.
struct RunOutline {
    QString title; // Demo.java
    QString jdkVersion;
    QStringList flags;
    Step start = 0; // the program's first own instruction
    Step furthest = 0;
    bool complete = false; // `furthest` is its end
    std::shared_ptr<const Marks> marks = std::make_shared<Marks>();
    std::vector<Step> ownSteps; // all of them and the end, if the run is short
    std::shared_ptr<const std::vector<Sample>> samples = std::make_shared<std::vector<Sample>>();
};

// The instructions that a value passed through, the latest first.
struct Trail {
    QString value;
    std::vector<Write> writes;
    size_t current = 0; // the machine stands just after this one
};

// What the last move came upon. It lasts until the next.
struct Findings {
    QString remark;                   // a few words for the banner: why it stopped, or did not move
    std::optional<size_t> breakpoint; // that stopped it
    Trail trail;
};

struct Snapshot {
    enum class Status : u8 { Empty, Paused, Running, WaitingForInput, Ended };
    // How the machine came here from the snapshot before. It decides what is animated, and never how the step looks
    // once the animation is over.
    enum class Arrival : u8 {
        Stepped,   // one visible step forwards
        Ran,       // forwards, by any number of steps
        Jumped,    // backwards, by the timeline, or to a new program
        Unchanged, // the same step, with another query
    };

    Status status = Status::Empty; // Empty: no program is loaded, and the pages are not shown
    Arrival arrival = Arrival::Jumped;
    Step at = 0;
    ViewQuery query; // that it answers
    Standing standing;
    Findings findings;
    EventListing events;
    std::vector<Sample> survey; // of the query's stretch, if the profile is too coarse for it
    bool hasInputAhead = false;
    RunOutline run;
    DataAreas areas;
    bool takesInput = false; // a thread is reading standard input, and this is not the past

    std::shared_ptr<const SourceListing> source; // of the chosen frame, or the last one shown; may be null
    u32 line = 0;                                // 0 if there is no current line
    u32 lastLine = 0;                            // once the program has ended, the line that ran last
    std::vector<ConsoleSpan> console;            // the end of what has been written and typed up to this step

    std::vector<std::optional<u64>> hits; // of each breakpoint so far, if they are listed and have been counted
    ExecutionView execution;
    std::optional<StepView> step; // the one that led here; none at the first instruction and while running
    std::shared_ptr<const ClassInRun> classFile; // null unless the Class file page is shown

    ClassActivity classActivity;                  // of the step that led here
    std::shared_ptr<const ClassesView> classes;   // null unless the Classes page is shown
    std::shared_ptr<const HeapView> heap;         // null unless the Heap page is shown
    std::shared_ptr<const HeapStudy> heapStudy;   // for its current tab; null while running
    std::shared_ptr<const HeapScript> heapScript; // of `step`, and null without one
};

} // namespace glass
