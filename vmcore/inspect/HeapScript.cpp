#include "inspect/HeapScript.h"

namespace glass {
namespace {

constexpr size_t allocationLimit = 256;
constexpr size_t collectionLimit = 4; // the longest way to an OutOfMemoryError has three

std::vector<ObjectId> idsListedBy(const HeapView& heap)
{
    std::vector<ObjectId> ids;
    for (const SpaceView& space : heap.spaces)
        for (const HeapObject& object : space.objects)
            ids.push_back(object.label.id);
    std::ranges::sort(ids);
    return ids;
}

} // namespace

const ObjectMoved* CollectionScript::moveOf(ObjectId id) const
{
    const auto move = std::ranges::find(moves, id, &ObjectMoved::object);
    return move == moves.end() ? nullptr : &*move;
}

const HeapObject& CollectionScript::objectOf(const ObjectMoved& move) const
{
    const HeapObject* listedAfter = after.find(move.object);
    return listedAfter ? *listedAfter : *before.find(move.object);
}

bool CollectionScript::frees(ObjectId id) const
{
    return std::ranges::find(freed, id) != freed.end();
}

void HeapScript::observe(const Vm& vm, const Event& event)
{
    if (const auto* allocation = std::get_if<ObjectAllocated>(&event)) {
        if (ownerOf(allocation->object) == Owner::Program && allocations.size() < allocationLimit)
            allocations.push_back(*allocation);
    } else if (const auto* boundary = std::get_if<CollectionBoundary>(&event)) {
        boundary->phase == CollectionBoundary::Phase::Begin ? begin(vm, *boundary) : end(vm, *boundary);
    } else if (const auto* move = std::get_if<ObjectMoved>(&event)) {
        if (recording_ && ownerOf(move->object) == Owner::Program && move->to != SpaceKind::Runtime)
            record(*move);
    } else if (const auto* freed = std::get_if<ObjectFreed>(&event)) {
        if (recording_ && ownerOf(freed->object) == Owner::Program) {
            ++collections.back().freedCount;
            if (std::ranges::binary_search(listed_, freed->object))
                collections.back().freed.push_back(freed->object);
        }
    }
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
    CollectionScript& script = collections.back();
    script.moves.push_back(move);
    ++script.movedInPhase[raw(move.phase)];
    script.survivedCount += move.reason == MoveReason::Survived;
    script.promotedCount += move.to == SpaceKind::Old && move.from != SpaceKind::Old;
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
        return !std::ranges::binary_search(listed_, move.object) &&
               !std::ranges::binary_search(listedAfter, move.object);
    });
    script.moves.shrink_to_fit();
}

} // namespace glass
