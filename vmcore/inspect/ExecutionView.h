// Everything that the Execution page draws at one step. It is bounded whatever the program: a deep stack is read at
// its two ends, and a large object graph near its roots.
#pragma once

#include "events/Observer.h"
#include "inspect/CodeView.h"
#include "inspect/ObjectView.h"

#include <array>

namespace glass {

// What the viewer has chosen to look at.
struct ExecutionQuery {
    Scope scope = Scope::Own;
    ThreadId thread = ThreadId::None; // None, or one that has ended: the thread that runs next
    std::optional<u32> frame;         // by depth; none, or one that is gone: the innermost in scope
    std::vector<ObjectId> unfolded;   // objects to show by their real fields
    bool pool = false;                // read the frame's constant pool

    bool operator==(const ExecutionQuery&) const = default;
};

struct ExecutionView {
    std::vector<ThreadView> threads; // those in scope, without frames
    ThreadView thread;               // the chosen one
    std::optional<u32> focus;        // index in thread.frames of the chosen frame; none once the program has ended
    CodeView code;                   // of that frame
    std::optional<PoolView> pool;
    ObjectGraph graph;
    std::array<u32, 2> allocated{}; // how many objects each Owner has had so far
    bool usesObjects = false;       // the program has objects or static fields, or code that will make some

    const FrameView* frame() const { return focus ? &thread.frames[*focus] : nullptr; }
};

ExecutionView inspectExecution(const Vm& vm, const ExecutionQuery& query);

} // namespace glass
