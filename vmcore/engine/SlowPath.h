// Whatever a handler does not do itself. The frame is exact here, and the instruction has begun. A slow path does one
// of three things: it finishes the instruction; it links the Op and lets it be run again; or it throws.
#pragma once

#include "classfile/Instruction.h"
#include "engine/CodeCache.h"
#include "engine/Handlers.h"
#include "runtime/ClassState.h"
#include "runtime/GuestException.h"

namespace glass {

class SlowPath {
public:
    // For the instruction at the pc of the current thread's top frame, which `op` stands for.
    SlowPath(Vm& vm, CodeCache& cache, Op& op, Pace pace);

    void run();

private:
    // The frame's slots. They move if the stack grows.
    Slot& slot(u32 index) { return stack_.slotsOf(stack_.top())[index]; }
    Ref referenceAt(u32 index) { return slot(index).as<Ref>(); }
    void finish();
    void link(Handler handler);
    // Throws in the guest, without the cost of a C++ exception.
    void fail(std::string_view className, GuestException::Argument argument = {});
    // Initializes the class (JVMS 5.5), and says whether the Op must go on checking.
    handlers::Guard initializeFor(const Class& type);

    void linkConstant();
    void linkField();
    void testType();
    void createObject();
    void createArray();
    void createMultiArray();
    void failArrayAccess();
    void leaveMethod();

    // SlowCalls.cpp
    void invoke();
    void invokeInvoker(const Resolution& site, bool hasReceiver);
    void invokeSelected(const Class& named, const Method& resolved);
    void invokeDispatcher(const Method& dispatcher);
    const Method& select(const Class& receiver, const Class& named, const Method& resolved, Selector selector);
    void linkTo(Handler handler, const Method& callee);
    void enter(const Method& callee);

    Vm& vm_;
    CodeCache& cache_;
    Op& op_;
    const Pace pace_;
    Stack& stack_;
    const Method& method_;
    const Class& class_;
    const Instruction instruction_;
};

} // namespace glass
