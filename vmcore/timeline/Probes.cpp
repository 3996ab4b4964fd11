#include "timeline/Probes.h"

#include "classfile/Instruction.h"
#include "inspect/Reading.h"
#include "runtime/Resolution.h"
#include "timeline/EventPages.h"

#include <algorithm>

namespace glass {

namespace {

bool isNamed(const Class& type, std::string_view name)
{
    const std::string binary = readableName(type.displayName());
    return binary == name || simpleName(binary) == name;
}

// Which classes have a name, worked out once for each.
class ClassSet {
public:
    enum class With : u8 { Nothing, Subclasses };
    ClassSet(std::string name, With with) : name_(std::move(name)), with_(with) {}

    bool contains(const Class& type)
    {
        known_.resize(std::max<size_t>(known_.size(), raw(type.id) + 1));
        std::optional<bool>& known = known_[raw(type.id)];
        if (!known) {
            const auto named = [&](const Class* other) { return isNamed(*other, name_); };
            known = name_.empty() || named(&type) ||
                    (with_ == With::Subclasses && std::ranges::any_of(type.ancestry, named));
        }
        return *known;
    }

private:
    std::string name_;
    With with_;
    std::vector<std::optional<bool>> known_; // by ClassId
};

// Watching the JDK's code is slow, so it is watched only for a class or file in one of its packages.
Scope scopeOfName(const Vm& vm, std::string name, char separator)
{
    const size_t last = name.rfind(separator);
    name.resize(last == std::string::npos ? 0 : last);
    std::ranges::replace(name, '.', '/');
    const bool isJdk = std::ranges::any_of(vm.loaders, [&](const Loader& loader) {
        return loader.kind <= Loader::Kind::Platform && loader.packages->contains(name);
    });
    return isJdk ? Scope::All : Scope::Own;
}

Probe probeOfInstructions(Scope scope, InstructionSet::Choose choose)
{
    return {.scope = scope, .before = [set = InstructionSet(std::move(choose))](const Frame& top) mutable {
                return set.contains(top);
            }};
}

template <typename Type, typename Test>
Probe probeOfEvents(Scope scope, Test test)
{
    return {.scope = scope, .types = EventTypes::of<Type>(), .hears = [test](const Event& event) mutable {
                return test(std::get<Type>(event));
            }};
}

Probe probeOf(const Vm& vm, const AtLine& line)
{
    return probeOfInstructions(scopeOfName(vm, line.file, '/'), [&vm, line](const Method& method) {
        std::vector<u16> starts;
        if (sourceOf(vm, method.id, 0).file == line.file)
            for (const LineNumber entry : method.info->lineNumbers())
                if (entry.line == line.line)
                    starts.push_back(entry.startPc);
        return starts;
    });
}

Probe probeOf(const Vm& vm, const AtInstruction& at)
{
    return probeOfInstructions(scopeOfName(vm, at.className, '.'), [at](const Method& method) {
        const bool matches = readableName(method.name) == at.method && isNamed(*method.owner, at.className) &&
                             readableParameters(method.descriptor) == at.parameters;
        return matches ? std::vector{at.pc} : std::vector<u16>();
    });
}

std::vector<u16> storesToField(const Method& method, std::string_view name)
{
    std::vector<u16> stores;
    const Bytes code = method.info->code.bytes;
    for (u32 pc = 0; pc < code.size();) {
        const Instruction instruction = decodeAt(code, pc);
        if ((instruction.general == Opcode::putfield || instruction.general == Opcode::putstatic) &&
            readableName(method.owner->file->pool.memberRef(instruction.index).name) == name)
            stores.push_back(static_cast<u16>(pc));
        pc = instruction.nextPc();
    }
    return stores;
}

Probe probeOf(const Vm& vm, const OnFieldWrite& write)
{
    InstructionSet stores([name = write.field](const Method& method) { return storesToField(method, name); });
    ClassSet owners(write.className, ClassSet::With::Subclasses);
    const auto writes = [&vm, write, stores, owners](const Frame& top) mutable {
        if (!stores.contains(top))
            return false;
        const ConstantPool& pool = top.method->owner->file->pool;
        const Instruction instruction = decodeAt(top.method->info->code.bytes, top.pc);
        if (instruction.general == Opcode::putfield) {
            const std::span<const Slot> operands = operandsOf(vm.thread(), top);
            const Ref object = operands[operands.size() - stackEffectOf(instruction, pool).popped].as<Ref>();
            return object != Ref::Null && owners.contains(vm.classOf(object)) &&
                   (write.object == ObjectId::None || vm.objects.idOf(object) == write.object);
        }
        if (write.object != ObjectId::None)
            return false;
        if (const Field* field = fieldNamedAt(vm, top); field && owners.contains(*field->owner))
            return true;
        // Its class may be loaded by this very instruction.
        std::string named = readableName(pool.memberRef(instruction.index).className);
        std::ranges::replace(named, '/', '.');
        return write.className.empty() || named == write.className || simpleName(named) == write.className;
    };
    return {.scope = scopeOfName(vm, write.className, '.'), .before = writes};
}

// The JDK's classes count where the JDK makes them for the program, too.
Probe probeOf(const Vm& vm, const OnAllocation& allocation)
{
    return probeOfEvents<ObjectAllocated>(
        scopeOfName(vm, allocation.className, '.'),
        [&vm, types = ClassSet(allocation.className, ClassSet::With::Nothing)](const ObjectAllocated& event) mutable {
            return types.contains(vm.type(event.type)) &&
                   (ownerOf(event.object) == Owner::Program || !vm.inSystemFrame());
        });
}

Probe probeOf(const Vm& vm, const OnClassPhase& wanted)
{
    return probeOfEvents<ClassPhaseEnded>(scopeOfName(vm, wanted.className, '.'), [&vm, wanted](const auto& event) {
        const Class& type = vm.type(event.type);
        return event.phase == wanted.phase && (wanted.className.empty() ? type.isOwn : isNamed(type, wanted.className));
    });
}

Probe probeOf(const Vm& vm, const OnException& exception)
{
    return probeOfEvents<ExceptionThrown>(
        Scope::Own, [&vm, types = ClassSet(exception.className, ClassSet::With::Subclasses)](
                        const ExceptionThrown& event) mutable { return types.contains(vm.type(event.type)); });
}

Probe probeOf(const Vm&, const OnObjectFate& fate)
{
    return {.scope = ownerOf(fate.object) == Owner::Program ? Scope::Own : Scope::All,
            .types = (fate.moves ? EventTypes::of<ObjectMoved>() : EventTypes()) |
                     (fate.dies ? EventTypes::of<ObjectFreed>() : EventTypes()),
            .hears = [id = fate.object](const Event& event) {
                const auto* moved = std::get_if<ObjectMoved>(&event);
                return (moved ? moved->object : std::get<ObjectFreed>(event).object) == id;
            }};
}

std::vector<u16> lineStartsOf(const Method& method)
{
    std::vector<u16> starts;
    for (const LineNumber entry : method.info->lineNumbers())
        starts.push_back(entry.startPc);
    // With no table, as for a class compiled without one, every instruction is a line.
    if (starts.empty())
        for (u32 pc = 0; pc < method.info->code.bytes.size(); ++pc)
            starts.push_back(static_cast<u16>(pc));
    return starts;
}

bool isShown(const Frame& frame, Scope scope)
{
    return !frame.isTask() && (scope == Scope::All || frame.has(Frame::Own));
}

// The frame that a step starts from.
struct Footing {
    const Vm& vm;
    Scope scope;
    ThreadId thread;
    u32 depth;

    // Of the thread's innermost frame that is in scope; 0 if there is none.
    u32 visibleDepth() const
    {
        const auto found = vm.threads.find(thread);
        if (found == vm.threads.end())
            return 0;
        const std::span<const Frame> frames = found->second.stack.frames();
        size_t count = frames.size();
        while (count > 0 && !isShown(frames[count - 1], scope))
            --count;
        return static_cast<u32>(count);
    }

    // Where the thread has none of the program's code to run, any other thread will do.
    bool isWithin(u32 limit) const
    {
        const u32 present = visibleDepth();
        return present <= limit && (vm.schedule.current == thread || present == 0);
    }
};

} // namespace

Probe probeFor(const Vm& vm, const Trigger& trigger)
{
    return std::visit([&](const auto& kind) { return probeOf(vm, kind); }, trigger);
}

Probe probeFor(Goal goal, Scope scope)
{
    const auto any = [](const auto&) { return true; };
    switch (goal) {
    case Goal::Allocation: return probeOfEvents<ObjectAllocated>(scope, any);
    case Goal::Collection:
        return probeOfEvents<CollectionBoundary>(scope,
                                                 [](const auto& event) { return eventKindOf(event).has_value(); });
    case Goal::Promotion:
        return probeOfEvents<ObjectMoved>(scope,
                                          [](const auto& event) { return eventKindOf(event) == EventKind::Promotion; });
    case Goal::ClassLoad:
        return probeOfEvents<ClassPhaseEnded>(scope, [](const auto& event) { return event.phase == ClassPhase::Load; });
    case Goal::Exception: return probeOfEvents<ExceptionThrown>(scope, any);
    }
    failCheck("every goal has a probe");
}

Probe probeFor(MarkKind kind)
{
    if (kind == MarkKind::ThreadSwitch)
        return probeOfEvents<ThreadChanged>(
            Scope::Own, [](const auto& event) { return event.change == ThreadChanged::Change::Scheduled; });
    return probeFor(kind == MarkKind::Collection  ? Goal::Collection
                    : kind == MarkKind::ClassLoad ? Goal::ClassLoad
                                                  : Goal::Exception,
                    Scope::Own);
}

bool hasCaller(const Vm& vm, Scope scope)
{
    const std::span<const Frame> frames = vm.thread().stack.frames();
    return std::ranges::any_of(frames.first(frames.size() - 1),
                               [&](const Frame& frame) { return isShown(frame, scope); });
}

Probe probeFor(const Vm& vm, Stepping stepping, Scope scope)
{
    const auto current = vm.threads.find(vm.schedule.current);
    const u32 depth = current == vm.threads.end() ? 0 : current->second.stack.depth();
    const Footing from{vm, scope, vm.schedule.current, depth};
    const bool isInto = stepping.reach == Reach::Into;
    if (stepping.reach == Reach::Out)
        return {.scope = scope, .before = [from](const Frame&) { return from.isWithin(from.depth - 1); }};
    if (stepping.grain == Grain::Instruction)
        return {.scope = scope, .before = [=](const Frame&) { return isInto || from.isWithin(from.depth); }};
    if (stepping.grain == Grain::Line) {
        return {.scope = scope, .before = [=, starts = InstructionSet(lineStartsOf)](const Frame& top) mutable {
                    const bool cameOut = from.vm.schedule.current == from.thread && from.visibleDepth() < from.depth;
                    return cameOut || (starts.contains(top) && (isInto || from.isWithin(from.depth)));
                }};
    }
    constexpr u32 ofObjects =
        1U << raw(EventKind::Move) | 1U << raw(EventKind::Promotion) | 1U << raw(EventKind::Death);
    return {.scope = scope, .types = eventTypesOf({.kinds = ~ofObjects}), .hears = [=](const Event& event) {
                // A return belongs to the frame that it comes back to.
                const u32 leaving = std::holds_alternative<MethodExited>(event) ? 1 : 0;
                return eventKindOf(event) && (isInto || from.isWithin(from.depth + leaving));
            }};
}

const Field* fieldNamedAt(const Vm& vm, const Frame& frame)
{
    const Class& referrer = *frame.method->owner;
    const u16 index = decodeAt(frame.method->info->code.bytes, frame.pc).index;
    if (isLinked(vm, *frame.method, frame.pc))
        return resolutionOf(vm, referrer, index).field;
    const MemberRef member = referrer.file->pool.memberRef(index);
    for (LoaderId loader = referrer.loader;; loader = vm.loader(loader).parent) {
        const auto& classes = *vm.loader(loader).classes;
        if (const auto found = classes.find(member.className); found != classes.end())
            return found->second->findField(member.name);
        if (loader == LoaderId::Bootstrap)
            return nullptr;
    }
}

std::span<const Slot> operandsOf(const Thread& thread, const Frame& frame)
{
    const Method& method = *frame.method;
    return {thread.stack.slotsOf(frame) + method.localSlots(), method.slotMap().at(frame.pc).stack().size()};
}

} // namespace glass
