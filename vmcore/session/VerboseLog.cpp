#include "session/VerboseLog.h"

#include "runtime/Vm.h"

#include <fmt/core.h>

namespace glass {

VerboseLog::VerboseLog(const Vm& vm, const SessionOptions& options, Destination destination)
    : vm_(vm), destination_(destination), listsClasses_(options.verboseClass)
{
    if (options.gcLog.any())
        gcLog_.emplace(
            options.gcLog, [this](std::string_view text) { print(text); }, [this] { return uptime(); },
            options.vm.heap.collector);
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

void VerboseLog::forgetFuture()
{
    nextClass_ = std::min(nextClass_, vm_.classes.size());
}

void VerboseLog::print(std::string_view text)
{
    if (destination_ == Destination::Kept) {
        kept_ += text;
        return;
    }
    // At once, to keep its place among the program's own lines.
    std::fwrite(text.data(), 1, text.size(), stdout);
    std::fflush(stdout);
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
