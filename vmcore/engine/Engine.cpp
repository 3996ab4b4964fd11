#include "engine/Engine.h"

#include "engine/SlowPath.h"
#include "engine/Translator.h"
#include "runtime/Exceptions.h"
#include "runtime/Invocation.h"

#include <algorithm>
#include <utility>

namespace glass {
namespace {

// Keeps the fuel well within its signed type.
constexpr Step longestStretch = Step{1} << 40;

u16 watchedFlagsFor(const EventBus& events)
{
    const auto needsSteps = [&](Owner subject) {
        return events.wants<InstructionBegun, MethodEntered, MethodExited, ObjectAllocated>(subject);
    };
    return needsSteps(Owner::Library) ? Frame::Any : needsSteps(Owner::Program) ? Frame::Own : 0;
}

} // namespace

Outcome Engine::run(Step until)
{
    until_.store(until, std::memory_order_relaxed);
    watchedFlags_ = watchedFlagsFor(vm_.events);
    for (;;) {
        try {
            return runUntilThrown();
        } catch (const GuestException& exception) {
            throwNew(vm_, exception);
        } catch (const GuestThrow& thrown) {
            throwException(vm_, thrown.exception);
        } catch (const Suspended&) {
            continue; // with whatever was pushed
        }
    }
}

// All that takes no step comes before the scheduler and before stopping. So the state at a step is the same whether or
// not the machine stops there.
Outcome Engine::runUntilThrown()
{
    while (!vm_.exitStatus) {
        if (vm_.heap.collectionDue())
            vm_.heap.collectIfDue();
        if (vm_.heap.hasPendingReferences())
            wakeAll(vm_, Wait::PendingReferences);
        if (cache_.isCrowded())
            clearCache();

        const auto current = vm_.threads.find(vm_.schedule.current);
        if (current == vm_.threads.end() || current->second.wait != Wait::None) {
            if (const std::optional<Outcome> outcome = reschedule(vm_) ? std::nullopt : idle())
                return *outcome;
            continue;
        }
        Thread& thread = current->second;
        const Frame& frame = thread.stack.top();
        const Step schedulingPoint = nextSchedulingPoint(vm_);
        const Step limit =
            std::min(vm_.booted ? until_.load(std::memory_order_relaxed) : longestStretch, schedulingPoint);
        if (frame.has(Frame::NeedsLock)) {
            lockFrame(vm_);
        } else if (frame.has(Frame::Native)) {
            runNativeFrame(vm_);
        } else if (frame.has(Frame::Begun) || vm_.steps < limit) {
            if (!interpret(thread, std::clamp(limit, vm_.steps, vm_.steps + longestStretch)))
                return {Outcome::Kind::Stopped};
        } else if (vm_.steps >= schedulingPoint) {
            reschedule(vm_);
        } else {
            return {Outcome::Kind::Reached};
        }
    }
    return {Outcome::Kind::Exited, *vm_.exitStatus};
}

// No thread can run: time passes, or input arrives, or nothing ever will.
std::optional<Outcome> Engine::idle()
{
    const bool timeIsUp = nanoTime(vm_) > 4 * Schedule::longestWait;
    const std::optional<i64> wakeUp = timeIsUp ? std::nullopt : nextWakeUp(vm_);
    const std::optional<i64> timeout = wakeUp ? std::optional(*wakeUp - nanoTime(vm_)) : std::nullopt;
    if (vm_.schedule.anyWaitsFor(Wait::Input)) {
        const InputWait wait = vm_.host.waitForInput(vm_.steps, timeout);
        if (wait.kind == InputWait::Kind::NotYet)
            return Outcome{Outcome::Kind::WaitingForInput};
        if (wait.kind != InputWait::Kind::Skipped) {
            vm_.schedule.clockOffset += wait.nanos;
            if (wait.kind == InputWait::Kind::Arrived)
                wakeAll(vm_, Wait::Input);
            return std::nullopt;
        }
    }
    if (!timeout)
        return Outcome{Outcome::Kind::Deadlock};
    vm_.schedule.clockOffset += *timeout;
    return Outcome{.kind = Outcome::Kind::Slept, .nanos = *timeout};
}

bool Engine::interpret(Thread& thread, Step limit)
{
    prepareContext(thread);
    Frame& frame = thread.stack.top();
    const Method& method = *frame.method;
    bool isRetry = frame.has(Frame::Begun);
    frame.clear(Frame::Begun);
    vm_.steps -= isRetry ? 1 : 0; // it is about to be counted again

    const bool isWatched = frame.has(watchedFlags_);
    if (!isWatched) {
        Translation& fused = Translator::translationOf(vm_, cache_, method);
        const EntryPoint entry = cache_.at<EntryPoint>(fused.entryPoints)[frame.pc];
        if (entry.op != CodeOffset::None && entry.runLength <= limit - vm_.steps) {
            execute(thread, fused, limit - vm_.steps);
            return true;
        }
    }

    Translation& single = Translator::translationOf(vm_, cache_, method, Pace::Single);
    const bool isAnnounced = vm_.events.wants<InstructionBegun>(frame.owner());
    do {
        if (isAnnounced && !std::exchange(isRetry, false)) {
            const InstructionBegun instruction{method.id, frame.pc};
            if (vm_.events.observer()->stopsBefore(instruction))
                return false;
            ++vm_.steps;
            vm_.events.observer()->observe(instruction);
            --vm_.steps;
        }
    } while (execute(thread, single, 0) == Exit::At && isWatched && vm_.steps < limit);
    return true;
}

void Engine::prepareContext(Thread& thread)
{
    context_ = {.vm = &vm_,
                .thread = &thread,
                .frameLimit = thread.stack.frameLimit(),
                .slotLimit = thread.stack.slotLimit(),
                .handles = vm_.handles.data(),
                .buffers = {&thread.tlab, &vm_.heap.bufferFor(thread.tlab, true)},
                .stopFlags = static_cast<u16>(watchedFlags_ | Frame::Native | Frame::Delegating)};
}

// A budget of 0 stands for one instruction at Single pace: its run is paid for, and there is no fuel for another.
Exit Engine::execute(Thread& thread, Translation& translation, Step budget)
{
    Stack& stack = thread.stack;
    const EntryPoint entry = cache_.at<EntryPoint>(translation.entryPoints)[stack.top().pc];
    const auto allowed = static_cast<i64>(std::max<Step>(budget, entry.runLength));
    Op* const op = cache_.at<Op>(entry.op);
    const Exit exit = op->run(op, stack.slotsOf(stack.top()), &stack.top(), context_, vm_.objects,
                              allowed - entry.runLength, cache_.base());

    stack.setTop(context_.frame);
    Frame& frame = stack.top();
    vm_.steps += allowed - context_.fuel;
    if (exit == Exit::Returned) {
        resumeCaller(thread, context_.frame[1]);
    } else if (exit == Exit::Entered) {
        frame.set(frame.method->isNative ? Frame::Native : 0);
        announceEntry(vm_);
    } else {
        if (exit == Exit::Slow)
            frame.pc = context_.op->pc;
        const Translation& reached = cache_.translationHolding(context_.op, frame.method->id);
        vm_.steps -= cache_.at<EntryPoint>(reached.entryPoints)[frame.pc].runLength;
        if (exit == Exit::Slow)
            takeSlowPath(thread, reached);
    }
    return exit;
}

void Engine::takeSlowPath(Thread& thread, const Translation& translation)
{
    Frame& frame = thread.stack.top();
    Slot* const slots = thread.stack.slotsOf(frame);
    for (const DeferredValue* value = cache_.at<DeferredValue>(translation.deferredValues) + context_.op->deferred;
         value->kind != DeferredValue::Kind::End; ++value)
        slots[value->slot] = value->kind == DeferredValue::Kind::Copy ? slots[value->source] : Slot{value->source};
    ++vm_.steps;
    frame.set(Frame::Begun);
    SlowPath(vm_, cache_, *context_.op, translation.pace).run();
}

void Engine::clearCache()
{
    cache_.clear();
    for (auto& [id, thread] : vm_.threads)
        for (Frame& frame : thread.stack.frames())
            frame.resume = 0;
}

} // namespace glass
