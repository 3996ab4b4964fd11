// The heap's command-line options, and the sizes that HotSpot's Serial collector derives from them.
#pragma once

#include "base/Types.h"

#include <optional>
#include <string_view>

namespace glass {

// All but Serial have one generation, which takes the place and the name of old.
enum class Collector : u8 { Serial, MarkSweep, MarkCompact, Copying };

struct HeapOptions {
    static constexpr u64 defaultInitialSize = 16 * MiB;
    static constexpr u64 defaultMaxSize = 256 * MiB;
    static constexpr u64 largestHeap = 3 * GiB;

    std::optional<u64> initialSize; // -Xms
    std::optional<u64> maxSize;     // -Xmx
    std::optional<u64> youngSize;   // -Xmn
    u32 newRatio = 2;
    u32 survivorRatio = 8;
    u32 maxTenuringThreshold = 15; // 16: never promote by age
    u32 targetSurvivorRatio = 50;
    u64 pretenureSizeThreshold = 0; // 0: off
    u64 softRefLruPolicyMsPerMb = 1000;
    bool useTlab = true;
    bool disableExplicitGc = false;
    std::optional<u64> maxDirectMemorySize; // enforced by the class library
    std::optional<u64> maxMetaspaceSize;    // enforced by the runtime

    Collector collector = Collector::Serial;
    bool useRuntimeSpace = true; // --jdk-objects runtime|eden

    // Takes one argument such as -Xmx20m or -XX:SurvivorRatio=8. Returns false if it is not an option of the heap, and
    // throws InputError if it is one but has a bad value.
    bool parse(std::string_view argument);

    bool operator==(const HeapOptions&) const = default;
};

// Reads a size as java does: digits, then perhaps k, m, g or t. `option` is named in the InputError.
u64 parseMemorySize(std::string_view text, std::string_view option);

struct HeapSizes {
    static constexpr u32 granule = 64 * KiB;

    // Throws InputError if the options contradict each other or pass a limit.
    explicit HeapSizes(const HeapOptions& options);

    u32 survivorFor(u32 young) const;
    u32 edenFor(u32 young) const { return young - 2 * survivorFor(young); }

    u32 initialYoung = 0;
    u32 maxYoung = 0;
    u32 initialOld;
    u32 maxOld;
    u32 survivorRatio;
};

} // namespace glass
