#include "timeline/Chronicle.h"

#include "runtime/Vm.h"

namespace glass {

bool Chronicle::isChronicled(const Event& event) const
{
    if (std::holds_alternative<CollectionBoundary>(event))
        return true;
    const auto* phase = std::get_if<ClassPhaseEnded>(&event);
    return ((phase && phase->phase == ClassPhase::Load) || std::holds_alternative<ExceptionThrown>(event)) &&
           vm_.events.subject() == Owner::Program;
}

std::optional<MarkKind> Chronicle::kindOf(const Event& event) const
{
    if (!isChronicled(event))
        return {};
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
    if (position_ <= furthest_)
        return;
    furthest_ = position_;

    if (listener_)
        listener_->observe(event);
    if (const auto kind = kindOf(event))
        marks_.add(markFor(event, *kind));
    else
        beforeCollection_ = std::get<CollectionBoundary>(event).used;
}

void Chronicle::forgetFuture()
{
    furthest_ = {vm_.steps + 1, 0};
    marks_.dropFrom(vm_.steps);
}

Mark Chronicle::markFor(const Event& event, MarkKind kind) const
{
    Mark mark{.step = vm_.eventStep(), .kind = kind};
    switch (kind) {
    case MarkKind::ThreadSwitch: break;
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
