// A green thread: plain data that the engine advances. Everything that a thread is in the middle of, be it a native
// method, loading a class or constructing an exception, is a frame on this stack and never on the C++ one, so a machine
// can stop, be copied, or switch thread between any two bytecodes.
#pragma once

#include "events/RuntimeEvents.h"
#include "heap/Object.h"
#include "runtime/Moment.h"
#include "runtime/Slot.h"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace glass {

struct Method;

// JVMS 2.6. A callee's first locals are the slots in which its caller pushed the arguments, and its result comes back
// in the first of them.
struct Frame {
    enum Flag : u16 {
        Own = 1 << 0,        // the program's own code
        System = 1 << 1,     // work that the VM started for itself: it allocates in the runtime space
        Native = 1 << 2,     // a native method or a task, which the runtime runs instead of the interpreter
        Started = 1 << 3,    // a native frame that has its NativeState
        Begun = 1 << 4,      // the instruction at pc has taken its step, and will be retried without taking another
        NeedsLock = 1 << 5,  // a synchronized method that has yet to enter its monitor
        HoldsLock = 1 << 6,  // ... and has entered it
        Delegating = 1 << 7, // a class loader's method that answers a request for a class
        Registered = 1 << 8, // Object's constructor, once it has registered its object for finalization
        Any = 1 << 9,        // set in every frame, so that one mask can select them all
    };

    const Method* method; // null for a task
    u32 base;             // where its local variables start among the stack's slots; its operand stack follows them
    u16 pc;               // the next instruction; under a callee, the invoke instruction
    u16 flags;
    Ref monitor; // valid with HoldsLock
    u32 resume;  // the engine's shortcut to the call in progress; 0 is always right

    bool has(u16 flag) const { return (flags & flag) != 0; }
    void set(u16 flag) { flags |= flag; }
    void clear(u16 flag) { flags &= ~flag; }
    bool isTask() const { return method == nullptr; }
    bool isBytecode() const { return !has(Native); }
    Owner owner() const { return has(Own) ? Owner::Program : Owner::Library; }
};

// Work of the VM's own that has to call Java on the way.
enum class Task : u8 {
    None, // a native method
    Boot,
    Launch,
    RunThread,
    ShutDown,
    LoadClass,
    InitializeClass,
    LinkConstant,
    ConstructException,
    RegisterFinalizer,
};

// What a native method or task remembers while Java code that it called is running, or while it is blocked.
struct NativeState {
    Task task = Task::None;
    u32 stage = 0;
    std::array<Ref, 4> references{}; // roots
    std::array<i64, 4> numbers{};
    Value result;           // of its last call
    Ref thrown = Ref::Null; // by its last call, if it catches
    bool catches = false;   // else an exception from a callee passes through it
};

// JVMS 2.5.2. The interpreter pushes and pops frames in place, and asks the runtime when it runs out of room.
class Stack {
public:
    Stack() = default;
    Stack(const Stack& other) { *this = other; }
    Stack& operator=(const Stack& other); // copies only what is in use

    // Outermost first.
    std::span<Frame> frames() { return {frames_.data(), depth_}; }
    std::span<const Frame> frames() const { return {frames_.data(), depth_}; }
    u32 depth() const { return depth_; }
    Frame& top() { return frames_[depth_ - 1]; }
    const Frame& top() const { return frames_[depth_ - 1]; }
    Slot* slotsOf(const Frame& frame) { return slots_.data() + frame.base; }
    const Slot* slotsOf(const Frame& frame) const { return slots_.data() + frame.base; }
    // The first slot that the top frame can never use.
    u32 firstFreeSlot() const;

    // The size given by -Xss.
    void setLimit(u64 bytes);
    bool hasRoomFor(u32 endSlot) const { return depth_ < maxDepth_ && endSlot <= maxSlots_; }
    // Makes room up to `endSlot` and for one more frame. This moves frames and slots.
    void reserve(u32 endSlot);
    Frame& push(const Frame& frame) { return frames_[depth_++] = frame; }
    void pop() { --depth_; }

    // How far the interpreter may push unaided, and its report of where it ended.
    const Frame* frameLimit() const { return frames_.data() + std::min<size_t>(frames_.size(), maxDepth_); }
    const Slot* slotLimit() const { return slots_.data() + std::min<size_t>(slots_.size(), maxSlots_); }
    void setTop(const Frame* frame) { depth_ = static_cast<u32>(frame - frames_.data()) + 1; }

private:
    static u32 endOf(const Frame& frame);
    u32 slotsInUse() const;

    std::vector<Frame> frames_;
    std::vector<Slot> slots_;
    u32 depth_ = 0;
    u32 maxDepth_ = 0;
    u32 maxSlots_ = 0;
};

// Why a thread cannot run.
enum class Wait : u8 {
    None,
    Monitor,             // to enter one
    Notification,        // Object.wait
    Park,                // LockSupport.park
    Sleep,               // Thread.sleep
    ClassInitialization, // by another thread (JVMS 5.5, step 2)
    PendingReferences,   // the reference handler, for the collector
    Input,               // standard input
};

// A class loader that has been asked for a class and has not answered yet.
struct OpenRequest {
    DelegationPath path; // of the whole request
    LoaderId loader;
    u32 depth; // of the frame that will answer
    Owner subject;
    bool isIncidental = false; // made while linking the class of the request before
};

struct Thread {
    ThreadId id = ThreadId::None;
    Ref object = Ref::Null; // its java.lang.Thread
    Stack stack;
    std::vector<NativeState> natives; // one for each frame that is Started, outermost first
    Tlab tlab;
    bool daemon = false;
    bool system = false; // started by the JDK for itself

    Wait wait = Wait::None;
    Ref awaitedObject = Ref::Null; // whose monitor it waits for or in
    std::optional<i64> deadline;   // on the virtual clock
    bool notified = false;         // since it last called Object.wait
    bool permit = false;           // LockSupport's

    Ref scopedValueCache = Ref::Null;
    std::vector<OpenRequest> requests;

    Owner owner() const { return system ? Owner::Library : Owner::Program; }
};

} // namespace glass
