#include "timeline/Writers.h"

#include "base/Region.h"
#include "classfile/Instruction.h"
#include "inspect/Reading.h"

#include <algorithm>

namespace glass {

std::optional<Write> findWrite(Searcher& searcher, const ValuePlace& place, Step step)
{
    searcher.player().goTo(step);
    if (step == 0)
        return {};
    return std::visit([&](const auto& kind) { return findWriteOf(searcher, kind); }, place);
}

Write writeHere(const Vm& vm, Write::Kind kind, std::optional<ValuePlace> source)
{
    const Frame& frame = vm.thread().stack.top();
    const Method& method = *frame.method;
    return {.step = vm.steps,
            .kind = kind,
            .thread = vm.schedule.current,
            .method = inspectMethod(vm, method.id),
            .pc = frame.pc,
            .mnemonic = std::string(nameOf(decodeAt(method.info->code.bytes, frame.pc).opcode)),
            .position = sourceOf(vm, method.id, frame.pc),
            .source = std::move(source),
            .sourceStep = vm.steps};
}

OperandPlace operandPlace(const Thread& thread, const Frame& frame, size_t slot)
{
    const std::span<const Frame> below(thread.stack.frames().data(), &frame);
    const FrameShape shape = frame.method->slotMap().at(frame.pc);
    const auto halves = std::ranges::count(shape.stack().first(slot + 1), SlotKind::SecondHalf);
    return {thread.id, static_cast<u32>(below.size() - std::ranges::count_if(below, &Frame::isTask)),
            static_cast<u16>(slot - halves)};
}

std::optional<Step> lastInstructionOf(Searcher& searcher, ThreadId thread, size_t index, Step step)
{
    const Vm& vm = searcher.player().vm();
    const Probe probe{.scope = vm.thread(thread).stack.frames()[index].has(Frame::Own) ? Scope::Own : Scope::All,
                      .before = [&](const Frame&) {
                          return vm.schedule.current == thread && vm.thread().stack.depth() == index + 1;
                      }};
    const std::optional<Hit> hit = searcher.previous(probe, step - 1, 0);
    return hit ? std::optional(hit->at) : std::nullopt;
}

bool hasBeenBorn(const Vm& vm, ObjectId object)
{
    return loadAt<u32>(vm.objects.base() + Objects::idCounters + raw(ownerOf(object)) * sizeof(u32)) >=
           serialOf(object);
}

} // namespace glass
