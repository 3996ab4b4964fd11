// The form in which the interpreter runs code.
//
// The operand stack has the same depth whenever an instruction runs (JVMS 4.9.2), so each operand has a fixed slot in
// the frame, as a local variable does. An Op names its slots, and there is no stack pointer. That also lets the
// translator skip most loads and stores: `iload 1; iload 2; iadd; istore 3` is the one Op "slot 3 = slot 1 + slot 2".
//
// Each Op points at its handler, a small function that does the usual case and jumps to the next Op's handler. Whatever
// is unusual, it leaves to the engine's slow paths, which see an exact JVMS frame.
//
// Steps are not counted one by one. A *run* is the instructions up to the next one that cannot fall through, or that
// calls. Entering a run takes its whole length from the fuel, and a branch out of it gives back what it skips.
#pragma once

#include "heap/Object.h"
#include "runtime/Thread.h"

namespace glass {

struct RunContext;
struct Op;
struct Vm;

// Why the handlers stopped.
enum class Exit : u8 {
    At,       // before the instruction at the frame's pc, whose run has been paid for
    Slow,     // in RunContext::op, which has changed nothing
    Entered,  // in a frame just pushed, with nothing of it paid for
    Returned, // in a frame whose callee has just been popped, likewise
};

// With this convention the arguments stay in registers from handler to handler, and a handler saves none.
#define GLASS_HANDLER_PARAMETERS                                                                                       \
    [[maybe_unused]] Op *op, [[maybe_unused]] Slot *slots, [[maybe_unused]] Frame *frame,                              \
        [[maybe_unused]] RunContext &context, [[maybe_unused]] Objects heap, [[maybe_unused]] i64 fuel,                \
        [[maybe_unused]] u8 *code
using Handler = Exit(__attribute__((preserve_none)) *)(GLASS_HANDLER_PARAMETERS);

// What the fields mean is said with each family of handlers. As a rule a, b, c are slots, with a the result.
struct Op {
    Handler run;
    u16 a, b, c, d;
    u16 pc;       // of the instruction that it stands for
    u16 deferred; // where, among its translation's DeferredValues, are the operands that are not yet in their slots
    i32 x, y, z;

    // y and z as one.
    template <typename T>
    T wide() const
    {
        T value;
        std::memcpy(&value, &y, sizeof value);
        return value;
    }
    template <typename T>
    void setWide(T value)
    {
        static_assert(sizeof value == 8);
        std::memcpy(reinterpret_cast<u8*>(this) + offsetof(Op, y), &value, sizeof value);
    }
};
static_assert(sizeof(Op) == 32);

// A place in the code cache, as a distance from its start. Checkpoints hold these, so they are not pointers.
enum class CodeOffset : u32 { None = 0 };

// An operand stack entry that a translation has not stored yet, because the Op that wants it reads it from its source.
struct DeferredValue {
    enum class Kind : u8 { End, Copy, Constant };
    Kind kind = Kind::End;
    u16 slot = 0;
    u64 source = 0; // a slot, or the constant's bits
};

// Where a translation can be entered with an exact frame.
struct EntryPoint {
    CodeOffset op; // None in the middle of instructions that were made into one Op
    u32 runLength; // the steps from here to the end of the run
};

// A method has up to two translations, which use the same handlers.
enum class Pace : u8 {
    Fused,  // as few Ops as can be
    Single, // stops after every instruction: for watching, and for stopping at an exact step
};

// The head of a method's Ops, which follow it.
struct alignas(Op) Translation {
    const Method* method;
    u32 frameSlots;
    u32 firstRunLength;
    u16 inheritedFlags;
    u16 givenFlags;
    CodeOffset entryPoints; // by pc
    CodeOffset deferredValues;
    Pace pace;

    Op* ops() { return reinterpret_cast<Op*>(this + 1); }
};

// What handlers need besides their registers, and where they report.
struct RunContext {
    Vm* vm;
    Thread* thread;
    const Frame* frameLimit;
    const Slot* slotLimit;
    const Ref* handles;
    Tlab* buffers[2]; // for ordinary frames, and for System frames
    u16 stopFlags;    // a frame with any of these is the engine's business to enter or resume

    Op* op;
    Frame* frame;
    i64 fuel;
};

} // namespace glass
