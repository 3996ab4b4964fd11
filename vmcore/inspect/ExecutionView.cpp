#include "inspect/ExecutionView.h"

#include "classfile/Instruction.h"
#include "inspect/ObjectReader.h"
#include "inspect/Reading.h"

#include <algorithm>
#include <deque>
#include <set>

namespace glass {
namespace {

constexpr FrameLimit frameLimit = {.innermost = 40, .outermost = 4};
constexpr u32 objectLimit = 64;
constexpr u32 staticsClassLimit = 12;
constexpr u32 staticFieldLimit = 32;

// Walks breadth first from the roots, so that what is left out is what lies farthest from them.
class GraphWalk {
public:
    GraphWalk(const Vm& vm, const ExecutionQuery& query) : vm_(vm), query_(query) {}

    // A string or box is drawn where it is held, unless a variable of the chosen frame holds it: then its identity may
    // matter. What the JDK lends to the operand stack for a moment, such as System.out, is only named, and so is an
    // empty array.
    enum class Holder : u8 { Local, Operand, Member };

    void reach(Ref object, Holder holder)
    {
        if (object == Ref::Null || seen_.contains(object))
            return;
        const ObjectLabel label = labelOf(vm_, object);
        const bool library = ownerOf(label.id) == Owner::Library && vm_.heap.spaceOf(object) == SpaceKind::Runtime;
        const bool minor = label.literal.empty() ? (library && holder == Holder::Operand) || label.length == 0
                                                 : holder != Holder::Local || isConstant(vm_.classOf(object));
        if (minor && !isUnfolded(label.id))
            return;
        seen_.insert(object);
        pending_.push_back(object);
    }

    void reachFrom(const Thread& thread, const Frame& frame, Holder locals)
    {
        const FrameSlots slots = slotsOf(thread, frame);
        for (const auto& [values, holder] : {std::pair(&slots.locals, locals), {&slots.stack, Holder::Operand}})
            for (const TypedSlot& typed : *values)
                if (typed.kind == SlotKind::Reference)
                    reach(typed.slot.as<Ref>(), holder);
    }

    // An enum's constants are left out, as they read by name wherever they are held.
    void reachFromStatics(const Class& type)
    {
        StaticsView statics{.type = type.id, .className = readableName(type.displayName())};
        for (const Field& field : type.fields) {
            if (!field.flags.isStatic() || field.flags.isSynthetic() || field.flags.isEnum())
                continue;
            if (graph_.statics.size() == staticsClassLimit || statics.members.size() == staticFieldLimit) {
                graph_.complete = false;
                break;
            }
            const Value value = vm_.getStatic(field);
            statics.members.push_back({readableName(field.name), viewOf(vm_, value), false, type.id});
            if (value.type == BasicType::Reference)
                reach(value.slot.as<Ref>(), Holder::Member);
        }
        if (!statics.members.empty())
            graph_.statics.push_back(std::move(statics));
    }

    ObjectGraph finish()
    {
        for (; !pending_.empty() && graph_.objects.size() < objectLimit; pending_.pop_front()) {
            const Ref object = pending_.front();
            const ObjectReader reader(vm_, object, isUnfolded(vm_.heap.objects().idOf(object)));
            graph_.objects.push_back(reader.view());
            for (const Ref referent : reader.referents())
                reach(referent, Holder::Member);
        }
        graph_.complete = graph_.complete && pending_.empty();
        std::ranges::sort(graph_.objects, {}, [](const ObjectView& object) { return object.label.id; });
        std::ranges::sort(graph_.statics, {}, &StaticsView::type);
        return std::move(graph_);
    }

private:
    // There is only ever one object for each.
    bool isConstant(const Class& type) const { return type.flags.isEnum() || &type == vm_.known.mirror; }
    bool isUnfolded(ObjectId id) const { return std::ranges::count(query_.unfolded, id) != 0; }

    const Vm& vm_;
    const ExecutionQuery& query_;
    ObjectGraph graph_;
    std::set<Ref> seen_;
    std::deque<Ref> pending_;
};

bool isOwnAndLinked(const ClassState& state)
{
    return state.type && state.type->isOwn && state.status >= ClassStatus::Prepared &&
           state.status != ClassStatus::Unloaded;
}

bool isInScope(const FrameView& frame, Scope scope)
{
    return !frame.method.native && (frame.method.own || scope == Scope::All);
}

ObjectGraph graphOf(const Vm& vm, const ExecutionView& view, const ExecutionQuery& query)
{
    GraphWalk walk(vm, query);
    const FrameView* focus = view.frame();
    if (focus) {
        const Thread& thread = vm.thread(view.thread.id);
        const std::vector<const Frame*> frames = methodFrames(thread);
        walk.reachFrom(thread, *frames[focus->depth], GraphWalk::Holder::Local);
        for (const FrameView& frame : view.thread.frames)
            if (frame.method.own)
                walk.reachFrom(thread, *frames[frame.depth], GraphWalk::Holder::Member);
    }
    const ClassId first = focus && focus->method.own ? focus->method.owner : ClassId::None;
    if (first != ClassId::None)
        walk.reachFromStatics(vm.type(first));
    for (const ClassState& state : vm.classes)
        if (isOwnAndLinked(state) && state.type->id != first)
            walk.reachFromStatics(*state.type);
    return walk.finish();
}

// Printing makes objects too, but none that a variable keeps.
bool makesObjects(const Method& method)
{
    const Bytes code = method.info->code.bytes;
    for (u32 pc = 0; pc < code.size();) {
        const Instruction instruction = decodeAt(code, pc);
        const Opcode opcode = instruction.general;
        if (opcode == Opcode::astore || opcode == Opcode::putstatic || opcode == Opcode::putfield ||
            (opcode >= Opcode::new_ && opcode <= Opcode::anewarray))
            return true;
        pc = instruction.nextPc();
    }
    return false;
}

bool usesObjects(const Vm& vm, const ObjectGraph& graph)
{
    return !graph.objects.empty() || !graph.statics.empty() ||
           std::ranges::any_of(vm.classes, [](const ClassState& state) {
               return isOwnAndLinked(state) && std::ranges::any_of(state.type->methods, makesObjects);
           });
}

// The frame that was asked for, else the innermost in scope, else the innermost that has code.
std::optional<u32> focusOf(const ThreadView& thread, const ExecutionQuery& query)
{
    const auto& frames = thread.frames;
    auto found = std::ranges::find(frames, query.frame, &FrameView::depth);
    for (const Scope scope : {query.scope, Scope::All})
        if (found == frames.end())
            found = std::ranges::find_if(frames, [&](const FrameView& frame) { return isInScope(frame, scope); });
    return found == frames.end() ? std::nullopt : std::optional<u32>(found - frames.begin());
}

} // namespace

ExecutionView inspectExecution(const Vm& vm, const ExecutionQuery& query)
{
    ExecutionView view;
    ThreadId chosen = vm.threads.contains(query.thread) ? query.thread : vm.schedule.current;
    // When the others wait for input or for each other, the thread that ran last may be gone, or be one of the JDK's.
    const auto isPrograms = [](const auto& entry) { return !entry.second.system; };
    const auto first = std::ranges::find_if(vm.threads, isPrograms);
    if (first != vm.threads.end() &&
        (!vm.threads.contains(chosen) || (vm.thread(chosen).system && query.scope == Scope::Own)))
        chosen = first->first;
    if (!vm.exitStatus) {
        for (const auto& [id, thread] : vm.threads)
            if (!thread.system || id == chosen)
                view.threads.push_back(inspectThread(vm, id, {0, 0}));
        if (vm.threads.contains(chosen))
            view.thread = inspectThread(vm, chosen, frameLimit);
    }
    view.focus = focusOf(view.thread, query);
    if (const FrameView* frame = view.frame()) {
        view.code = inspectCode(vm, frame->method.id, frame->pc);
        if (query.pool)
            view.pool = inspectPool(vm, frame->method.owner);
    }
    view.graph = graphOf(vm, view, query);
    view.allocated = loadAt<decltype(view.allocated)>(vm.heap.objects().base() + Objects::idCounters);
    view.usesObjects = usesObjects(vm, view.graph);
    return view;
}

} // namespace glass
