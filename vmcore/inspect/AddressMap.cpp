// The parts of a heap view that only a map of addresses needs.
#include "heap/CardTable.h"
#include "heap/Tlabs.h"
#include "inspect/HeapView.h"
#include "runtime/JavaThreads.h"
#include "runtime/Vm.h"

namespace glass {
namespace {

constexpr u32 windowBins = 2048;
constexpr u32 windowObjectLimit = 600;
constexpr u32 cardRunLimit = 512;
constexpr size_t tlabLimit = 32;

} // namespace

// Runs that are too close to tell apart are joined.
std::vector<ByteRange> dirtyCardsIn(const Vm& vm, u32 begin, u32 end)
{
    std::vector<ByteRange> runs;
    if (!vm.heap.state().hasGenerations() || vm.heap.isYoung(Ref(begin)))
        return runs;
    const CardTable cards(vm.objects);
    const u32 first = CardTable::cardOf(begin) * CardTable::cardSize;
    for (auto run = cards.nextDirtyRun(first, end); run.begin != run.end; run = cards.nextDirtyRun(run.end, end)) {
        if (runs.empty() || run.begin - runs.back().end > (end - begin) / cardRunLimit)
            runs.push_back({run.begin});
        runs.back().end = alignUp(run.end, CardTable::cardSize);
    }
    return runs;
}

std::vector<TlabView> tlabsIn(const Vm& vm, const Space& space)
{
    std::vector<TlabView> tlabs;
    for (const auto& [id, thread] : vm.threads)
        if (space.contains(Ref(thread.tlab.start)) && tlabs.size() < tlabLimit)
            tlabs.push_back({nameOf(vm, thread), thread.tlab.start, thread.tlab.top, Tlabs::hardEnd(thread.tlab)});
    return tlabs;
}

HeapWindow readWindow(const Vm& vm, const Reachability* reachability, const Space& space, HeapZoom zoom)
{
    const u32 extent = extentOf(space, space.bottom == vm.heap.state().runtimeBottom);
    const u32 span = std::min(zoom.span, extent);
    const u32 centre = std::clamp(zoom.centre, space.bottom + span / 2, space.bottom + extent - (span - span / 2));
    HeapWindow window;
    window.begin = (centre - span / 2) / objectAlignment * objectAlignment;
    window.end = window.begin + span;

    BandMaker bands(window.begin, window.end, windowBins);
    forEachObject(vm.heap, space, [&](Ref object, u32 size) {
        if (raw(object) + size <= window.begin || raw(object) >= window.end)
            return;
        const Reachable level = reachability ? reachability->of(object) : Reachable::Strongly;
        bands.add(raw(object), raw(object) + size, contentOf(vm.objects.idOf(object), level));
        if (size >= span / windowObjectLimit)
            window.objects.push_back({labelOf(vm, object), object, size, vm.objects.mark(object).age(), level});
    });
    window.bands = bands.bandsBelow(space.top);
    window.dirtyCards = dirtyCardsIn(vm, window.begin, std::clamp(space.top, window.begin, window.end));
    return window;
}

} // namespace glass
