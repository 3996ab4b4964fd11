#include "inspect/HeapScript.h"

#include "classfile/Opcode.h"
#include "runtime/Mirrors.h"
#include "runtime/Vm.h"

namespace glass {
namespace {

constexpr size_t allocationLimit = 256;
constexpr size_t collectionLimit = 4; // the longest way to an OutOfMemoryError has three
constexpr size_t rewriteLimit = 256;
constexpr u32 fieldLimit = 16;
constexpr u32 elementLimit = 3;

std::vector<ObjectId> idsListedBy(const HeapView& heap)
{
    std::vector<ObjectId> ids;
    for (const SpaceView& space : heap.spaces)
        if (space.role != SpaceView::Role::Runtime)
            for (const HeapObject& object : space.objects)
                ids.push_back(object.label.id);
    std::ranges::sort(ids);
    return ids;
}

// As opposed to a native method, or an instruction that makes an exception or a constant on the way.
bool isMadeByNew(const Class& type, const Stack& stack)
{
    if (stack.depth() == 0 || !stack.top().isBytecode())
        return false;
    const auto opcode = Opcode(stack.top().method->info->code.bytes[stack.top().pc]);
    if (type.isArray())
        return opcode == Opcode::newarray || opcode == Opcode::anewarray;
    return opcode == Opcode::new_ && (!type.superclass || type.superclass->name != "java/lang/VirtualMachineError");
}

// The object is still blank, so it is read through its class alone.
Birth birthOf(const Vm& vm, const ObjectAllocated& allocation)
{
    const Class& type = vm.type(allocation.type);
    Birth birth{allocation, {.id = allocation.object, .type = simpleName(type.displayName()), .typeId = type.id}};
    if (type.isArray()) {
        birth.fieldCount = vm.objects.arrayLength(allocation.address);
        birth.label.length = i32(birth.fieldCount);
        const BasicType element = type.shape.elementType;
        for (u32 index = 0; index < std::min(birth.fieldCount, elementLimit); ++index)
            birth.fields.push_back(
                {arrayHeaderSize + index * sizeOf(element), '[' + std::to_string(index) + ']', element});
        return birth;
    }
    for (const Class* declarer = &type; declarer; declarer = declarer->superclass)
        for (const Field& field : declarer->fields)
            if (!field.flags.isStatic())
                birth.fields.push_back({field.offset, std::string(field.name), field.type});
    std::ranges::sort(birth.fields, {}, &Birth::Field::offset);
    birth.fieldCount = u32(birth.fields.size());
    birth.fields.resize(std::min(birth.fieldCount, fieldLimit));
    return birth;
}

// Events name holders by id alone, as objects cannot be read during a collection. Most are still there after it.
void nameHolders(const Vm& vm, CollectionScript& script)
{
    std::vector<ObjectId> wanted;
    for (const ObjectMoved& move : script.moves)
        wanted.push_back(move.origin.holder);
    for (const auto* works : {&script.marks, &script.rewrites, &script.settled})
        for (const CollectorWorked& work : *works)
            wanted.push_back(work.origin.holder);
    std::ranges::sort(wanted);

    for (const Space& space : spacesOf(vm.heap)) {
        forEachObject(vm.heap, space, [&](Ref object, u32) {
            const ObjectId id = vm.objects.idOf(object);
            if (!std::ranges::binary_search(wanted, id))
                return;
            const Class& type = vm.classOf(object);
            if (type.shape.kind == ShapeKind::Mirror)
                script.holders[id] = {simpleName(mirroredClass(vm, object).displayName()), true};
            else
                script.holders[id] = {objectName(simpleName(type.displayName()), id)};
        });
    }
}

} // namespace

CollectionScript::Method CollectionScript::method() const
{
    if (begin.kind == CollectionKind::Young)
        return Method::Young;
    if (before.collector == Collector::Copying && begin.cause != CollectionCause::RuntimeSpace)
        return Method::Semispace;
    return before.collector == Collector::MarkSweep ? Method::Sweep : Method::Compact;
}

const ObjectMoved* CollectionScript::moveOf(ObjectId id) const
{
    const auto move = std::ranges::find(moves, id, &ObjectMoved::object);
    return move == moves.end() ? nullptr : &*move;
}

const HeapObject& CollectionScript::objectOf(ObjectId id) const
{
    const HeapObject* listedAfter = after.find(id);
    return listedAfter ? *listedAfter : *before.find(id);
}

bool CollectionScript::frees(ObjectId id) const
{
    return std::ranges::find(freed, id) != freed.end();
}

void HeapScript::observe(const Vm& vm, const Event& event)
{
    if (const auto* allocation = std::get_if<ObjectAllocated>(&event)) {
        record(vm, *allocation);
    } else if (const auto* boundary = std::get_if<CollectionBoundary>(&event)) {
        boundary->phase == CollectionBoundary::Phase::Begin ? begin(vm, *boundary) : end(vm, *boundary);
    } else if (!recording_) {
        return;
    } else if (const auto* move = std::get_if<ObjectMoved>(&event)) {
        record(*move);
    } else if (const auto* work = std::get_if<CollectorWorked>(&event)) {
        record(*work);
    } else if (const auto* freed = std::get_if<ObjectFreed>(&event);
               freed && ownerOf(freed->object) == Owner::Program) {
        ++collections.back().freedCount;
        if (isListed(freed->object))
            collections.back().freed.push_back(freed->object);
    }
}

void HeapScript::record(const Vm& vm, const ObjectAllocated& allocation)
{
    if (ownerOf(allocation.object) != Owner::Program || allocations.size() == allocationLimit)
        return;
    allocations.push_back(allocation);
    if (allocation.space != SpaceKind::Runtime && isMadeByNew(vm.type(allocation.type), vm.thread().stack))
        birth = birthOf(vm, allocation);
}

void HeapScript::begin(const Vm& vm, const CollectionBoundary& boundary)
{
    recording_ = ++collectionCount <= collectionLimit;
    if (!recording_)
        return;
    collections.push_back({.begin = boundary, .before = viewHeap(vm, {.explains = false})});
    listed_ = idsListedBy(collections.back().before);
}

void HeapScript::record(const ObjectMoved& move)
{
    if (ownerOf(move.object) != Owner::Program || move.to == SpaceKind::Runtime)
        return;
    CollectionScript& script = collections.back();
    script.moves.push_back(move);
    ++script.movedInPhase[raw(move.phase)];
    script.survivedCount += move.reason == MoveReason::Survived;
    script.promotedCount += move.to == SpaceKind::Old && move.from != SpaceKind::Old;
}

void HeapScript::record(const CollectorWorked& work)
{
    using enum CollectorWorked::What;
    CollectionScript& script = collections.back();
    if (work.what == Rewritten && ownerOf(work.object) == Owner::Program)
        script.rewriteCount += raw(work.address) < script.before.spaces[HeapView::Runtime].bottom;
    if (!isListed(work.object))
        return;
    if (work.what == Marked)
        script.marks.push_back(work);
    else if (work.what == OnDirtyCard && std::ranges::count(script.onDirtyCards, work.object) == 0)
        script.onDirtyCards.push_back(work.object);
    else if (work.what == Rewritten && script.rewrites.size() < rewriteLimit)
        script.rewrites.push_back(work);
    else if ((work.what == Cleared || work.what == Finalizable) && script.settled.size() < rewriteLimit)
        script.settled.push_back(work);
}

void HeapScript::end(const Vm& vm, const CollectionBoundary& boundary)
{
    if (!recording_)
        return;
    recording_ = false;
    CollectionScript& script = collections.back();
    script.end = boundary;
    script.after = viewHeap(vm, {.explains = false});

    const std::vector<ObjectId> listedAfter = idsListedBy(script.after);
    std::erase_if(script.moves, [&](const ObjectMoved& move) {
        return !isListed(move.object) && !std::ranges::binary_search(listedAfter, move.object);
    });
    script.moves.shrink_to_fit();
    nameHolders(vm, script);
}

} // namespace glass
