#include "heap/GcLog.h"

#include "base/Check.h"
#include "heap/HeapOptions.h"
#include "heap/HeapState.h"

#include <algorithm>
#include <fmt/core.h>

namespace glass {
namespace {

// Takes the text up to the separator off the front of `text`.
std::string_view takeUntil(std::string_view& text, char separator)
{
    const std::string_view head = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), head.size() + 1));
    return head;
}

enum class Level : u8 { Trace, Debug, Info, Warning, Error, Off };

Level parseLevel(std::string_view name, std::string_view argument)
{
    constexpr std::string_view names[] = {"trace", "debug", "info", "warning", "error", "off"};
    const auto* found = std::ranges::find(names, name.empty() ? "info" : name);
    if (found == std::end(names))
        throw InputError(fmt::format("{}: '{}' is not a log level", argument, name));
    return Level(found - names);
}

void select(GcLogOptions& options, std::string_view selector, std::string_view argument)
{
    std::string_view tags = takeUntil(selector, '=');
    const Level level = parseLevel(selector, argument);
    const bool wildcard = tags.ends_with('*');
    if (wildcard)
        tags.remove_suffix(1);

    bool known = false;
    const auto set = [&](std::string_view name, Level needed, bool& shown) {
        if (name == tags || (wildcard && name.starts_with(std::string(tags) + '+'))) {
            known = true;
            shown = level <= needed;
        }
    };
    set("gc", Level::Info, options.summary);
    set("gc+start", Level::Info, options.start);
    set("gc+heap", Level::Info, options.heap);
    set("gc+heap+exit", Level::Info, options.exit);
    set("gc+promotion", Level::Info, options.promotion);
    set("gc+age", Level::Debug, options.age);
    set("gc+age", Level::Trace, options.ageTable);
    if (!known)
        throw InputError(fmt::format(
            "{}: GlassVM logs only gc, gc*, gc+start, gc+heap, gc+heap+exit, gc+promotion and gc+age", argument));
}

std::string titleOf(const CollectionBoundary& collection)
{
    return fmt::format("GC({}) Pause {} ({})", collection.number,
                       collection.kind == CollectionKind::Young ? "Young" : "Full", nameOf(collection.cause));
}

} // namespace

bool GcLogOptions::parse(std::string_view argument)
{
    std::string_view rest = argument;
    if (argument == "-verbose:gc")
        rest = "gc";
    else if (argument == "-XX:+PrintGCDetails")
        rest = "gc*";
    else if (argument == "-XX:+PrintTenuringDistribution")
        rest = "gc+age=trace";
    else if (argument.starts_with("-Xlog:gc"))
        takeUntil(rest, ':');
    else
        return argument == "-XX:-PrintGCDetails" || argument == "-XX:-PrintTenuringDistribution";

    std::string_view selectors = takeUntil(rest, ':');
    if (!rest.empty() && rest != "stdout")
        throw InputError(fmt::format("{}: GlassVM logs only to stdout, with the default decorations", argument));
    // The older flags add to what is selected, and never take from it.
    const GcLogOptions before = *this;
    while (!selectors.empty())
        select(*this, takeUntil(selectors, ','), argument);
    if (argument == "-XX:+PrintGCDetails") {
        age = before.age;
        ageTable = before.ageTable;
    }
    return true;
}

GcLog::GcLog(GcLogOptions options, std::function<void(std::string_view)> write, std::function<double()> uptime,
             Collector collector)
    : options_(options), write_(std::move(write)), uptime_(std::move(uptime))
{
    constexpr const char* names[] = {"Serial", "Mark-Sweep", "Mark-Compact", "Copying"};
    if (options_.summary)
        line("info", "gc", fmt::format("Using {}", names[raw(collector)]));
}

void GcLog::observe(const Event& event)
{
    const auto* boundary = std::get_if<CollectionBoundary>(&event);
    if (!boundary)
        return;
    if (boundary->phase == CollectionBoundary::Phase::Begin) {
        if (options_.start)
            line("info", "gc,start", titleOf(*boundary));
        if (!pauseGoesOn_)
            pauseBegin_ = *boundary;
        usedBefore_ = boundary->used.total();
        beginTime_ = uptime_();
        return;
    }

    const double milliseconds = (uptime_() - beginTime_) * 1000;
    pauseGoesOn_ = boundary->fullCollectionFollows;
    if (boundary->kind == CollectionKind::Young && boundary->outcome == CollectionOutcome::Completed)
        writeAges(*boundary);
    if (options_.promotion && boundary->outcome == CollectionOutcome::PromotionFailed)
        line("info", "gc,promotion", "Promotion failed");
    if (options_.heap && !pauseGoesOn_)
        writeGenerations(*boundary);
    if (options_.summary)
        line("info", "gc",
             fmt::format("{} {}M->{}M({}M) {:.3f}ms", titleOf(*boundary), usedBefore_ / MiB,
                         boundary->used.total() / MiB, boundary->capacity.total() / MiB, milliseconds));
}

void GcLog::writeAges(const CollectionBoundary& end)
{
    if (options_.age)
        line("debug", "gc,age",
             fmt::format("GC({}) Desired survivor size {} bytes, new threshold {} (max threshold {})", end.number,
                         end.desiredSurvivorSize, end.threshold, end.maxThreshold));
    if (!options_.ageTable)
        return;
    line("trace", "gc,age",
         fmt::format("GC({}) Age table with threshold {} (max threshold {})", end.number, end.threshold,
                     end.maxThreshold));
    u64 total = 0;
    for (size_t age = 1; age < end.ages.size(); ++age) {
        total += end.ages[age];
        if (end.ages[age] != 0)
            line("trace", "gc,age",
                 fmt::format("GC({}) - age {:3}: {:10} bytes, {:10} total", end.number, age, end.ages[age], total));
    }
}

// These lines span the whole pause, even if it held a young collection and a full one.
void GcLog::writeGenerations(const CollectionBoundary& end)
{
    const auto change = [&](auto part) {
        const auto kilobytes = [&](const GenerationSizes& sizes) { return std::invoke(part, sizes) / KiB; };
        return fmt::format("{}K({}K)->{}K({}K)", kilobytes(pauseBegin_.used), kilobytes(pauseBegin_.capacity),
                           kilobytes(end.used), kilobytes(end.capacity));
    };
    if (end.capacity.young() != 0)
        line("info", "gc,heap",
             fmt::format("GC({}) DefNew: {} Eden: {} From: {}", end.number, change(&GenerationSizes::young),
                         change(&GenerationSizes::eden), change(&GenerationSizes::survivor)));
    line("info", "gc,heap", fmt::format("GC({}) Tenured: {}", end.number, change(&GenerationSizes::old)));
}

void GcLog::writeExitSummary(const HeapState& heap)
{
    if (!options_.exit)
        return;
    const auto write = [&](const std::string& text) { line("info", "gc,heap,exit", text); };
    const auto writeGeneration = [&](std::string_view name, u64 capacity, u64 used) {
        write(fmt::format(" {:20} total {}K, used {}K", name, capacity / KiB, used / KiB));
    };
    const auto writeSpace = [&](std::string_view name, const Space& space) {
        write(fmt::format("  {} space {}K, {:3}% used [{:#018x}, {:#018x}, {:#018x})", name, space.capacity() / KiB,
                          u64{space.used()} * 100 / space.capacity(), space.bottom, space.top, space.end));
    };
    write("Heap");
    if (heap.hasGenerations()) {
        writeGeneration("def new generation", heap.eden.capacity() + heap.from.capacity(),
                        heap.eden.used() + heap.from.used());
        writeSpace("eden", heap.eden);
        writeSpace("from", heap.from);
        writeSpace("to  ", heap.to);
    }
    writeGeneration("tenured generation", heap.old.capacity(), heap.oldInUse());
    writeSpace(" the", heap.old);
    write(fmt::format(" {:20} used {}K", "runtime space", heap.runtimeSpace().used() / KiB));
}

// Level and tags are padded to the widest so far.
void GcLog::line(std::string_view level, std::string_view tags, std::string_view text)
{
    levelWidth_ = std::max(levelWidth_, level.size());
    tagsWidth_ = std::max(tagsWidth_, tags.size());
    write_(fmt::format("[{:.3f}s][{:{}}][{:{}}] {}\n", uptime_(), level, levelWidth_, tags, tagsWidth_, text));
}

} // namespace glass
