#include "heap/HeapOptions.h"

#include "base/Check.h"

#include <algorithm>
#include <charconv>
#include <fmt/core.h>

namespace glass {
namespace {

constexpr u64 heapAlignment = 2 * MiB;
constexpr u64 smallestYoung = 3 * HeapSizes::granule;
constexpr u64 youngFloor = 1280 * KiB; // NewSize's default, which NewRatio cannot go below
constexpr u64 oldFloor = 5 * MiB;      // left for old when -Xmn raises the default initial size
constexpr u32 largestCount = 0x7FFFFFFF;

u32 parseCount(std::string_view text, std::string_view option, u32 least, u32 most)
{
    u32 value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || value < least || value > most)
        throw InputError(fmt::format("{}: the value must be a whole number from {} to {}", option, least, most));
    return value;
}

u64 wholeGranules(u64 size)
{
    return size / HeapSizes::granule * HeapSizes::granule;
}

} // namespace

u64 parseMemorySize(std::string_view text, std::string_view option)
{
    u64 value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const std::string_view suffix(end, text.data() + text.size());
    const size_t unit = suffix.size() == 1 ? std::string_view("kKmMgGtT").find(suffix) : std::string_view::npos;
    if (error == std::errc::invalid_argument || (!suffix.empty() && unit == std::string_view::npos))
        throw InputError(fmt::format("{}: the value must be a size, such as 65536, 512k, 20m or 1g", option));
    const size_t shift = suffix.empty() ? 0 : 10 * (unit / 2 + 1);
    if (error != std::errc() || value > ~u64{0} >> 1 >> shift)
        throw InputError(fmt::format("{}: the size is too large", option));
    return value << shift;
}

bool HeapOptions::parse(std::string_view argument)
{
    const auto size = [&](std::string_view prefix, auto& field) {
        if (argument.starts_with(prefix))
            field = parseMemorySize(argument.substr(prefix.size()), argument);
        return argument.starts_with(prefix);
    };
    const auto count = [&](std::string_view prefix, auto& field, u32 least, u32 most) {
        if (argument.starts_with(prefix))
            field = parseCount(argument.substr(prefix.size()), argument, least, most);
        return argument.starts_with(prefix);
    };
    const auto flag = [&](std::string_view name, bool& field) {
        const bool named =
            (argument.starts_with("-XX:+") || argument.starts_with("-XX:-")) && argument.substr(5) == name;
        if (named)
            field = argument[4] == '+';
        return named;
    };

    if (argument == "-XX:-UseSerialGC")
        throw InputError("-XX:-UseSerialGC: Serial is the only collector of HotSpot's that GlassVM has");
    return argument == "-XX:+UseSerialGC" || size("-Xms", initialSize) || size("-Xmx", maxSize) ||
           size("-Xmn", youngSize) || size("-XX:PretenureSizeThreshold=", pretenureSizeThreshold) ||
           size("-XX:MaxDirectMemorySize=", maxDirectMemorySize) || size("-XX:MaxMetaspaceSize=", maxMetaspaceSize) ||
           count("-XX:NewRatio=", newRatio, 1, largestCount) ||
           count("-XX:SurvivorRatio=", survivorRatio, 1, largestCount) ||
           count("-XX:MaxTenuringThreshold=", maxTenuringThreshold, 0, 16) ||
           count("-XX:TargetSurvivorRatio=", targetSurvivorRatio, 0, 100) ||
           count("-XX:SoftRefLRUPolicyMSPerMB=", softRefLruPolicyMsPerMb, 0, largestCount) ||
           flag("UseTLAB", useTlab) || flag("DisableExplicitGC", disableExplicitGc);
}

HeapSizes::HeapSizes(const HeapOptions& options) : survivorRatio(options.survivorRatio)
{
    // A default gives way to the sizes that were asked for.
    const u64 neededByYoung = options.youngSize ? *options.youngSize + oldFloor : 0;
    const u64 askedMax = options.maxSize.value_or(
        std::max({HeapOptions::defaultMaxSize, options.initialSize.value_or(0), neededByYoung}));
    const u64 askedInitial = options.initialSize.value_or(0) != 0
                                 ? *options.initialSize
                                 : std::min(std::max(HeapOptions::defaultInitialSize, neededByYoung), askedMax);
    if (askedMax < heapAlignment)
        throw InputError("the maximum heap size (-Xmx) is too small: it must be at least 2m");
    if (askedMax > HeapOptions::largestHeap)
        throw InputError("the heap is too large: -Xmx, -Xms and -Xmn must fit in 3g");
    if (askedInitial < MiB)
        throw InputError("the initial heap size (-Xms) is too small: it must be at least 1m");
    if (askedInitial > askedMax)
        throw InputError("the initial heap size (-Xms) is larger than the maximum heap size (-Xmx)");

    const u64 max = alignUp(askedMax, heapAlignment);
    const u64 initial = alignUp(askedInitial, heapAlignment);
    if (options.collector != Collector::Serial) {
        const u64 parts = options.collector == Collector::Copying ? 2 : 1;
        maxOld = u32(max / parts);
        initialOld = u32(initial / parts);
        return;
    }

    const auto youngFor = [&](u64 heap) {
        return wholeGranules(options.youngSize.value_or(std::max(heap / (u64{options.newRatio} + 1), youngFloor)));
    };
    if (youngFor(max) < smallestYoung)
        throw InputError("the young generation (-Xmn) is too small: it must be at least 192k");
    if (youngFor(max) >= max)
        throw InputError("the young generation (-Xmn) must be smaller than the maximum heap size (-Xmx)");

    maxYoung = u32(youngFor(max));
    maxOld = u32(max - maxYoung);
    initialYoung = u32(std::min(youngFor(initial), initial - granule));
    initialOld = std::min(u32(initial - initialYoung), maxOld);
}

u32 HeapSizes::survivorFor(u32 young) const
{
    return young == 0 ? 0 : std::max(u32(wholeGranules(young / (u64{survivorRatio} + 2))), granule);
}

} // namespace glass
