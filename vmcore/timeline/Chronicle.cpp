#include "timeline/Chronicle.h"

#include "engine/Machine.h"
#include "runtime/Exceptions.h"

namespace glass {

bool isInScope(const Vm& vm, const Event& event, Scope scope)
{
    if (scope == Scope::All || vm.events.subject() == Owner::Program)
        return true;
    // An exception is announced once, at the first frame in scope.
    const auto* thrown = std::get_if<ExceptionThrown>(&event);
    return thrown && wouldReachOwnCode(vm, vm.type(thrown->type));
}

Chronicle::Chronicle(Machine& machine, const TimelineOptions& options)
    : vm_(machine.vm()), host_(machine.host()), options_(options)
{
}

bool Chronicle::isChronicled(const Event& event) const
{
    const auto* phase = std::get_if<ClassPhaseEnded>(&event);
    return types.contains(event) && (!phase || phase->phase == ClassPhase::Load) && isInScope(vm_, event, Scope::Own);
}

std::optional<MarkKind> Chronicle::kindOf(const Event& event) const
{
    if (const auto* change = std::get_if<ThreadChanged>(&event)) {
        const bool isSwitch = change->change == ThreadChanged::Change::Scheduled && change->thread != running_;
        return isSwitch ? std::optional(MarkKind::ThreadSwitch) : std::nullopt;
    }
    if (const auto* boundary = std::get_if<CollectionBoundary>(&event)) {
        const bool collected =
            boundary->phase == CollectionBoundary::Phase::End && boundary->outcome != CollectionOutcome::Declined;
        return collected ? std::optional(MarkKind::Collection) : std::nullopt;
    }
    return std::holds_alternative<ExceptionThrown>(event) ? MarkKind::Exception : MarkKind::ClassLoad;
}

void Chronicle::observe(const Event& event)
{
    if (!isChronicled(event))
        return;
    position_ = {vm_.steps, position_.steps == vm_.steps ? position_.events + 1 : 1};
    if (position_ > furthest_)
        noteFirstTime(event);
    if (const auto logged = log_.find(position_); logged != log_.end())
        host_.print(logged->second);
}

void Chronicle::noteFirstTime(const Event& event)
{
    furthest_ = position_;
    if (options_.listener)
        options_.listener->observe(event);
    if (std::string text = options_.takeLog ? options_.takeLog(false) : ""; !text.empty())
        log_[position_] = std::move(text);

    const std::optional<MarkKind> kind = kindOf(event);
    if (kind)
        marks_.add(markFor(event, *kind));
    if (kind == MarkKind::ThreadSwitch)
        running_ = vm_.schedule.current;
    if (const auto* boundary = std::get_if<CollectionBoundary>(&event))
        beforeCollection_ = boundary->used;
}

void Chronicle::noteExit()
{
    if (!logAtExit_)
        logAtExit_ = options_.takeLog ? options_.takeLog(true) : "";
    host_.print(*logAtExit_);
}

void Chronicle::forgetFuture()
{
    furthest_ = {vm_.steps + 1, 0};
    marks_.dropFrom(vm_.steps);
    running_ = vm_.schedule.current;
    log_.erase(log_.upper_bound(furthest_), log_.end());
    if (!vm_.exitStatus)
        logAtExit_.reset();
    if (options_.onNewFuture)
        options_.onNewFuture();
}

Mark Chronicle::markFor(const Event& event, MarkKind kind) const
{
    Mark mark{.step = vm_.eventStep(), .kind = kind};
    switch (kind) {
    case MarkKind::ThreadSwitch: mark.name = inspectThread(vm_, vm_.schedule.current, {0, 0}).name; break;
    case MarkKind::ClassLoad: mark.name = vm_.type(std::get<ClassPhaseEnded>(event).type).displayName(); break;
    case MarkKind::Exception: mark.name = vm_.type(std::get<ExceptionThrown>(event).type).displayName(); break;
    case MarkKind::Collection: {
        const auto& end = std::get<CollectionBoundary>(event);
        mark.collection = end.kind;
        mark.cause = end.cause;
        mark.number = end.number;
        mark.before = beforeCollection_;
        mark.after = end.used;
        mark.capacity = end.capacity;
        break;
    }
    }
    return mark;
}

} // namespace glass
