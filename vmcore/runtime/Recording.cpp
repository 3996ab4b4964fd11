#include "runtime/Recording.h"

#include "runtime/Vm.h"

#include <algorithm>
#include <ranges>

namespace glass {
namespace {

constexpr size_t passiveUseLimit = 6;

// Checkpoints share a history until it changes.
History& edit(Vm& vm, const Class& type)
{
    std::shared_ptr<History>& history = vm.stateOf(type).history;
    if (history.use_count() > 1)
        history = std::make_shared<History>(*history);
    return *history;
}

} // namespace

Moment momentOf(const Vm& vm, u32 depth)
{
    Moment moment{.step = vm.eventStep()};
    const auto thread = vm.threads.find(vm.schedule.current);
    if (thread == vm.threads.end())
        return moment;
    const Stack& stack = thread->second.stack;
    const Frame* inner = nullptr;
    for (const Frame& frame : std::views::reverse(stack.frames().first(std::min(depth, stack.depth())))) {
        if (frame.has(Frame::Own) && !frame.isTask()) {
            moment.method = frame.method->id;
            moment.pc = frame.pc;
            if (const Frame* callee = &frame == &stack.top() ? nullptr : &frame + 1; callee && !callee->isTask())
                moment.callee = callee->method->id;
            moment.indirect = inner != nullptr;
            return moment;
        }
        if (!frame.isTask())
            inner = &frame;
    }
    const std::vector<NativeState>& natives = thread->second.natives;
    if (!natives.empty() && natives.front().task == Task::Launch)
        moment.reason = Moment::Reason::Launch;
    return moment;
}

void noteLoad(Vm& vm, const Class& type, const std::optional<LoadRequest>& request)
{
    if (!vm.booted)
        return;
    // A loader may be the program's code too, but the cause is whoever asked it.
    const std::vector<OpenRequest>& open = vm.thread().requests;
    const bool isAwaited = !open.empty() && open.back().path.className == type.binaryName();
    Moment moment = isAwaited ? open.back().path.began : momentOf(vm);
    moment.step = vm.eventStep();
    if (request && request->asSupertype)
        moment.reason = Moment::Reason::Subtype;
    if (request && request->verified != ClassId::None) {
        moment.reason = Moment::Reason::Verification;
        moment.other = request->verified;
    }
    vm.stateOf(type).history = std::make_shared<History>(History{.moments = {moment}});
}

void noteMilestone(Vm& vm, const Class& type, Milestone milestone, const Class* subtype)
{
    const History* history = vm.stateOf(type).history.get();
    if (!history || (*history)[milestone])
        return;
    Moment moment = momentOf(vm);
    if (subtype) {
        moment.reason = Moment::Reason::Subtype;
        moment.other = subtype->id;
    }
    edit(vm, type).moments[raw(milestone)] = moment;
}

void noteUse(Vm& vm, const Class& type)
{
    if (!vm.stateOf(type).history)
        return;
    const Method* user = vm.thread().stack.top().method;
    if (!user || user->owner != &type || !user->info->isClassInitializer())
        noteMilestone(vm, type, Milestone::Use);
}

void notePassiveUse(Vm& vm, const Class& type)
{
    const ClassState& state = vm.stateOf(type);
    if (!type.isOwn || !state.history || state.status >= ClassStatus::Initializing ||
        state.history->passiveUses.size() >= passiveUseLimit || !vm.thread().stack.top().has(Frame::Own))
        return;
    const Moment moment = momentOf(vm);
    const auto isSameSite = [&](const Moment& other) { return other.method == moment.method && other.pc == moment.pc; };
    if (std::ranges::none_of(state.history->passiveUses, isSameSite))
        edit(vm, type).passiveUses.push_back(moment);
}

void noteFound(Vm& vm, const Class& type, const DelegationPath& path)
{
    const History* history = vm.stateOf(type).history.get();
    if (history && history->request.hops.empty() &&
        (*history)[Milestone::Load].value_or(Moment()).step >= path.began.step)
        edit(vm, type).request = path;
}

} // namespace glass
