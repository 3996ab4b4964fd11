#include "session/VerboseLog.h"

#include "runtime/Vm.h"

#include <fmt/core.h>

namespace glass {

namespace {

// At once, to keep its place among the program's own lines.
void print(std::string_view text)
{
    std::fwrite(text.data(), 1, text.size(), stdout);
    std::fflush(stdout);
}

} // namespace

VerboseLog::VerboseLog(const Vm& vm, const SessionOptions& options) : vm_(vm), listsClasses_(options.verboseClass)
{
    if (options.gcLog.any())
        gcLog_.emplace(options.gcLog, print, [this] { return uptime(); }, options.vm.heap.collector);
    listNewClasses();
}

EventTypes VerboseLog::types() const
{
    return (gcLog_ ? GcLog::types : EventTypes()) | (listsClasses_ ? EventTypes::of<ClassPhaseEnded>() : EventTypes());
}

void VerboseLog::observe(const Event& event)
{
    listNewClasses();
    if (gcLog_ && GcLog::types.contains(event))
        gcLog_->observe(event);
}

void VerboseLog::finish()
{
    listNewClasses();
    if (gcLog_)
        gcLog_->writeExitSummary(vm_.heap.state());
}

void VerboseLog::listNewClasses()
{
    for (; listsClasses_ && nextClass_ < vm_.classes.size(); ++nextClass_)
        if (const Class* type = vm_.classes[nextClass_].type.get(); type && type->kind == Class::Kind::Instance)
            print(
                fmt::format("[{:.3f}s][info][class,load] {} source: {}\n", uptime(), type->binaryName(), type->source));
}

double VerboseLog::uptime() const
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

} // namespace glass
