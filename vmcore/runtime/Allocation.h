// Creating objects. Where one goes depends on the frame that asks: the runtime space for a System frame, otherwise
// the thread's TLAB and what lies behind it.
#pragma once

#include "runtime/Slot.h"

#include <span>

namespace glass {

struct Allocation;
struct Class;
struct Vm;

enum class Collect : u8 {
    // For the VM's small objects. Nothing moves: if Eden is full the object goes to the runtime space, and the
    // collection follows once the native or the instruction has finished.
    Never,
    // For objects that the program asks for. Every Ref held outside the machine's roots is stale afterwards.
    IfNeeded,
};

// Each throws OutOfMemoryError. The class need not be initialized, and no constructor runs.
Ref allocate(Vm& vm, const Allocation& request, Collect collect, bool system);
Ref newObject(Vm& vm, const Class& type, Collect collect = Collect::Never, Owner owner = Owner::Library);
// Throws NegativeArraySizeException too.
Ref newArray(Vm& vm, const Class& arrayClass, i32 length, Collect collect = Collect::Never,
             Owner owner = Owner::Library);
// As multianewarray does. It may collect.
Ref newMultiArray(Vm& vm, const Class& arrayClass, std::span<const i32> lengths, Owner owner);

Ref newByteArray(Vm& vm, std::span<const u8> bytes);
Ref newArrayOf(Vm& vm, const Class& component, std::span<const Ref> elements);

// A new wrapper object for a primitive value; a reference is returned as it is, and void as null.
Ref box(Vm& vm, Value value);
// The value in a wrapper object; of type Void if it is null or not a wrapper.
Value unbox(const Vm& vm, Ref object);

// Keeps a Ref up to date across allocations that may collect, within one run of a native.
class Rooted {
public:
    Rooted(Vm& vm, Ref object);
    ~Rooted();
    Rooted(const Rooted&) = delete;
    Rooted& operator=(const Rooted&) = delete;

    operator Ref() const;

private:
    Vm& vm_;
    size_t index_;
};

} // namespace glass
