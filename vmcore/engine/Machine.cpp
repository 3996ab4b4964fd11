#include "engine/Machine.h"

#include "engine/Engine.h"
#include "runtime/Boot.h"
#include "runtime/StateDigest.h"

#include <fmt/core.h>
#include <utility>

namespace glass {
namespace {

template <typename T>
u64 bytesOf(const std::vector<T>& values)
{
    return values.size() * sizeof(T);
}

// Classes, and the tables that are copied on writing, are shared among most checkpoints and left out.
u64 bytesOf(const VmState& state)
{
    u64 bytes = bytesOf(state.classes) + bytesOf(state.shapes) + bytesOf(state.handles) +
                bytesOf(state.strings.entries) + bytesOf(state.monitors.entries);
    for (const auto& [id, thread] : state.threads)
        bytes += sizeof thread + thread.stack.depth() * sizeof(Frame) + thread.stack.firstFreeSlot() * sizeof(Slot);
    return bytes;
}

std::string describePlace(const Vm& vm)
{
    std::string place = vm.booted ? fmt::format("at step {}", vm.eventStep()) : "while the JDK was starting";
    if (!vm.threads.contains(vm.schedule.current))
        return place;
    const std::span<const Frame> frames = vm.thread().stack.frames();
    for (auto frame = frames.rbegin(); frame != frames.rend(); ++frame)
        if (!frame->isTask())
            return fmt::format("{} in {}, pc {}", place, frame->method->externalName(), frame->pc);
    return place;
}

} // namespace

struct Checkpoint::Parts {
    VmState state;
    Heap::Snapshot heap;
    Host::State host;
    CodeCache::Image code;
};

Checkpoint::Checkpoint() = default;
Checkpoint::~Checkpoint() = default;

Step Checkpoint::step() const
{
    return parts_->state.steps;
}

u64 Checkpoint::bytesNotIn(const Checkpoint* other) const
{
    const Parts* shared = other ? other->parts_.get() : nullptr;
    return bytesOf(parts_->state) + parts_->heap.bytesNotIn(shared ? &shared->heap : nullptr) +
           parts_->host.bytesNotIn(shared ? &shared->host : nullptr) +
           parts_->code.pages.bytesNotIn(shared ? &shared->code.pages : nullptr);
}

Machine::Machine(VmOptions options, std::shared_ptr<Outside> outside, const NativeTable& natives)
    : vm_(std::move(options), std::move(outside), natives), engine_(std::make_unique<Engine>(vm_))
{
}

Machine::~Machine() = default;

void Machine::boot()
{
    const EventBus events = std::exchange(vm_.events, {});
    try {
        beginBoot(vm_);
    } catch (const GuestException& failure) {
        throw InputError(fmt::format("the JDK in {} failed to start: {}", vm_.host.jdk().home(), failure.className));
    }
    Outcome outcome = run(0);
    while (outcome.kind == Outcome::Kind::Slept)
        outcome = run(0);
    if (outcome.kind != Outcome::Kind::Reached)
        throw InputError(fmt::format("the JDK in {} stopped while it was starting", vm_.host.jdk().home()));
    vm_.events = events;
}

Outcome Machine::run(Step until)
{
    try {
        return engine_->run(until);
    } catch (const std::logic_error& failure) {
        throw CheckFailure(fmt::format("{}, {}", failure.what(), describePlace(vm_)));
    }
}

void Machine::stopSoon()
{
    engine_->stopSoon();
}

std::shared_ptr<const Checkpoint> Machine::checkpoint(const Checkpoint* neighbour) const
{
    const Checkpoint::Parts* shared = neighbour ? neighbour->parts_.get() : nullptr;
    std::shared_ptr<Checkpoint> checkpoint(new Checkpoint);
    checkpoint->parts_.reset(new Checkpoint::Parts{vm_, vm_.heap.capture(shared ? &shared->heap : nullptr),
                                                   vm_.host.capture(shared ? &shared->host : nullptr),
                                                   engine_->cache().capture(shared ? &shared->code : nullptr)});
    return checkpoint;
}

void Machine::restore(const Checkpoint& checkpoint)
{
    const Checkpoint::Parts& parts = *checkpoint.parts_;
    static_cast<VmState&>(vm_) = parts.state;
    vm_.heap.restore(parts.heap);
    vm_.host.restore(parts.host);
    engine_->cache().restore(parts.code);
}

u64 Machine::digest() const
{
    return digestOf(vm_);
}

Outcome Machine::collectOnRequest(CollectionKind kind)
{
    ++vm_.steps;
    vm_.heap.collect(kind, CollectionCause::Requested);
    return run(vm_.steps);
}

void Machine::collectNow(CollectionKind kind)
{
    vm_.heap.verify();
    vm_.heap.collect(kind, CollectionCause::Stress);
    vm_.heap.verify();
}

void Machine::switchThread()
{
    yield(vm_);
}

} // namespace glass
