// Which of a frame's slots hold values, and of what kind. The collector, the digest and the views all read frames so.
#pragma once

#include "classfile/Descriptor.h"
#include "classfile/SlotMap.h"
#include "runtime/Class.h"
#include "runtime/Thread.h"

namespace glass {

constexpr SlotKind slotKindOf(BasicType type)
{
    switch (type) {
    case BasicType::Float: return SlotKind::Float;
    case BasicType::Double: return SlotKind::Double;
    case BasicType::Long: return SlotKind::Long;
    case BasicType::Reference: return SlotKind::Reference;
    default: return SlotKind::Int;
    }
}

// Calls `visit(index, kind)` in ascending order for the frame at `position` from the bottom. The index counts from the
// frame's first local. Arguments that it has passed to a callee are the callee's, and are left out.
template <typename Visit>
void forEachSlot(const Stack& stack, u32 position, Visit visit)
{
    const Frame& frame = stack.frames()[position];
    if (frame.isTask())
        return;
    const Method& method = *frame.method;
    if (method.isNative) {
        u32 index = 0;
        if (!method.flags.isStatic())
            visit(index++, SlotKind::Reference);
        for (const std::string_view parameter : MethodDescriptor(method.descriptor)) {
            visit(index, slotKindOf(basicTypeOf(parameter)));
            index += slotsOf(basicTypeOf(parameter));
        }
        return;
    }

    const u64* locals = &stack.slotsOf(frame)->bits;
    const u32 firstOperand = method.localSlots();
    const FrameShape shape = method.slotMap().at(frame.pc, locals, locals + firstOperand);
    for (u32 index = 0; index < shape.locals().size(); ++index)
        visit(index, shape.local(index));
    u32 end = firstOperand + static_cast<u32>(shape.stack().size());
    if (position + 1 < stack.depth())
        end = std::min(end, stack.frames()[position + 1].base - frame.base);
    for (u32 index = firstOperand; index < end; ++index)
        visit(index, shape.stack()[index - firstOperand]);
}

} // namespace glass
