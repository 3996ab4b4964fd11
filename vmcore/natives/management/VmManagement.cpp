#include "host/Time.h"
#include "natives/Natives.h"
#include "runtime/Strings.h"
#include "runtime/Vm.h"

#include <algorithm>

namespace glass {

namespace {

template <bool onlyUnloaded>
i64 classCount(NativeCall& call, Ref)
{
    return std::ranges::count_if(call.vm.classes, [](const ClassState& state) {
        return state.type && state.type->kind == Class::Kind::Instance &&
               (!onlyUnloaded || state.status == ClassStatus::Unloaded);
    });
}

} // namespace

// java.lang.management, with none of the features that it makes optional.
void bindVmManagement(NativeTable& table)
{
    table.forClass("sun/management/VMManagementImpl")
        .idle({"initOptionalSupportFields", "isThreadContentionMonitoringEnabled", "isThreadCpuTimeEnabled",
               "isThreadAllocatedMemoryEnabled"})
        .add("getVersion0", [](NativeCall& call) { return newString(call.vm, "4.0"); })
        .add("getProcessId", [](NativeCall&, Ref) { return i32{Surroundings::processId}; })
        .add("getStartupTime", [](NativeCall& call, Ref) { return call.vm.host.startTime() / nanosInMilli; })
        .add("getUptime0", [](NativeCall& call, Ref) { return nanoTime(call.vm) / nanosInMilli; })
        .add("getTotalClassCount", classCount<false>)
        .add("getUnloadedClassCount", classCount<true>);
    table.forClass("com/sun/management/internal/OperatingSystemImpl").idle({"initialize0"});
    table.forClass("jdk/internal/platform/CgroupMetrics").idle({"isUseContainerSupport"});
}

} // namespace glass
