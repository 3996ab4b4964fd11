#include "ui/execution/Changes.h"

#include "ui/execution/Family.h"
#include "ui/execution/Sentence.h"

namespace glass {
namespace {

u32 slotsIn(std::span<const ValueView> values)
{
    u32 slots = 0;
    for (const ValueView& value : values)
        slots += slotsOf(value);
    return slots;
}

const ObjectView* findObject(const ObjectGraph& graph, ObjectId id)
{
    const auto found = std::ranges::find(graph.objects, id, [](const ObjectView& object) { return object.label.id; });
    return found == graph.objects.end() ? nullptr : &*found;
}

// A member that `before` lacks is new, if all of them were read.
void compare(CardKey card, const std::vector<MemberView>& before, bool allRead, const std::vector<MemberView>& after,
             std::vector<Spot>& places)
{
    for (const MemberView& member : after) {
        const auto old = std::ranges::find(before, member.name, &MemberView::name);
        if (!member.name.empty() && (old == before.end() ? allRead : old->value != member.value))
            places.push_back(Spot::of(card, member.name));
    }
}

void compare(const ObjectView& before, const ObjectView& after, std::vector<Spot>& places)
{
    if (after.shape != before.shape)
        return;
    if (after.text != before.text)
        places.push_back(Spot::of(after.label.id, ""));
    compare(after.label.id, before.members, before.members.size() == before.memberCount, after.members, places);
}

void compare(const ThreadView& before, const ThreadView& after, std::vector<Spot>& places)
{
    for (const FrameView& frame : after.frames) {
        const auto old = std::ranges::find(before.frames, frame.depth, &FrameView::depth);
        if (frame.depth >= before.depth || (old != before.frames.end() && old->method.id != frame.method.id))
            places.push_back(Spot::frame(frame.depth));
        else if (old != before.frames.end())
            for (const LocalView& local : frame.locals)
                if (local.value.isSet() && local.value != old->locals[local.slot].value)
                    places.push_back(Spot::local(frame.depth, local.slot));
    }
}

class ChangeFinder {
public:
    ChangeFinder(const StepView& step, const ExecutionView& view)
        : step_(step), view_(view), instruction_(step.start.instruction), in_(step.start.operands),
          depth_(step.start.frame.depth), base_(slotsIn(step.start.frame.stack) - slotsIn(in_))
    {
    }

    Changes find()
    {
        switch (step_.outcome) {
        case StepView::Outcome::Completed: completed(); break;
        case StepView::Outcome::Called: called(); break;
        case StepView::Outcome::Returned: returned(); break;
        default: break;
        }
        if (step_.exception && step_.exception->caught && step_.landing)
            changes_.written.push_back(Spot::operand(step_.landing->depth, 0));
        if (step_.start.thread != view_.thread.id)
            keepOnlyTheHeap();
        return std::move(changes_);
    }

private:
    Spot operand(size_t index) const { return Spot::operand(depth_, base_ + slotsIn(std::span(in_).first(index))); }
    Spot result(size_t index = 0) const
    {
        return Spot::operand(depth_, base_ + slotsIn(std::span(step_.results).first(index)));
    }

    void move(Spot from, Spot to, const ValueView& value)
    {
        changes_.written.push_back(to);
        changes_.moves.push_back({std::move(from), std::move(to), value});
    }

    Spot element() const { return Spot::of(in_[0].object.id, '[' + std::to_string(in_[1].bits) + ']'); }

    Spot field() const
    {
        const StepView::FieldLabel field = step_.field.value_or(StepView::FieldLabel{});
        const bool isStatic = instruction_.general == Opcode::getstatic || instruction_.general == Opcode::putstatic;
        return Spot::of(isStatic ? CardKey(field.owner) : CardKey(in_[0].object.id), field.name);
    }

    void completed()
    {
        const auto& out = step_.results;
        const Spot local = Spot::local(depth_, instruction_.local);
        const Family family = familyOf(instruction_.general);
        changes_.formula = formulaOf(step_);
        for (size_t index = 0; index < in_.size(); ++index)
            changes_.popped.push_back({operand(index), in_[index]});
        for (size_t index = 0; index < out.size(); ++index)
            if (family != Family::CheckCast &&
                !(family == Family::Duplicate && index < in_.size() && out[index] == in_[index]))
                changes_.written.push_back(result(index));

        switch (family) {
        case Family::Constant:
        case Family::PoolConstant: return move(Spot::instruction(depth_, instruction_.pc), result(), out[0]);
        case Family::Load: return move(local, result(), out[0]);
        case Family::Store: return move(operand(0), local, in_[0]);
        case Family::Increment: return changes_.written.push_back(local);
        case Family::ArrayLoad: return move(element(), result(), out[0]);
        case Family::ArrayStore: return move(operand(2), element(), in_[2]);
        case Family::GetField: return move(field(), result(), out[0]);
        case Family::PutField: return move(operand(in_.size() - 1), field(), in_.back());
        case Family::Arithmetic:
        case Family::Compare: return move(operand(1), result(), in_[1]);
        case Family::Duplicate: return move(operand(in_.size() - 1), result(out.size() - 1), out.back());
        case Family::New:
        case Family::NewArray:
            changes_.written.push_back(Spot::of(out[0].object.id));
            return move(Spot::of(out[0].object.id), result(), out[0]);
        case Family::Invoke: return compareLentObjects();
        default: return;
        }
    }

    // What a call that was stepped over did to its receiver and arguments.
    void compareLentObjects()
    {
        for (const ObjectView& before : step_.start.lent) {
            if (const ObjectView* after = findObject(view_.graph, before.label.id))
                compare(before, *after, changes_.written);
        }
    }

    void called()
    {
        const FrameView& callee = *step_.landing;
        changes_.written.push_back(Spot::frame(callee.depth));
        if (callee.depth != depth_ + 1 || step_.detour != StepView::Detour::None)
            return;
        for (size_t index = 0; index < in_.size(); ++index)
            move(Spot::frame(depth_), Spot::local(callee.depth, operand(index).index - base_), in_[index]);
    }

    void returned()
    {
        const auto& caller = step_.start.frame.returnsTo;
        const auto& landing = step_.landing;
        if (!landing || step_.exception)
            return;
        if (landing->pc == 0)
            changes_.written.push_back(Spot::frame(landing->depth));
        else if (caller && landing->depth + 1 == depth_ && !in_.empty() && !landing->stack.empty())
            move(Spot::frame(landing->depth),
                 Spot::operand(landing->depth, slotsIn(landing->stack) - slotsOf(landing->stack.back())), in_[0]);
    }

    // The step was another thread's, whose frames are not the ones in the picture.
    void keepOnlyTheHeap()
    {
        std::erase_if(changes_.written, [](const Spot& place) { return place.kind < Spot::Kind::Card; });
        changes_ = {.written = std::move(changes_.written)};
    }

    const StepView& step_;
    const ExecutionView& view_;
    const InstructionView& instruction_;
    const std::vector<ValueView>& in_;
    u32 depth_;
    u32 base_; // the first slot of the operand stack that the instruction touches
    Changes changes_;
};

} // namespace

std::vector<Spot> Changes::touched() const
{
    std::vector<Spot> places = written;
    for (const Trip& move : moves)
        places.push_back(move.from);
    places.insert(places.end(), differences.begin(), differences.end());
    return places;
}

std::vector<Spot> differencesBetween(const ExecutionView& before, const ExecutionView& after)
{
    std::vector<Spot> places;
    if (before.thread.id == after.thread.id)
        compare(before.thread, after.thread, places);
    for (const StaticsView& statics : after.graph.statics) {
        const auto old = std::ranges::find(before.graph.statics, statics.type, &StaticsView::type);
        if (old != before.graph.statics.end())
            compare(statics.type, old->members, false, statics.members, places);
    }
    for (const ObjectView& object : after.graph.objects) {
        const ObjectId id = object.label.id;
        if (const ObjectView* old = findObject(before.graph, id))
            compare(*old, object, places);
        else if (serialOf(id) > before.allocated[raw(ownerOf(id))])
            places.push_back(Spot::of(id));
    }
    return places;
}

Changes changesIn(const Snapshot& snapshot)
{
    return snapshot.step ? ChangeFinder(*snapshot.step, snapshot.execution).find() : Changes{};
}

} // namespace glass
