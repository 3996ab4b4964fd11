// Type inference (JVMS 4.10.2): run each block on types, merge the result into the blocks that follow, and repeat until
// nothing changes. With a hierarchy it verifies a method that has no StackMapTable. With erased types it finds the
// kinds of the slots of any method.
#pragma once

#include "classfile/verifier/TypeLog.h"
#include "classfile/verifier/TypeRules.h"

#include <functional>
#include <map>
#include <set>

namespace glass {

class TypeInference {
public:
    // Verifies when run() is called, which throws Violation. `pc` then says where.
    TypeInference(const MethodInfo& method, TypeSystem& types, TypeLog* log = nullptr);
    void run(u32& pc);

    // Infers erased types at once.
    explicit TypeInference(const MethodInfo& method);

    // Visits each reachable instruction with the frame before it, and says whether the locals may differ from those of
    // the visit before.
    void replay(const std::function<void(const Instruction&, const TypeFrame&, bool)>& visit);

    bool hasSubroutines() const { return !subroutines_.empty(); }
    // The locals at `pc` of a running frame: those that a subroutine has left alone have the types that they had at the
    // jsr which called it.
    std::vector<VerificationType> localsOfOneFrame(u32 pc, const u64* locals, const u64* stack) const;

    FlowBudget& budget() { return budget_; }

private:
    struct Subroutine {
        std::set<u32> calls; // the pcs of the jsr and ret instructions reached so far
        std::set<u32> returns;
    };

    void findBlocks();
    void runBlock(u32& pc);
    void flowToHandlers(const Instruction& instruction, const TypeFrame& frame);
    void flowTo(u32 pc, const TypeFrame& frame);
    bool mergeInto(TypeFrame& known, const TypeFrame& frame);
    void call(const Instruction& jsr, TypeFrame frame);
    void returnFrom(const Instruction& ret, const TypeFrame& frame);
    void checkSubroutines(u32& pc) const;
    TypeFrame frameBefore(u32 pc) const;

    const MethodInfo& method_;
    const Code& code_;
    std::optional<TypeSystem> erasedTypes_;
    TypeSystem& types_;
    TypeRules rules_;
    FlowBudget budget_;
    TypeLog* log_ = nullptr;

    std::vector<bool> startsBlock_;         // by pc
    std::map<u32, TypeFrame> frames_;       // before each block that has been reached
    std::set<u32> pending_;                 // blocks whose frame has changed
    std::map<u32, Subroutine> subroutines_; // by the pc at which they start
    std::vector<bool> guardsAThrow_;        // by handler: whether an instruction in its range can throw
    std::vector<bool> knowsTheseLocals_;    // by handler: whether the current locals have been merged into it
};

} // namespace glass
