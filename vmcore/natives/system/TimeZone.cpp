#include "runtime/NativeTable.h"
#include "runtime/Strings.h"
#include "runtime/Vm.h"

#include <fmt/core.h>

namespace glass {

namespace {

Ref zoneName(NativeCall& call, Ref)
{
    const std::string& name = call.vm.host.surroundings().timeZone;
    return name.empty() ? Ref::Null : newString(call.vm, name);
}

// Asked for when Java does not know the name.
Ref zoneByOffset(NativeCall& call)
{
    const i64 offset = call.vm.host.surroundings().utcOffset;
    const i64 minutes = std::abs(offset) / 60;
    return newString(call.vm,
                     offset == 0 ? "GMT"
                                 : fmt::format("GMT{}{:02}:{:02}", offset < 0 ? '-' : '+', minutes / 60, minutes % 60));
}

} // namespace

void bindTimeZone(NativeTable& table)
{
    table.forClass("java/util/TimeZone").add("getSystemTimeZoneID", zoneName).add("getSystemGMTOffsetID", zoneByOffset);
}

} // namespace glass
