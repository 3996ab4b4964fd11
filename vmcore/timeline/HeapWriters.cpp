// Who wrote a field or an element. A store is recognised by its operands, so that it is found even if it changes
// nothing. Whatever else can write, such as Unsafe or the collector, is found by the change that it makes.
#include "classfile/Instruction.h"
#include "heap/Walk.h"
#include "inspect/Reading.h"
#include "timeline/Probes.h"
#include "timeline/Writers.h"

#include <algorithm>

namespace glass {

namespace {

// Null if it is not in the heap.
Ref locate(const Vm& vm, ObjectId id)
{
    Ref found = Ref::Null;
    for (const Space& space : spacesOf(vm.heap))
        if (found == Ref::Null)
            forEachObject(vm.heap, space,
                          [&](Ref object, u32) { found = vm.objects.idOf(object) == id ? object : found; });
    return found;
}

// A static field lies in its class's mirror.
struct Cell {
    ObjectId holder;
    u32 offset;
    BasicType type;
    const Field* field = nullptr;
    std::shared_ptr<const Class> owner; // keeps `field` alive
    u32 index = 0;                      // of an element

    // A replay loads its classes anew.
    bool is(const Field& other) const { return other.owner->id == field->owner->id && other.offset == offset; }
};

// If the instruction at the frame's pc stores into the cell, the place that it copies.
std::optional<ValuePlace> sourceOfStore(const Vm& vm, const Frame& frame, const Cell& cell)
{
    const Bytes code = frame.method->info->code.bytes;
    const auto opcode = Opcode(code[frame.pc]);
    const bool mayStore =
        cell.field ? opcode == (cell.field->flags.isStatic() ? Opcode::putstatic : Opcode::putfield)
                   : (opcode >= Opcode::iastore && opcode <= Opcode::sastore) || opcode == Opcode::invokestatic;
    if (!mayStore)
        return {};
    const ConstantPool& pool = frame.method->owner->file->pool;
    const Instruction instruction = decodeAt(code, frame.pc);
    const bool isCall = opcode == Opcode::invokestatic;
    const MemberRef member = cell.field || isCall ? pool.memberRef(instruction.index) : MemberRef();
    if (cell.field ? member.name != cell.field->name
                   : isCall && (member.name != "arraycopy" || member.className != "java/lang/System"))
        return {};

    const std::span<const Slot> stack = operandsOf(vm.thread(), frame);
    const size_t first = stack.size() - stackEffectOf(instruction, pool).popped;
    const std::span<const Slot> operands = stack.subspan(first);
    const auto idAt = [&](size_t operand) {
        const Ref object = operands[operand].as<Ref>();
        return object == Ref::Null ? ObjectId::None : vm.objects.idOf(object);
    };
    if (isCall) {
        const i64 distance = i64{cell.index} - operands[3].as<i32>();
        if (idAt(2) != cell.holder || distance < 0 || distance >= operands[4].as<i32>())
            return {};
        return ElementPlace{idAt(0), static_cast<u32>(operands[1].as<i32>() + distance)};
    }
    if (opcode != Opcode::putstatic && idAt(0) != cell.holder)
        return {};
    if (cell.field) {
        const Field* named = fieldNamedAt(vm, frame);
        if (named ? !cell.is(*named) : opcode == Opcode::putstatic && member.className != cell.owner->name)
            return {};
    } else if (operands[1].as<u32>() != cell.index) {
        return {};
    }
    return operandPlace(vm.thread(), frame, first + (opcode == Opcode::putstatic ? 0 : cell.field ? 1 : 2));
}

// Notices that a cell has come to be, or has changed.
class CellWatch {
public:
    CellWatch(const Vm& vm, const Cell& cell) : vm_(vm), cell_(cell) {}

    void begin() { bits_ = read(); }
    bool hasChanged()
    {
        const std::optional<u64> before = std::exchange(bits_, read());
        return before != bits_;
    }

private:
    std::optional<u64> read()
    {
        if (!hasBeenBorn(vm_, cell_.holder))
            return {};
        // Only a collection moves it.
        const u64 collections = u64{vm_.heap.state().youngCollections} + vm_.heap.state().fullCollections;
        if (std::exchange(locatedAfter_, collections) != collections)
            holder_ = locate(vm_, cell_.holder);
        if (holder_ == Ref::Null)
            return {};
        const Slot slot = vm_.load(holder_, cell_.offset, cell_.type).slot;
        const bool isObject = cell_.type == BasicType::Reference && slot.as<Ref>() != Ref::Null;
        return isObject ? raw(vm_.objects.idOf(slot.as<Ref>())) : slot.bits;
    }

    const Vm& vm_;
    const Cell& cell_;
    Ref holder_ = Ref::Null;
    std::optional<u64> locatedAfter_;
    std::optional<u64> bits_;
};

// A store that first has a class loaded or initialized takes effect many steps after its own. This is the index of a
// frame that is held up in this way.
std::optional<size_t> frameWaitingToStore(const Vm& vm, const Cell& cell, ThreadId thread)
{
    if (vm.schedule.current != thread)
        return {};
    const std::span<const Frame> frames = vm.thread().stack.frames();
    for (size_t index = 0; index + 1 < frames.size(); ++index)
        if (frames[index].isBytecode() && frames[index + 1].isTask() && sourceOfStore(vm, frames[index], cell))
            return index;
    return {};
}

std::optional<Write> findWriteOfCell(Searcher& searcher, const Cell& cell)
{
    Player& player = searcher.player();
    const Vm& vm = player.vm();
    const Step present = player.now();
    const ThreadId running = vm.schedule.current;
    const bool isStillWaiting = vm.threads.contains(running) && frameWaitingToStore(vm, cell, running);

    CellWatch watch(vm, cell);
    std::optional<Step> step;
    const auto writes = [&](const Frame& top) {
        const bool hasChanged = watch.hasChanged();
        const bool stores = vm.steps < present && sourceOfStore(vm, top, cell);
        if (stores || hasChanged)
            step = vm.steps - (stores ? 0 : 1);
        return stores || hasChanged;
    };
    if (!searcher.previous({.scope = Scope::All, .before = writes, .begin = [&] { watch.begin(); }}, present, 0))
        return {};

    player.goTo(*step);
    if (const auto waiting = frameWaitingToStore(vm, cell, vm.schedule.current); waiting && !isStillWaiting)
        player.goTo(lastInstructionOf(searcher, vm.schedule.current, *waiting, *step).value_or(*step));
    if (std::optional<ValuePlace> source = sourceOfStore(vm, vm.thread().stack.top(), cell))
        return writeHere(vm, Write::Kind::Copied, std::move(source));
    // A constant is given its ConstantValue by the VM (JVMS 5.5, step 6).
    const bool isConstant = cell.field && cell.field->flags.isStatic() && cell.field->flags.isFinal();
    return writeHere(vm, isConstant || !hasBeenBorn(vm, cell.holder) ? Write::Kind::Initial : Write::Kind::Native);
}

std::optional<Write> findWriteOfField(Searcher& searcher, Ref holder, const Class& type, const std::string& name,
                                      bool isStatic)
{
    const Vm& vm = searcher.player().vm();
    for (const Class* owner = &type; owner; owner = owner->superclass)
        for (const Field& field : owner->fields)
            if (field.flags.isStatic() == isStatic && readableName(field.name) == name)
                return findWriteOfCell(searcher, {vm.objects.idOf(isStatic ? vm.at(owner->mirror) : holder),
                                                  field.offset, field.type, &field, vm.stateOf(*owner).type});
    return {};
}

bool exists(const Vm& vm, ClassId type)
{
    return type != ClassId::None && raw(type) < vm.classes.size() &&
           vm.classes[raw(type)].status != ClassStatus::Unloaded;
}

} // namespace

std::optional<Write> findWriteOf(Searcher& searcher, const FieldPlace& place)
{
    const Vm& vm = searcher.player().vm();
    const Ref object = locate(vm, place.object);
    if (object == Ref::Null)
        return {};
    const bool isNarrowed = exists(vm, place.owner) && vm.isInstance(object, vm.type(place.owner));
    return findWriteOfField(searcher, object, isNarrowed ? vm.type(place.owner) : vm.classOf(object), place.name,
                            false);
}

std::optional<Write> findWriteOf(Searcher& searcher, const StaticPlace& place)
{
    const Vm& vm = searcher.player().vm();
    return exists(vm, place.owner) ? findWriteOfField(searcher, Ref::Null, vm.type(place.owner), place.name, true)
                                   : std::nullopt;
}

std::optional<Write> findWriteOf(Searcher& searcher, const ElementPlace& place)
{
    const Vm& vm = searcher.player().vm();
    const Ref array = locate(vm, place.array);
    if (place.index >= elementCount(vm, array))
        return {};
    const BasicType type = vm.classOf(array).shape.elementType;
    return findWriteOfCell(searcher, {.holder = place.array,
                                      .offset = arrayHeaderSize + place.index * sizeOf(type),
                                      .type = type,
                                      .index = place.index});
}

} // namespace glass
