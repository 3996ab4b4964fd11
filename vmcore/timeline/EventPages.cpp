#include "timeline/EventPages.h"

#include "inspect/Reading.h"

#include <algorithm>
#include <deque>
#include <unordered_map>

namespace glass {

namespace {

struct KindOf {
    using Kind = std::optional<EventKind>;
    Kind operator()(const auto&) const { return {}; }
    Kind operator()(const MethodEntered&) const { return EventKind::Call; }
    Kind operator()(const MethodExited&) const { return EventKind::Return; }
    Kind operator()(const ObjectAllocated&) const { return EventKind::Allocation; }
    Kind operator()(const ObjectFreed&) const { return EventKind::Death; }
    Kind operator()(const ExceptionThrown&) const { return EventKind::Throw; }
    Kind operator()(const ExceptionCaught&) const { return EventKind::Catch; }
    Kind operator()(const ThreadChanged&) const { return EventKind::Thread; }
    Kind operator()(const CollectionBoundary& event) const
    {
        const bool collected =
            event.phase == CollectionBoundary::Phase::End && event.outcome != CollectionOutcome::Declined;
        return collected ? Kind(EventKind::Collection) : Kind();
    }
    Kind operator()(const ObjectMoved& event) const
    {
        const bool wasYoung = event.from == SpaceKind::Eden || event.from == SpaceKind::Survivor;
        return wasYoung && event.to == SpaceKind::Old ? EventKind::Promotion : EventKind::Move;
    }
    Kind operator()(const ClassPhaseEnded& event) const
    {
        return event.phase != ClassPhase::Resolve ? Kind(EventKind::Class) : Kind();
    }
};

bool mentions(std::string_view text, std::string_view part)
{
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : int{letter}; };
    return !std::ranges::search(text, part, {}, lower, lower).empty();
}

// Turns events into rows. A search may pass over millions, so names are remembered and one row is written over.
class RowWriter {
public:
    RowWriter(const Vm& vm, const EventFilter& filter)
        : vm_(vm), filter_(filter), threadNameOffset_(vm.known.thread->field("name").offset)
    {
    }

    // Null if the filter leaves it out.
    const EventRow* write(const Event& event)
    {
        // The heap cannot be read during a collection.
        if (const auto* boundary = std::get_if<CollectionBoundary>(&event)) {
            isCollecting_ = false;
            readThread();
            isCollecting_ = boundary->phase == CollectionBoundary::Phase::Begin;
        }
        const std::optional<EventKind> kind = eventKindOf(event);
        if (!kind || !filter_.has(*kind))
            return nullptr;
        row_.kind = *kind;
        row_.detail.clear();
        row_.number = 0;
        row_.object = ObjectId::None;
        std::visit([this](const auto& happened) { describe(happened); }, event);
        readThread();
        const Frame* frame = innermostFrame();
        row_.method = frame ? methodName(frame->method->id) : "";
        const std::string_view text = filter_.text;
        if (!text.empty() && !mentions(row_.subject, text) && !mentions(row_.detail, text) &&
            !mentions(row_.thread, text) && !mentions(row_.method, text))
            return nullptr;

        row_.line = frame && !frame->method->isNative ? frame->method->info->lineAt(frame->pc).value_or(0) : 0;
        row_.at = {vm_.eventStep(), row_.at.step == vm_.eventStep() ? row_.at.ordinal + 1 : 1};
        return &row_;
    }

    // A stretch starts with a step's first event.
    void beginStretch() { row_.at = {}; }

private:
    void describe(const auto&) {}
    void describe(const MethodEntered& event) { row_.subject = methodName(event.method); }
    void describe(const MethodExited& event)
    {
        row_.subject = methodName(event.method);
        row_.detail = event.abrupt ? "abrupt" : "";
    }
    void describe(const ObjectAllocated& event)
    {
        name(event.object, className(event.type));
        row_.number = event.size;
    }
    void describe(const ObjectMoved& event)
    {
        name(event.object, "");
        row_.number = event.age;
    }
    void describe(const ObjectFreed& event) { name(event.object, ""); }
    void describe(const ExceptionThrown& event) { name(event.exception, className(event.type)); }
    void describe(const ExceptionCaught& event) { name(event.exception, className(event.type)); }
    void describe(const CollectionBoundary& event)
    {
        row_.subject = event.kind == CollectionKind::Young ? "young" : "full";
        row_.detail = nameOf(event.cause);
        row_.number = event.used.total();
    }
    void describe(const ClassPhaseEnded& event)
    {
        constexpr const char* phases[] = {"load", "verify", "prepare", "resolve", "initialize", "unload"};
        row_.subject = readableName(vm_.type(event.type).displayName());
        row_.detail = phases[raw(event.phase)];
    }
    void describe(const ThreadChanged& event)
    {
        constexpr const char* changes[] = {"started", "scheduled", "ended"};
        row_.subject = vm_.threads.contains(event.thread) ? inspectThread(vm_, event.thread, {0, 0}).name : "";
        row_.detail = changes[raw(event.change)];
    }

    void name(ObjectId object, std::string_view type)
    {
        row_.object = object;
        row_.subject = objectName(type, object);
    }

    const std::string& methodName(MethodId method)
    {
        const auto [entry, isNew] = methods_.try_emplace(method);
        if (isNew)
            entry->second = nameOf(inspectMethod(vm_, method));
        return entry->second;
    }

    const std::string& className(ClassId type)
    {
        const auto [entry, isNew] = classes_.try_emplace(type);
        if (isNew)
            entry->second = readableClass(vm_.type(type).name);
        return entry->second;
    }

    const Thread* runningThread() const
    {
        const auto found = vm_.threads.find(vm_.schedule.current);
        return found != vm_.threads.end() ? &found->second : nullptr;
    }

    void readThread()
    {
        if (isCollecting_)
            return;
        const Thread* thread = runningThread();
        const Ref name =
            thread && thread->object != Ref::Null ? vm_.objects.get<Ref>(thread->object, threadNameOffset_) : Ref::Null;
        const ObjectId id = name != Ref::Null ? vm_.objects.idOf(name) : ObjectId::None;
        if (std::exchange(threadName_, id) != id)
            row_.thread = id != ObjectId::None ? inspectThread(vm_, thread->id, {0, 0}).name : "";
    }

    const Frame* innermostFrame() const
    {
        const Thread* thread = runningThread();
        const std::span<const Frame> frames = thread ? thread->stack.frames() : std::span<const Frame>();
        for (size_t index = frames.size(); index-- > 0;)
            if (!frames[index].isTask() && (filter_.scope == Scope::All || frames[index].has(Frame::Own)))
                return &frames[index];
        return nullptr;
    }

    const Vm& vm_;
    const EventFilter& filter_;
    const u32 threadNameOffset_;
    EventRow row_;
    ObjectId threadName_ = ObjectId::None; // the String that `row_.thread` was read from
    bool isCollecting_ = false;
    std::unordered_map<MethodId, std::string> methods_;
    std::unordered_map<ClassId, std::string> classes_;
};

class PageReader {
public:
    PageReader(Searcher& searcher, const EventQuery& query, EventPage& page)
        : searcher_(searcher), player_(searcher.player()), query_(query), page_(page),
          writer_(player_.vm(), query.filter)
    {
    }

    void readForward()
    {
        const Step end = player_.furthest();
        const auto take = [&](const EventRow& row) {
            if (row.at > query_.from && !isFull()) {
                page_.rows.push_back(row);
                page_.next = row.at;
            }
            return isFull();
        };
        player_.expect(query_.from.step, end);
        player_.goTo(std::min(query_.from.step, end));
        try {
            scan(end, take);
        } catch (const Cancelled&) {
            page_.next = std::max(page_.next, {player_.now(), 0});
            throw;
        }
        page_.isLast = !isFull();
    }

    void readBackward()
    {
        const Step end = query_.from.step < player_.furthest() ? query_.from.step + 1 : player_.furthest();
        searcher_.walkBack(end, 0, [&](Step from, Step to) {
            std::deque<EventRow> latest;
            player_.goTo(from);
            scan(to, [&](const EventRow& row) {
                if (row.at < query_.from)
                    latest.push_back(row);
                if (latest.size() + page_.rows.size() > query_.limit)
                    latest.pop_front();
                return false;
            });
            page_.rows.insert(page_.rows.begin(), latest.begin(), latest.end());
            page_.next = isFull() && !page_.rows.empty() ? page_.rows.front().at : EventCursor{from, 0};
            return isFull();
        });
        page_.isLast = !isFull();
    }

private:
    bool isFull() const { return page_.rows.size() >= query_.limit; }

    void scan(Step end, const std::function<bool(const EventRow&)>& suffices)
    {
        const Probe probe{.scope = query_.filter.scope,
                          .types = eventTypesOf(query_.filter) | EventTypes::of<CollectionBoundary>(),
                          .hears = [&](const Event& event) {
                              const EventRow* row = writer_.write(event);
                              return row && suffices(*row);
                          }};
        writer_.beginStretch();
        searcher_.scan(end, {&probe, 1}, [](const Hit&) { return true; });
    }

    Searcher& searcher_;
    Player& player_;
    const EventQuery& query_;
    EventPage& page_;
    RowWriter writer_;
};

} // namespace

std::optional<EventKind> eventKindOf(const Event& event)
{
    return std::visit(KindOf(), event);
}

EventTypes eventTypesOf(const EventFilter& filter)
{
    constexpr EventTypes ofKind[eventKindCount] = {
        EventTypes::of<MethodEntered>(),      EventTypes::of<MethodExited>(),    EventTypes::of<ObjectAllocated>(),
        EventTypes::of<CollectionBoundary>(), EventTypes::of<ObjectMoved>(),     EventTypes::of<ObjectMoved>(),
        EventTypes::of<ObjectFreed>(),        EventTypes::of<ClassPhaseEnded>(), EventTypes::of<ExceptionThrown>(),
        EventTypes::of<ExceptionCaught>(),    EventTypes::of<ThreadChanged>()};
    EventTypes types;
    for (u8 kind = 0; kind < eventKindCount; ++kind)
        if (filter.has(EventKind(kind)))
            types = types | ofKind[kind];
    return types;
}

void readEvents(Searcher& searcher, const EventQuery& query, EventPage& page)
{
    PageReader reader(searcher, query, page);
    if (query.direction == Direction::Forward)
        reader.readForward();
    else
        reader.readBackward();
}

} // namespace glass
