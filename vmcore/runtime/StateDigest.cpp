#include "runtime/StateDigest.h"

#include "base/Digest.h"
#include "runtime/FrameSlots.h"
#include "runtime/Vm.h"

namespace glass {
namespace {

// Hashing once for many small values is much quicker than hashing each.
class Words {
public:
    template <typename... Values>
    void add(Values... values)
    {
        (words_.push_back(static_cast<u64>(values)), ...);
    }
    std::span<const u8> bytes() const { return {reinterpret_cast<const u8*>(words_.data()), words_.size() * 8}; }

private:
    std::vector<u64> words_;
};

void addStack(Words& words, const Stack& stack)
{
    for (u32 position = 0; position < stack.depth(); ++position) {
        const Frame& frame = stack.frames()[position];
        words.add(frame.isTask() ? MethodId::None : frame.method->id, frame.pc, frame.flags);
        const Slot* slots = stack.slotsOf(frame);
        forEachSlot(stack, position, [&](u32 index, SlotKind kind) {
            if (kind == SlotKind::Long || kind == SlotKind::Double)
                words.add(slots[index].bits);
            else if (kind != SlotKind::Unset && kind != SlotKind::SecondHalf)
                words.add(slots[index].as<u32>());
        });
    }
}

void addThread(Words& words, const Thread& thread)
{
    words.add(thread.id, thread.object, thread.wait, thread.deadline.value_or(-1), thread.permit, thread.tlab.top);
    addStack(words, thread.stack);
    for (const NativeState& state : thread.natives) {
        words.add(state.task, state.stage, state.thrown);
        for (const Ref kept : state.references)
            words.add(kept);
    }
}

} // namespace

u64 digestOf(const Vm& vm)
{
    Words words;
    words.add(vm.steps, vm.exitStatus.has_value(), vm.exitStatus.value_or(0), nanoTime(vm), vm.schedule.current);
    words.add(Random(vm.identityHashes).next(), vm.strings.occupied);
    for (const ThreadId thread : vm.schedule.ready)
        words.add(thread);
    for (const auto& [id, thread] : vm.threads)
        addThread(words, thread);
    for (const Monitor& monitor : vm.monitors.entries)
        words.add(monitor.object, monitor.owner, monitor.count, monitor.entryQueue.size(), monitor.waitSet.size());
    for (const ClassState& state : vm.classes)
        words.add(state.status);
    for (const Ref object : vm.handles)
        words.add(object);

    Digest digest;
    digest.addBytes(words.bytes());
    vm.heap.digest(digest);
    vm.host.digest(digest);
    return digest.value();
}

} // namespace glass
