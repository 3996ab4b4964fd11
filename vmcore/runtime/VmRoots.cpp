#include "runtime/VmRoots.h"

#include "runtime/FrameSlots.h"
#include "runtime/Loading.h"
#include "runtime/Unloading.h"
#include "runtime/Vm.h"

#include <algorithm>

namespace glass {
namespace {

void updateSlot(RootVisitor& visitor, Slot& slot, RootKind kind)
{
    Ref object = slot.as<Ref>();
    visitor.update(object, kind);
    if (object != slot.as<Ref>())
        slot = Slot::of(object);
}

} // namespace

void VmRoots::forEachRootOf(Thread& thread, RootVisitor& visitor)
{
    for (u32 position = thread.stack.depth(); position-- > 0;) {
        Frame& frame = thread.stack.frames()[position];
        Slot* const slots = thread.stack.slotsOf(frame);
        forEachSlot(thread.stack, position, [&](u32 index, SlotKind kind) {
            if (kind == SlotKind::Reference)
                updateSlot(visitor, slots[index], RootKind::FrameSlot);
        });
        if (frame.has(Frame::HoldsLock))
            visitor.update(frame.monitor, RootKind::Monitor);
    }
    for (NativeState& state : thread.natives) {
        for (Ref& kept : state.references)
            visitor.update(kept, RootKind::VmHandle);
        visitor.update(state.thrown, RootKind::VmHandle);
        if (state.result.type == BasicType::Reference)
            updateSlot(visitor, state.result.slot, RootKind::VmHandle);
    }
    visitor.update(thread.object, RootKind::Thread);
    visitor.update(thread.awaitedObject, RootKind::Monitor);
    visitor.update(thread.scopedValueCache, RootKind::VmHandle);
}

void VmRoots::forEachStrongRoot(RootVisitor& visitor)
{
    for (auto& [id, thread] : vm_.threads)
        forEachRootOf(thread, visitor);
    for (Monitor& monitor : vm_.monitors.entries)
        visitor.update(monitor.object, RootKind::Monitor);
    for (Ref& object : vm_.rooted)
        visitor.update(object, RootKind::VmHandle);
}

std::vector<LoaderStatus> VmRoots::loaders() const
{
    // A class whose code is running cannot be unloaded.
    std::vector<bool> running(vm_.loaders.size());
    for (const auto& [id, thread] : vm_.threads)
        for (const Frame& frame : thread.stack.frames())
            if (!frame.isTask())
                running[raw(frame.method->owner->loader)] = true;

    std::vector<LoaderStatus> statuses;
    for (u32 index = 0; index < vm_.loaders.size(); ++index)
        if (vm_.loaders[index].isAlive)
            statuses.push_back({LoaderId{index}, vm_.loaders[index].isBuiltIn() || running[index]});
    return statuses;
}

void VmRoots::forEachLoaderRoot(LoaderId loader, RootVisitor& visitor)
{
    for (const Handle handle : *vm_.loader(loader).handles)
        visitor.update(vm_.handles[raw(handle)], RootKind::LoaderData);
}

void VmRoots::unloadLoaders(std::span<const LoaderId> dead)
{
    unload(vm_, dead);
}

void VmRoots::forEachWeakRoot(RootVisitor& visitor, bool youngOnly)
{
    for (StringTable::Entry& entry : vm_.strings.entries)
        if (!youngOnly || vm_.heap.isYoung(entry.string))
            visitor.update(entry.string, RootKind::InternedString);
}

std::vector<Tlab*> VmRoots::tlabs()
{
    std::vector<Tlab*> buffers;
    for (auto& [id, thread] : vm_.threads)
        buffers.push_back(&thread.tlab);
    return buffers;
}

u32 VmRoots::nonDaemonThreadCount() const
{
    return static_cast<u32>(
        std::count_if(vm_.threads.begin(), vm_.threads.end(), [](const auto& entry) { return !entry.second.daemon; }));
}

Step VmRoots::currentStep() const
{
    return vm_.booted ? vm_.eventStep() : 0;
}

i64 VmRoots::uptimeMillis() const
{
    return nanoTime(vm_) / 1'000'000;
}

void VmRoots::setSoftReferenceClock(i64 millis)
{
    if (const Class* soft = findLoadedClass(vm_, LoaderId::Bootstrap, "java/lang/ref/SoftReference"))
        vm_.setStatic(soft->field("clock"), millis);
}

} // namespace glass
