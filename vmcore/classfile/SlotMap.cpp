#include "classfile/SlotMap.h"

#include "classfile/verifier/TypeInference.h"

#include <algorithm>

namespace glass {

namespace {

SlotKind kindOf(VerificationType type)
{
    using Kind = VerificationType::Kind;
    switch (type.kind()) {
    case Kind::Top: return SlotKind::Unset;
    case Kind::Int: return SlotKind::Int;
    case Kind::Float: return SlotKind::Float;
    case Kind::Long: return SlotKind::Long;
    case Kind::Double: return SlotKind::Double;
    case Kind::SecondHalf: return SlotKind::SecondHalf;
    case Kind::ReturnAddress: return SlotKind::ReturnAddress;
    default: return SlotKind::Reference;
    }
}

// Gives the place in `kinds` of a run that spells `types`: the run at `previous` if it does, or can be extended to.
u32 placeRun(std::vector<SlotKind>& kinds, u32 previous, const std::vector<VerificationType>& types)
{
    size_t shared = 0;
    while (shared < types.size() && previous + shared < kinds.size() &&
           kinds[previous + shared] == kindOf(types[shared]))
        ++shared;
    if (shared < types.size() && previous + shared < kinds.size()) {
        previous = static_cast<u32>(kinds.size());
        shared = 0;
    }
    for (; shared < types.size(); ++shared)
        kinds.push_back(kindOf(types[shared]));
    return previous;
}

} // namespace

SlotMap::SlotMap(const MethodInfo& method) : entries_(method.code.bytes.size())
{
    auto inference = std::make_unique<TypeInference>(method);
    Entry entry{0};
    inference->replay([&](const Instruction& instruction, const TypeFrame& before, bool localsChanged) {
        const size_t size = kinds_.size();
        if (localsChanged)
            entry.locals = placeRun(kinds_, entry.locals, before.locals);
        entry.stack = placeRun(kinds_, entry.stack, before.stack);
        entry.localCount = static_cast<u16>(before.locals.size());
        entry.depth = static_cast<u16>(before.stack.size());
        entries_[instruction.pc] = entry;
        inference->budget().store(kinds_.size() - size);
    });
    kinds_.shrink_to_fit();
    if (inference->hasSubroutines())
        subroutineFlow_ = std::move(inference);
}

SlotMap::~SlotMap() = default;

FrameShape SlotMap::at(u32 pc) const
{
    check(isReachable(pc), "a frame stands at a reachable instruction");
    const Entry entry = entries_[pc];
    FrameShape shape;
    shape.locals_ = {kinds_.data() + entry.locals, entry.localCount};
    shape.stack_ = {kinds_.data() + entry.stack, entry.depth};
    return shape;
}

FrameShape SlotMap::at(u32 pc, const u64* locals, const u64* stack) const
{
    FrameShape shape = at(pc);
    if (subroutineFlow_) {
        auto kinds = std::make_shared<std::vector<SlotKind>>();
        placeRun(*kinds, 0, subroutineFlow_->localsOfOneFrame(pc, locals, stack));
        shape.locals_ = *kinds;
        shape.ownLocals_ = std::move(kinds);
    }
    return shape;
}

} // namespace glass
