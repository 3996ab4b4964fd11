#include "host/Time.h"
#include "natives/FileNatives.h"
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

Ref vmFlags(NativeCall& call)
{
    const auto& flags = call.vm.options.flags;
    return newStringArray(call.vm, std::vector<std::optional<std::string>>(flags.begin(), flags.end()));
}

void declareOptionalFeatures(NativeCall& call)
{
    for (const char* feature : {"objectMonitorUsageSupport", "synchronizerUsageSupport"})
        call.vm.setStatic(call.method->owner->field(feature), true);
}

} // namespace

void bindVmManagement(NativeTable& table)
{
    table.forClass("sun/management/VMManagementImpl")
        .idle({"isThreadContentionMonitoringEnabled", "isThreadCpuTimeEnabled", "isThreadAllocatedMemoryEnabled"})
        .add("initOptionalSupportFields", declareOptionalFeatures)
        .add("getAvailableProcessors", [](NativeCall&, Ref) { return Surroundings::processors; })
        .add("getVmArguments0", [](NativeCall& call, Ref) { return vmFlags(call); })
        .add("getVersion0", [](NativeCall& call) { return newString(call.vm, "4.0"); })
        .add("getProcessId", [](NativeCall&, Ref) { return i32{Surroundings::processId}; })
        .add("getStartupTime", [](NativeCall& call, Ref) { return call.vm.host.startTime() / nanosInMilli; })
        .add("getUptime0", [](NativeCall& call, Ref) { return nanoTime(call.vm) / nanosInMilli; })
        .add("getTotalClassCount", classCount<false>)
        .add("getUnloadedClassCount", classCount<true>);
    table.forClass("jdk/internal/misc/VM").add("getRuntimeArguments", vmFlags);
    table.forClass("com/sun/management/internal/OperatingSystemImpl").idle({"initialize0"});
    table.forClass("jdk/internal/platform/CgroupMetrics").idle({"isUseContainerSupport"});
}

} // namespace glass
