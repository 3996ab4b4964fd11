#include "natives/Natives.h"
#include "runtime/Allocation.h"
#include "runtime/Strings.h"
#include "runtime/Vm.h"

namespace glass {
namespace {

constexpr std::pair<std::string_view, i32> signals[] = {{"HUP", 1},   {"INT", 2},   {"QUIT", 3},  {"USR1", 10},
                                                        {"USR2", 12}, {"TERM", 15}, {"CONT", 18}, {"WINCH", 28}};

i32 findSignal(NativeCall& call, Ref name)
{
    for (const auto& [known, number] : signals)
        if (utf8Of(call.vm, name) == known)
            return number;
    return -1;
}

// The time in nanoseconds after `seconds` since 1970, or -1 if the library should try a nearer starting point.
i64 nanoTimeAdjustment(NativeCall& call, i64 seconds)
{
    constexpr i64 nanosPerSecond = 1'000'000'000;
    const i64 now = wallTime(call.vm);
    const i64 apart = now / nanosPerSecond - seconds;
    return std::abs(apart) >= i64{1} << 32 ? -1 : apart * nanosPerSecond + now % nanosPerSecond;
}

} // namespace

// What the library asks about the VM itself, mostly about features that this one does not have.
void bindVmServices(NativeTable& table)
{
    table.forClass("jdk/internal/misc/VM")
        .idle({"initialize", "initializeFromArchive"})
        .add("getNanoTimeAdjustment", nanoTimeAdjustment);
    // With no seed from here, the order of Set.of is salted from the clock, which is as repeatable.
    table.forClass("jdk/internal/misc/CDS")
        .idle({"isDumpingClassList0", "isDumpingArchive0", "isSharingEnabled0", "getCDSConfigStatus",
               "initializeFromArchive", "defineArchivedModules", "getRandomSeedForDumping", "logLambdaFormInvoker",
               "needsClassInitBarrier0"});
    // Handlers can be installed, but no signal reaches the guest.
    table.forClass("jdk/internal/misc/Signal").idle({"handle0"}).add("findSignal0", findSignal);
    table.forClass("jdk/internal/misc/ScopedMemoryAccess")
        .idle({"registerNatives"})
        .add("closeScope0", [](NativeCall&, Ref, Ref, Ref) { return true; })
        .add("closeScope0", [](NativeCall&, Ref, Ref) { return true; })
        .add("closeScope0", [](NativeCall&, Ref, Ref, Ref) {});
    table.forClass("jdk/internal/misc/PreviewFeatures").idle({"isPreviewEnabled"});
    table.forClass("jdk/internal/vm/ForeignLinkerSupport").idle({"isSupported0"});
    table.forClass("java/util/concurrent/atomic/AtomicLong").add("VMSupportsCS8", [](NativeCall&) { return true; });
}

} // namespace glass
