#include "runtime/Metaspace.h"

#include "runtime/Vm.h"

namespace glass {
namespace {

// HotSpot has no limit by default, but a leaking program must not take the window down with it.
constexpr u64 defaultLimit = 512 * MiB;

} // namespace

void makeRoomForClass(Vm& vm, u64 bytes)
{
    const u64 limit = vm.options.heap.maxMetaspaceSize.value_or(defaultLimit);
    if (vm.metaspaceUsed + bytes <= std::min(vm.metaspaceThreshold, limit))
        return;
    vm.heap.collect(CollectionKind::Full, CollectionCause::Metadata);
    const u64 needed = vm.metaspaceUsed + bytes;
    if (needed > limit)
        raise(error::OutOfMemory, "Metaspace");
    vm.metaspaceThreshold = std::max(vm.metaspaceThreshold, needed * 5 / 3); // 40% free, as HotSpot leaves
    throw Suspended{};
}

} // namespace glass
