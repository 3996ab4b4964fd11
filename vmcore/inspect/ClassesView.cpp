#include "inspect/ClassesView.h"

#include "inspect/Reading.h"
#include "inspect/StepView.h"
#include "runtime/Resolution.h"

#include <algorithm>
#include <ranges>

namespace glass {
namespace {

constexpr size_t choiceLimit = 24;

std::optional<TwinCast> twinCastOf(const Vm& vm, const StepView* step)
{
    if (!step || !step->exception || step->start.instruction.general != Opcode::checkcast ||
        step->start.operands.empty())
        return std::nullopt;
    const ClassId actual = step->start.operands.back().object.typeId;
    const Resolution target =
        resolutionOf(vm, vm.type(step->start.frame.method.owner), step->start.instruction.constant);
    if (actual == ClassId::None || target.state != Resolution::State::Direct)
        return std::nullopt;
    const Class& from = vm.type(actual).element();
    const Class& to = target.type->element();
    if (&from == &to || from.name != to.name)
        return std::nullopt;
    return TwinCast{readableClass(to.name), from.id, to.id, vm.loader(from.loader).name, vm.loader(to.loader).name};
}

// The call that the step made, even if it has run to its end in the JDK, or else the one that is running.
std::optional<VirtualCall> callOf(const Vm& vm, const ClassesQuery& query)
{
    const StepView* step = query.step;
    const Opcode opcode = step ? step->start.instruction.general : Opcode::nop;
    if ((opcode == Opcode::invokevirtual || opcode == Opcode::invokeinterface) && !step->start.operands.empty() &&
        vm.findMethod(step->resolved.id) && vm.findMethod(step->selected.id)) {
        const ObjectLabel& receiver = step->start.operands.front().object;
        return VirtualCall{receiver.typeId, step->resolved.id, step->selected.id, receiver.id,
                           opcode == Opcode::invokeinterface};
    }
    return callOfTopFrame(vm, query.thread);
}

// The classes that could be the subject, the most telling first.
std::vector<ClassId> candidatesFor(const Vm& vm, const ClassesQuery& query, const ClassActivity& activity,
                                   const std::optional<VirtualCall>& call)
{
    std::vector<ClassId> candidates{query.selected};
    const StepView* step = query.step;
    const ClassId stepped = step ? step->start.frame.method.owner : ClassId::None;
    if (query.tab == ClassesTab::Pool || query.tab == ClassesTab::Sites) {
        const bool resolves = step && step->start.instruction.constant != 0 && !step->start.linked;
        candidates.insert(candidates.end(), {resolves ? stepped : ClassId::None, query.running, stepped});
    }
    if (call)
        candidates.push_back(call->receiver);
    const auto isOwn = [&](ClassId id) { return vm.type(id).isOwn; };
    if (query.tab == ClassesTab::Life) {
        // The class whose life moved last stays on, so that it can be read at leisure.
        std::pair<Step, ClassId> latest{};
        for (const ClassState& state : vm.classes) {
            if (!state.history || !state.type->isOwn)
                continue;
            for (const Milestone milestone :
                 {Milestone::Load, Milestone::BeginInitializing, Milestone::EndInitializing, Milestone::Unload})
                latest = std::max(latest, {(*state.history)[milestone].value_or(Moment()).step, state.type->id});
            for (const Moment& use : state.history->passiveUses)
                latest = std::max(latest, {use.step, state.type->id});
        }
        const bool initializes =
            query.running != ClassId::None && vm.classes[raw(query.running)].status == ClassStatus::Initializing;
        candidates.push_back(initializes && isOwn(query.running) ? query.running : latest.second);
    }
    std::ranges::copy_if(std::views::reverse(activity.classes), std::back_inserter(candidates), isOwn);
    candidates.insert(candidates.end(), {query.running, stepped});
    return candidates;
}

std::vector<ClassDetail> choicesOf(const Vm& vm, const std::optional<ClassDetail>& subject)
{
    std::vector<ClassDetail> choices;
    for (const ClassState& state : std::views::reverse(vm.classes)) {
        const bool isSubject = subject && state.type && state.type->id == subject->view.id;
        if (isSubject || (choices.size() < choiceLimit && state.history && isProgramClass(vm, *state.type)))
            if (std::optional<ClassDetail> detail = inspectClass(vm, state.type->id))
                choices.push_back(std::move(*detail));
    }
    std::ranges::reverse(choices);
    return choices;
}

LoaderTree treeOf(const Vm& vm, const ClassesQuery& query, const ClassActivity& activity, const ClassesView& view)
{
    // Of the JDK's classes that the step changed only the last is shown, or they would crowd out the program's.
    std::vector<ClassId> pinned;
    if (!activity.classes.empty())
        pinned.push_back(activity.classes.back());
    if (view.cast)
        pinned.insert(pinned.end(), {view.cast->from, view.cast->to});
    const ClassId subject = view.subject ? view.subject->view.id : ClassId::None;
    pinned.push_back(subject);

    // One step may make many requests. The one that matters brought a class of the program's.
    const History* history = vm.classes[raw(subject)].history.get();
    const bool isFresh = history && activity.requested && activity.loaded == subject;
    return inspectLoaders(vm, {.unfolded = query.unfolded,
                               .pinned = pinned,
                               .requested = subject == query.selected || isFresh ? subject : ClassId::None});
}

} // namespace

ClassesView inspectClasses(const Vm& vm, const ClassesQuery& query, const ClassActivity& activity)
{
    ClassesView view{.since = query.since, .cast = twinCastOf(vm, query.step)};
    const std::optional<VirtualCall> call = query.tab == ClassesTab::Tables ? callOf(vm, query) : std::nullopt;
    for (const ClassId candidate : candidatesFor(vm, query, activity, call))
        if (!view.subject)
            view.subject = inspectClass(vm, candidate);
    view.choices = choicesOf(vm, view.subject);
    if (!view.subject && !view.choices.empty())
        view.subject = view.choices.back();

    if (query.tab == ClassesTab::Loaders)
        view.loaders = treeOf(vm, query, activity, view);
    if (!view.subject || (view.subject->view.phase == ClassView::Phase::Unloaded && query.tab != ClassesTab::Life))
        return view;
    const ClassId id = view.subject->view.id;
    switch (query.tab) {
    case ClassesTab::Loaders: break;
    case ClassesTab::Life: view.life = inspectLife(vm, id, query.hurried); break;
    case ClassesTab::MethodArea: view.metadata = inspectMetadata(vm, id); break;
    case ClassesTab::Pool: view.pool = inspectRuntimePool(vm, id); break;
    case ClassesTab::Tables: view.tables = inspectTables(vm, id, call); break;
    case ClassesTab::Sites: view.sites = inspectCallSites(vm, id); break;
    }
    return view;
}

} // namespace glass
