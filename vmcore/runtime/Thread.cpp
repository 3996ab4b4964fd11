#include "runtime/Thread.h"

#include "runtime/Class.h"

#include <algorithm>

namespace glass {
namespace {

// What a frame of HotSpot's interpreter takes besides its slots, so that a given -Xss allows a similar depth.
constexpr u64 frameOverhead = 96;

} // namespace

Stack& Stack::operator=(const Stack& other)
{
    if (this == &other)
        return *this;
    frames_.assign(other.frames_.begin(), other.frames_.begin() + other.depth_);
    slots_.assign(other.slots_.begin(), other.slots_.begin() + other.slotsInUse());
    depth_ = other.depth_;
    maxDepth_ = other.maxDepth_;
    maxSlots_ = other.maxSlots_;
    return *this;
}

u32 Stack::firstFreeSlot() const
{
    return depth_ == 0 ? 0 : endOf(top());
}

u32 Stack::endOf(const Frame& frame)
{
    return frame.base + (frame.isTask() ? 0 : frame.method->frameSlots());
}

// A callee starts inside its caller's operand stack and may end before it does, so the top frame alone does not tell.
u32 Stack::slotsInUse() const
{
    u32 end = 0;
    for (const Frame& frame : frames())
        end = std::max(end, endOf(frame));
    return end;
}

void Stack::setLimit(u64 bytes)
{
    maxDepth_ = static_cast<u32>(bytes / frameOverhead);
    maxSlots_ = static_cast<u32>(bytes / sizeof(Slot));
}

void Stack::reserve(u32 endSlot)
{
    if (depth_ >= frames_.size())
        frames_.resize(std::max<size_t>(32, 2 * frames_.size()));
    if (endSlot > slots_.size())
        slots_.resize(std::max<size_t>(256, 2 * size_t{endSlot}));
}

} // namespace glass
