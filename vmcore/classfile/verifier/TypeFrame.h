// The verifier runs a method on types instead of values. These are its types (JVMS 4.10.1.2) and its frame.
#pragma once

#include "base/Types.h"

#include <string>
#include <vector>

namespace glass {

class VerificationType {
public:
    enum class Kind : u8 {
        Top, // unusable
        Int, // boolean, byte, char and short too
        Float,
        Long,
        Double,
        SecondHalf,    // detail: the Kind of the first
        ReturnAddress, // detail: the pc at which its subroutine starts
        UninitializedThis,
        Uninitialized, // detail: the pc of its `new`
        Null,
        Object, // a class, interface or array; detail: its number in the TypeSystem
    };

    constexpr VerificationType(Kind kind = Kind::Top, u32 detail = 0) : bits_(detail << 4 | raw(kind)) {}

    constexpr Kind kind() const { return static_cast<Kind>(bits_ & 15); }
    constexpr u32 detail() const { return bits_ >> 4; }
    constexpr bool isWide() const { return kind() == Kind::Long || kind() == Kind::Double; }
    constexpr bool isReference() const { return kind() >= Kind::UninitializedThis; }
    constexpr bool isInitializedReference() const { return kind() >= Kind::Null; }
    constexpr VerificationType secondHalf() const { return {Kind::SecondHalf, raw(kind())}; }

    friend constexpr bool operator==(VerificationType, VerificationType) = default;

private:
    u32 bits_;
};

// Adds a value's one or two slots.
inline void appendSlots(std::vector<VerificationType>& slots, VerificationType type)
{
    slots.push_back(type);
    if (type.isWide())
        slots.push_back(type.secondHalf());
}

// A subroutine that every path to an instruction has entered and not yet left (JVMS 4.10.2.5).
struct ActiveSubroutine {
    u32 entryPc;
    std::vector<bool> written; // the locals that some path has changed since its jsr; false past the end

    bool wrote(size_t slot) const { return slot < written.size() && written[slot]; }
    void noteWrite(size_t slot)
    {
        if (slot >= written.size())
            written.resize(slot + 1);
        written[slot] = true;
    }
    // Returns whether any was new.
    bool noteWritesOf(const ActiveSubroutine& other)
    {
        bool changed = false;
        for (size_t slot = 0; slot < other.written.size(); ++slot) {
            if (other.written[slot] && !wrote(slot)) {
                noteWrite(slot);
                changed = true;
            }
        }
        return changed;
    }
};

struct TypeFrame {
    std::vector<VerificationType> locals; // Top past the end
    std::vector<VerificationType> stack;
    bool thisIsUninitialized = false;          // flagThisUninit: a constructor may not return yet
    std::vector<ActiveSubroutine> subroutines; // the outermost first

    VerificationType local(size_t slot) const { return slot < locals.size() ? locals[slot] : VerificationType(); }
    size_t size() const { return locals.size() + stack.size(); }
};

// A broken rule, before it is known where. HotSpot has two verifiers, which word many things differently.
struct Violation {
    std::string message;          // of type checking
    std::string inferenceMessage; // empty if it is the same
    std::string reason;
    bool isFormatError = false;
};

// Frames grow with a method's locals times its branches, so 64 KB of code could ask for gigabytes or for minutes. A
// method that passes these limits is refused with an InputError.
class FlowBudget {
public:
    static constexpr u64 mostSlotsStored = u64{1} << 25;
    static constexpr u64 mostSlotsVisited = u64{1} << 29;

    void store(u64 slots)
    {
        if ((stored_ += slots) > mostSlotsStored)
            refuse();
    }
    void visit(u64 slots)
    {
        if ((visited_ += slots) > mostSlotsVisited)
            refuse();
    }

private:
    [[noreturn]] static void refuse();

    u64 stored_ = 0;
    u64 visited_ = 0;
};

} // namespace glass
