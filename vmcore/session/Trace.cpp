#include "session/Trace.h"

#include "classfile/Instruction.h"
#include "inspect/Reading.h"
#include "inspect/ThreadView.h"

#include <fmt/compile.h>
#include <nlohmann/json.hpp>

#include <cstring>

namespace glass {

namespace {

struct EventName {
    std::string_view name;
    EventTypes type;
};

constexpr EventName eventNames[] = {
    {"instruction", EventTypes::of<InstructionBegun>()},
    {"call", EventTypes::of<MethodEntered>()},
    {"return", EventTypes::of<MethodExited>()},
    {"throw", EventTypes::of<ExceptionThrown>()},
    {"catch", EventTypes::of<ExceptionCaught>()},
    {"allocate", EventTypes::of<ObjectAllocated>()},
    {"gc", EventTypes::of<CollectionBoundary>()},
    {"move", EventTypes::of<ObjectMoved>()},
    {"free", EventTypes::of<ObjectFreed>()},
    {"delegate", EventTypes::of<LoaderConsulted>()},
    {"class", EventTypes::of<ClassPhaseEnded>()},
    {"thread", EventTypes::of<ThreadChanged>()},
};

// The words for each enumeration, in its order.
constexpr std::string_view spaces[] = {"eden", "survivor", "old", "runtime"};
constexpr std::string_view paths[] = {"tlab", "new-tlab", "shared", "pretenured", "too-large", "free-list"};
constexpr std::string_view boundaries[] = {"begin", "end"};
constexpr std::string_view collections[] = {"young", "full"};
constexpr std::string_view outcomes[] = {"completed", "declined", "promotion-failed"};
constexpr std::string_view reasons[] = {"survived", "age", "dynamic-age", "overflow", "compacted"};
constexpr std::string_view results[] = {"asked", "missed", "found"};
constexpr std::string_view phases[] = {"load", "verify", "prepare", "resolve", "initialize", "unload"};
constexpr std::string_view changes[] = {"started", "scheduled", "ended"};

template <typename Enum, size_t count>
std::string_view word(const std::string_view (&words)[count], Enum value)
{
    check(raw(value) < count, "the trace has a word for every value");
    return words[raw(value)];
}

std::string jsonString(std::string_view name)
{
    return nlohmann::json(readableName(name)).dump();
}

std::string toJson(const GenerationSizes& sizes)
{
    return fmt::format(R"({{"eden":{},"survivor":{},"old":{}}})", sizes.eden, sizes.survivor, sizes.old);
}

template <typename Entry, typename Id>
Entry& entryFor(std::vector<Entry>& table, Id id)
{
    if (raw(id) >= table.size())
        table.resize(raw(id) + 1);
    return table[raw(id)];
}

} // namespace

class Trace::Writer {
public:
    Writer(const Vm& vm, const std::string& path, EventTypes types)
        : types(types), vm_(vm), path_(path),
          file_(path == "-" ? stdout : std::fopen(path.c_str(), "we"), path == "-" ? std::fflush : std::fclose)
    {
        if (!file_)
            throw cannotWrite(errno);
    }

    void write(const Event& event)
    {
        // The heap can be read at a collection's boundaries, but not between them.
        if (const auto* boundary = std::get_if<CollectionBoundary>(&event)) {
            isCollecting_ = boundary->phase == CollectionBoundary::Phase::Begin;
            readThread();
        }
        if (!types.contains(event))
            return;
        if (!isCollecting_ && (vm_.schedule.current != thread_.id || currentName() != thread_.name))
            readThread();
        append(R"({"step":)");
        const fmt::format_int step(vm_.eventStep());
        append({step.data(), step.size()});
        append(thread_.text);
        std::visit([this](const auto& typed) { describe(typed); }, event);
        append("}\n");
        if (buffer_.size() >= 256 * KiB)
            drain();
    }

    void flush()
    {
        drain();
        if (error_ != 0)
            throw cannotWrite(error_);
    }

    const EventTypes types;

private:
    InputError cannotWrite(int error) const
    {
        return InputError(fmt::format("cannot write {}: {}", path_, std::strerror(error)));
    }

    void drain()
    {
        if (std::fwrite(buffer_.data(), 1, buffer_.size(), file_.get()) != buffer_.size() ||
            std::fflush(file_.get()) != 0)
            error_ = errno;
        buffer_.clear();
    }

    void append(std::string_view text) { buffer_.append(text); }

    template <typename Format, typename... Values>
    void add(Format format, const Values&... values)
    {
        fmt::format_to(fmt::appender(buffer_), format, values...);
    }

    // Its name is read again whenever the field holds another address.
    void readThread()
    {
        const ThreadId id = vm_.schedule.current;
        if (!vm_.threads.contains(id) || vm_.thread().object == Ref::Null)
            return;
        const Class& threadClass = *vm_.classOf(vm_.thread().object).ancestry.at(1);
        thread_ = {id, threadClass.field("name").offset};
        thread_.name = currentName();
        thread_.text = fmt::format(R"(,"thread":{},"type":)", threadName(id));
    }

    Ref currentName() const
    {
        const auto thread = vm_.threads.find(thread_.id);
        return thread == vm_.threads.end() ? thread_.name
                                           : vm_.heap.objects().get<Ref>(thread->second.object, thread_.nameOffset);
    }

    std::string threadName(ThreadId id) const
    {
        return vm_.threads.contains(id) ? jsonString(inspectThread(vm_, id, {0, 0}).name) : "null";
    }

    const std::string& className(ClassId id)
    {
        std::string& name = entryFor(classes_, id);
        if (name.empty())
            name = jsonString(vm_.type(id).displayName());
        return name;
    }

    const std::string& methodName(MethodId id)
    {
        std::string& name = entryFor(methods_, id).name;
        if (name.empty()) {
            const Method& method = vm_.method(id);
            name = fmt::format(R"("class":{},"method":{})", className(method.owner->id), jsonString(method.name));
        }
        return name;
    }

    std::string loaderName(LoaderId id) const { return jsonString(vm_.loader(id).name); }

    void describe(const InstructionBegun& event)
    {
        std::vector<std::string>& texts = entryFor(methods_, event.method).instructions;
        if (texts.size() <= event.pc)
            texts.resize(event.pc + 1);
        if (texts[event.pc].empty()) {
            const MethodInfo& info = *vm_.method(event.method).info;
            const auto line = info.lineAt(event.pc);
            texts[event.pc] =
                fmt::format(R"("instruction",{},"pc":{},"op":"{}","line":{})", methodName(event.method), event.pc,
                            nameOf(decodeAt(info.code.bytes, event.pc).opcode), line ? std::to_string(*line) : "null");
        }
        append(texts[event.pc]);
    }

    void describe(const MethodEntered& event) { add(FMT_COMPILE(R"("call",{})"), methodName(event.method)); }

    void describe(const MethodExited& event)
    {
        add(FMT_COMPILE(R"("return",{},"abrupt":{})"), methodName(event.method), event.abrupt);
    }

    void describe(const ExceptionThrown& event) { describeException("throw", event, event.pc); }
    void describe(const ExceptionCaught& event) { describeException("catch", event, event.handlerPc); }

    void describeException(std::string_view type, const auto& event, u16 pc)
    {
        const std::string exception = className(event.type);
        add(FMT_COMPILE(R"("{}",{},"pc":{},"exception":{},"object":{})"), type, methodName(event.method), pc, exception,
            raw(event.exception));
    }

    void describe(const ObjectAllocated& event)
    {
        add(FMT_COMPILE(R"("allocate","object":{},"class":{},"size":{},"space":"{}","path":"{}")"), raw(event.object),
            className(event.type), event.size, word(spaces, event.space), word(paths, event.path));
    }

    void describe(const CollectionBoundary& event)
    {
        append(fmt::format(
            R"("gc","phase":"{}","kind":"{}","cause":"{}","number":{},"threshold":{},"used":{},"capacity":{})",
            word(boundaries, event.phase), word(collections, event.kind), nameOf(event.cause), event.number,
            event.threshold, toJson(event.used), toJson(event.capacity)));
        if (event.phase == CollectionBoundary::Phase::End)
            append(fmt::format(R"(,"outcome":"{}")", word(outcomes, event.outcome)));
    }

    void describe(const ObjectMoved& event)
    {
        add(FMT_COMPILE(R"("move","object":{},"from":"{}","to":"{}","age":{},"reason":"{}")"), raw(event.object),
            word(spaces, event.from), word(spaces, event.to), event.age, word(reasons, event.reason));
    }

    void describe(const ObjectFreed& event) { add(FMT_COMPILE(R"("free","object":{})"), raw(event.object)); }

    void describe(const CollectorWorked&) { failCheck("a trace hears only the events that it asked for"); }

    void describe(const LoaderConsulted& event)
    {
        append(fmt::format(R"("delegate","class":{},"loader":{},"result":"{}")", jsonString(event.className),
                           loaderName(event.loader), word(results, event.result)));
    }

    void describe(const ClassPhaseEnded& event)
    {
        append(fmt::format(R"("class","class":{},"loader":{},"phase":"{}")", className(event.type),
                           loaderName(vm_.type(event.type).loader), word(phases, event.phase)));
        if (event.phase == ClassPhase::Resolve)
            append(fmt::format(R"(,"constant":{})", event.constant));
    }

    void describe(const ThreadChanged& event)
    {
        append(fmt::format(R"("thread","id":{},"name":{},"change":"{}")", raw(event.thread), threadName(event.thread),
                           word(changes, event.change)));
    }

    struct MethodTexts {
        std::string name;
        std::vector<std::string> instructions; // by pc
    };
    struct RunningThread {
        ThreadId id = ThreadId::None;
        u32 nameOffset = 0; // of Thread.name
        Ref name = Ref::Null;
        std::string text = R"(,"thread":"main","type":)";
    };

    const Vm& vm_;
    std::string path_;
    std::unique_ptr<FILE, int (*)(FILE*)> file_;
    int error_ = 0;
    fmt::memory_buffer buffer_;
    bool isCollecting_ = false;
    RunningThread thread_;
    std::vector<std::string> classes_; // by ClassId
    std::vector<MethodTexts> methods_; // by MethodId
};

std::vector<std::string_view> traceEventNames()
{
    std::vector<std::string_view> names;
    for (const EventName& event : eventNames)
        names.push_back(event.name);
    return names;
}

Trace::Trace(const Vm& vm, const std::string& path, const std::vector<std::string>& events)
{
    EventTypes types;
    for (const auto& [name, type] : eventNames)
        if (events.empty() || std::ranges::find(events, name) != events.end())
            types = types | type;
    writer_ = std::make_unique<Writer>(vm, path, types);
}

Trace::~Trace() = default;

EventTypes Trace::types() const
{
    return writer_->types | EventTypes::of<CollectionBoundary>();
}

void Trace::observe(const Event& event)
{
    writer_->write(event);
}

void Trace::flush()
{
    writer_->flush();
}

} // namespace glass
