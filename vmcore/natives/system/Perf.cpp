#include "host/Time.h"
#include "natives/FileNatives.h"

namespace glass {

namespace {

// Nothing outside watches the JDK's counters, so each is plain raw memory.
RawAddress allocateCounter(Vm& vm, u64 size)
{
    const RawAddress address = vm.host.memory().allocate(size);
    if (address == 0)
        raise(error::OutOfMemory);
    return address;
}

Ref createLong(NativeCall& call, Ref, Ref, i32, i32, i64)
{
    return returnDirectBuffer(call, sizeof(i64), allocateCounter);
}

} // namespace

void bindPerf(NativeTable& table)
{
    table.forClass("jdk/internal/perf/Perf")
        .idle({"registerNatives"})
        .add("createLong", createLong)
        .add("highResCounter", [](NativeCall& call, Ref) { return nanoTime(call.vm); })
        .add("highResFrequency", [](NativeCall&, Ref) { return nanosInSecond; });
}

} // namespace glass
