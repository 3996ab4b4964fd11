#include "inspect/DataAreas.h"

#include "inspect/LoaderView.h"
#include "runtime/Vm.h"

#include <algorithm>

namespace glass {
namespace {

u64 total(const GenerationSizes& sizes)
{
    return sizes.eden + sizes.survivor + sizes.old;
}

void readStack(DataAreas& areas, const Stack& stack)
{
    for (const Frame& frame : stack.frames()) {
        if (frame.isTask())
            continue;
        ++(frame.isBytecode() ? areas.frames : areas.nativeFrames);
        areas.pc = frame.isBytecode() ? std::optional(frame.pc) : std::nullopt;
    }
}

} // namespace

DataAreas inspectDataAreas(const Vm& vm, ThreadId thread)
{
    DataAreas areas;
    areas.heapUsed = total(vm.heap.used());
    areas.heapCapacity = total(vm.heap.capacity());
    areas.classes = countClasses(vm);
    for (const auto& [id, each] : vm.threads) {
        areas.programThreads += each.system ? 0 : 1;
        areas.readsInput |= each.wait == Wait::Input;
        if (id == thread)
            readStack(areas, each.stack);
    }
    return areas;
}

} // namespace glass
