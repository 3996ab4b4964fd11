// What kind of value each local and each operand stack slot holds before each instruction. Frames carry no tags, so
// this is the collector's reference map, and it tells the views how to read a slot.
//
// It comes from the verifier's type flow with all references taken as one type, so it loads no class. As in HotSpot's
// interpreter, a slot holds a reference when it holds one on every path to the instruction, whether or not it will be
// read again and whatever the StackMapTable says.
#pragma once

#include "base/Types.h"

#include <memory>
#include <span>
#include <vector>

namespace glass {

struct MethodInfo;
class TypeInference;

enum class SlotKind : u8 {
    Unset, // never written, or written with different kinds on different paths
    Int,
    Float,
    Long,
    Double,
    SecondHalf, // of the Long or Double before it
    Reference,  // null and objects that await their constructor too
    ReturnAddress,
};

// The kinds before one instruction. It is a view of its SlotMap.
class FrameShape {
public:
    SlotKind local(u32 slot) const { return slot < locals_.size() ? locals_[slot] : SlotKind::Unset; }
    // Slots past the end of this are Unset.
    std::span<const SlotKind> locals() const { return locals_; }
    // The bottom first.
    std::span<const SlotKind> stack() const { return stack_; }

private:
    friend class SlotMap;

    std::span<const SlotKind> locals_;
    std::span<const SlotKind> stack_;
    std::shared_ptr<const std::vector<SlotKind>> ownLocals_; // only inside a subroutine
};

class SlotMap {
public:
    // The method is trusted or verified, has code, and outlives the map.
    explicit SlotMap(const MethodInfo& method);
    ~SlotMap();

    bool isReachable(u32 pc) const { return entries_[pc].locals != unreachable; }

    // What holds for every frame at `pc`.
    FrameShape at(u32 pc) const;
    // What holds for one frame, given its slots. It differs only inside a subroutine, where a local may hold a
    // reference for one caller and an int for another. The frame's returnAddress, the pc after the jsr, tells which has
    // called.
    FrameShape at(u32 pc, const u64* locals, const u64* stack) const;

private:
    static constexpr u32 unreachable = ~0U;
    struct Entry {
        u32 locals = unreachable; // places in kinds_
        u32 stack = 0;
        u16 localCount = 0;
        u16 depth = 0;
    };

    std::vector<Entry> entries_;                    // by pc
    std::vector<SlotKind> kinds_;                   // runs, which neighbouring instructions share
    std::unique_ptr<TypeInference> subroutineFlow_; // kept only for a method that has a jsr
};

} // namespace glass
