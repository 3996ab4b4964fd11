// Threads and their frames (JVMS 2.5.2, 2.6), with every slot named and typed.
#pragma once

#include "inspect/ValueView.h"

#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <vector>

namespace glass {

struct Vm;

struct MethodLabel {
    MethodId id = MethodId::None;
    ClassId owner = ClassId::None;
    std::string className;  // binary name: com.example.Tour$Counter
    std::string name;       // main, <init>
    std::string parameters; // by simple name: "String[], int"
    BasicType returns = BasicType::Void;
    bool own = false; // the program's code, not the JDK's
    bool native = false;
};

// Counter.add, and with its parameters Counter.add(int).
std::string nameOf(const MethodLabel& method);
std::string signatureOf(const MethodLabel& method);

// Where a method's code came from.
struct SourcePosition {
    std::string file; // the package's folders and the SourceFile attribute: com/example/Tour.java; empty if unknown
    u32 line = 0;     // 0 if unknown
};

struct LocalView {
    u16 slot = 0;
    std::string name;         // empty if the class has no LocalVariableTable, or the slot is the compiler's own
    std::string declaredType; // as `trace` writes class names; empty if unknown
    bool inScope = false;     // else `name` is the variable that the slot last held, or will hold next
    ValueView value;
};

struct FrameView {
    u32 depth = 0; // 0 is the thread's outermost frame
    MethodLabel method;
    u16 pc = 0; // the next instruction, or in a caller the one that is under way
    SourcePosition source;
    std::vector<LocalView> locals; // one for each slot
    std::vector<ValueView> stack;  // bottom first, one for each value: a long or double is one entry of two slots
    u16 maxStack = 0;
    u16 constants = 0; // entries of the class's constant pool that can be resolved
    u16 resolvedConstants = 0;

    struct ReturnAddress {
        MethodLabel method;
        u16 pc = 0;
        u32 line = 0;
    };
    std::optional<ReturnAddress> returnsTo; // none if the VM itself made the call
};

struct ThreadView {
    ThreadId id = ThreadId::None;
    std::string name;
    std::string state; // a constant of java.lang.Thread.State
    bool daemon = false;
    bool current = false; // runs the next step
    bool own = false;     // main, or a thread with the program's code on its stack
    u32 depth = 0;
    std::vector<FrameView> frames; // innermost first; a gap in their depths is frames left out
};

// How much of a deep stack to read: this many frames from each end.
struct FrameLimit {
    u32 innermost = ~0U;
    u32 outermost = 0;
};

// The live threads, in the order they were started.
std::vector<ThreadView> inspectThreads(const Vm& vm, FrameLimit limit = {});
ThreadView inspectThread(const Vm& vm, ThreadId thread, FrameLimit limit = {});
FrameView inspectFrame(const Vm& vm, ThreadId thread, u32 depth);
MethodLabel inspectMethod(const Vm& vm, MethodId method);
SourcePosition sourceOf(const Vm& vm, MethodId method, u16 pc);

// The "threads" of `glassvm state`.
nlohmann::json toJson(const std::vector<ThreadView>& threads);

} // namespace glass
