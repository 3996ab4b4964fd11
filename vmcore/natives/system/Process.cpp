#include "host/Time.h"
#include "natives/FileNatives.h"
#include "runtime/Allocation.h"
#include "runtime/Loading.h"
#include "runtime/Strings.h"

namespace glass {

namespace {

constexpr std::string_view noSubprocesses = "subprocesses are unsupported in GlassVM";

// Names and values in turn, as bytes.
Ref environment(NativeCall& call)
{
    Vm& vm = call.vm;
    std::vector<Ref> parts;
    for (const std::string_view variable : vm.host.surroundings().environment)
        if (const size_t equals = variable.find('='); equals != std::string_view::npos)
            parts.insert(parts.end(),
                         {newBytesOf(vm, variable.substr(0, equals)), newBytesOf(vm, variable.substr(equals + 1))});
    return newArrayOf(vm, primitiveArrayClass(vm, BasicType::Byte), parts);
}

// In milliseconds; -1 if there is no such process. The guest sees none but itself.
i64 startTimeOf(NativeCall& call, i64 process)
{
    return process == Surroundings::processId ? call.vm.host.startTime() / nanosInMilli : -1;
}

void describe(NativeCall& call, Ref info, i64 process)
{
    call.vm.set<i64>(info, "startTime", startTimeOf(call, process));
    call.vm.set<i64>(info, "totalTime", nanoTime(call.vm));
    call.vm.set<Ref>(info, "user", newString(call.vm, call.vm.host.surroundings().userName));
}

} // namespace

void bindProcess(NativeTable& table)
{
    table.forClass("java/lang/ProcessEnvironment").add("environ", environment);
    table.forClass("java/lang/ProcessImpl").idle({"init"}).refuse<error::Io, noSubprocesses>({"forkAndExec"});
    table.forClass("java/lang/ProcessHandleImpl")
        .idle({"initNative", "getProcessPids0", "destroy0"})
        .add("getCurrentPid0", [](NativeCall&) { return Surroundings::processId; })
        .add("isAlive0", startTimeOf)
        .add("parent0", [](NativeCall&, i64, i64) { return i64{-1}; });
    table.forClass("java/lang/ProcessHandleImpl$Info").idle({"initIDs"}).add("info0", describe);
    table.forClass("jdk/internal/misc/VM")
        .add({"getuid", "geteuid"}, [](NativeCall& call) -> i64 { return call.vm.host.surroundings().userId; })
        .add({"getgid", "getegid"}, [](NativeCall& call) -> i64 { return call.vm.host.surroundings().groupId; });
}

} // namespace glass
